package address

import (
	"fmt"
	"strings"
	"testing"

	"example.org/owari/automaton"
	render "example.org/owari/render/viewer"
)

// refusal returns why no screen would open an address.
func refusal(text string) error {
	a, err := Parse(text)
	switch {
	case err != nil:
	case a.Screen == Life:
		_, err = a.Comparison()
	case a.Screen == Game:
		_, err = a.Match()
	case a.Screen == Nim:
		_, err = a.NimMatch()
	default:
		_, err = a.Viewer(func() uint64 { return 1 }, new(Speller))
	}
	return err
}

func TestAWrongAddressNamesItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"#screen=chess": "not a screen", "#patern=1": "not a key", "#pattern=100%": "two hexadecimal digits",
		"#pattern=2.5": "not a whole number", "#beside=1e6": "limit is 100000", "#screen=life&pattern=cat": "not a pattern of Life",
		"#screen=nim&pattern=0": "no counters", "#screen=nim&moves=1": "not a move", "#screen=nim&moves=1:9": "pile 1",
		"#quiz=0": "quiz takes no value", "#quiz&screen=game": "game has no use for quiz",
	} {
		if err := refusal(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

// Links that people have copied must go on opening what they did.
func TestTheAddressesOfTheFirstPage(t *testing.T) {
	for text, want := range map[string]string{
		"": "3 4 2 1", "#screen=lab&pattern=4-2-2&quiz": "4 2 2", "#SCREEN=Lab&": "3 2 1",
		"#screen=watch&pattern=3-1-0-1@ring:4:relay&paused": "3 1 0 1 @ring:4:relay", "#pattern=pair%200x2+1": "2 1 0 0 1",
		"#pattern=2-2-3@line:sweep": "2 2 3 @line:sweep", "#pattern=1x2@line:boxball": "1 1 @line:boxball",
		"#screen=lab&pattern=2-1&quiz": "2 1", // the lesson's link
	} {
		a, _ := Parse(text)
		if v, err := a.Viewer(nil, new(Speller)); err != nil || v.Pattern.Notation() != want {
			t.Errorf("%s opens %s (%v)", text, v.Pattern.Notation(), err)
		}
	}
	a, _ := Parse("#screen=game&moves=Ff")
	if m, err := a.Match(); err != nil || m.Game.Position().String() != "5-5-5-5-4-0-5-5-5-5-4-0-0-0-S" {
		t.Errorf("the game stands at %v (%v)", m.Game.Position(), err)
	}
	a, _ = Parse("#screen=nim&pattern=4-2-2&moves=1:3,2:1&misere")
	if m, err := a.NimMatch(); err != nil || fmt.Sprint(m.Piles, m.Moves, m.Convention.Describe()) != "4 2 2 [{0 3} {1 1}]the last counter loses" {
		t.Errorf("Nim is %+v (%v)", m, err)
	}
}

func FuzzAddress(f *testing.F) {
	for _, seed := range []string{"#screen=lab&pattern=4-2-2&quiz", "#pattern=random:9@ring:4&beside=lap", "#screen=nim&moves=1:1,2:2", "#screen=game&moves=Ff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if refusal(text) != nil {
			return
		}
		a, _ := Parse(text)
		if again, err := Parse(a.String()); again != a {
			t.Fatalf("%+v comes back as %+v (%v)", a, again, err)
		}
		v, err := a.Viewer(func() uint64 { return 1 }, new(Speller))
		if err != nil || a.Screen > Lab {
			return // it is that of a companion
		}
		copied, _ := Parse(a.WithSight(render.Sight{Starts: []automaton.Pattern{v.Pattern}, InLab: v.Lab}, new(Speller)).String())
		if again, err := copied.Viewer(func() uint64 { return 1 }, new(Speller)); err != nil || !again.Pattern.Equal(v.Pattern) {
			t.Fatalf("%v does not open %s (%v)", copied, v.Pattern.Notation(), err)
		}
	})
}

func TestALongRunIsWrittenOnceAndOpensTheSame(t *testing.T) {
	for text, want := range map[string]string{
		"1x100000": "1x100000", "4x7 1": "4-4-4-4-4-4-4-1", "3 0x50 2 1x8": "3-0x50-2-1x8", "9 @ring:300:relay": "9-0x299@ring:300:relay",
	} {
		p, err := automaton.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		written := Address{}.WithSight(render.Sight{Starts: []automaton.Pattern{p}, InLab: false}, new(Speller)).String()
		a, _ := Parse(written)
		v, err := a.Viewer(nil, new(Speller))
		if written != "#screen=watch&pattern="+want || err != nil || !v.Pattern.Equal(p) {
			t.Errorf("%s is written %.80s, and read with the error %v", text, written, err)
		}
	}
}

func TestAStepAndAViewAreReadAndWritten(t *testing.T) {
	const text = "#screen=watch&pattern=1000&step=300&view=tracks&paused"
	v, err := parsed(t, "#VIEW=Tracks&paused&step=3e2&pattern=1000").Viewer(nil, new(Speller))
	sight := render.Sight{Starts: []automaton.Pattern{v.Pattern}, Step: v.Step, View: v.View}
	if got := (Address{Paused: true}).WithSight(sight, new(Speller)).String(); err != nil || got != text {
		t.Errorf("it is written as %s (%v)", got, err)
	}
	for text, want := range map[string]string{
		"#step=-1": "negative", "#step=x": "not a number", "#view=": "not a view", "#view=lab": "cups, spacetime or tracks",
		"#screen=life&step=3": "no use for step", "#pattern=lap&view=tracks": "no tracks on a ring",
	} {
		a, err := Parse(text)
		if err == nil {
			_, err = a.Viewer(nil, new(Speller))
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", text, err, want)
		}
	}
}

func TestAPlusIsASpaceExceptInARule(t *testing.T) {
	for _, text := range []string{"#pattern=4+3+2+@line:S1+/T3+", "#pattern=4+3+2@S1+/T3+", "#pattern=4-3-2%40line%3As1+%2Ft3%2B", "#pattern=4%203%202@LINE:s21+/t43+"} {
		v, err := parsed(t, text).Viewer(nil, new(Speller))
		written := Address{}.WithSight(render.Sight{Starts: []automaton.Pattern{v.Pattern}}, new(Speller)).String()
		if err != nil || written != "#screen=watch&pattern=4-3-2@line:S1+/T3+" {
			t.Errorf("%s is written as %s (%v)", text, written, err)
		}
	}
}
