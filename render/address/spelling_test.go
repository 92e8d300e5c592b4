package address

import (
	"testing"

	"example.org/owari/automaton"
)

func TestARandomStartIsWrittenByItsSeedUnderAnyRuleThatHasItsCups(t *testing.T) {
	speller := new(Speller)
	v, err := parsed(t, "#pattern=random:300").Viewer(func() uint64 { return 77 }, speller)
	if err != nil {
		t.Fatal(err)
	}
	typed, err := automaton.Parse(v.Pattern.String() + " @line:S2+/T3")
	if err != nil {
		t.Fatal(err)
	}
	if plain, other := speller.spell(v.Pattern), speller.spell(typed); plain != "random:300:77" || other != "random:300:77@line:S2+/T3" {
		t.Errorf("they are written as %s and %s", plain, other)
	}
	if sown, err := automaton.Parse(speller.spell(v.Pattern.Step())); err != nil || !sown.Equal(v.Pattern.Step()) {
		t.Errorf("another pattern of as many pebbles comes back as %v (%v)", sown, err)
	}
}
