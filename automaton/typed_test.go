package automaton

import (
	"slices"
	"testing"
)

func TestATypedRuleIsToldInASentence(t *testing.T) {
	for rule, want := range map[string]string{
		"S1+/T3":      "Sow each full cup, but take along any cup of 3 on the way.",
		"S2+/T":       "Sow each cup of 2 or more, and go by the others.",
		"S12346/T15+": "Sow each cup of 1 to 4 or 6, but take along any cup of 1 or at least 5 on the way.",
		"S/T2":        "Scoop no cup, so that nothing ever moves.",
	} {
		if got := board("line:" + rule).Explain(); got != want {
			t.Errorf("%s: %s", rule, got)
		}
	}
}

func TestTheFormsOfATypedRuleAreThoseOfThePlainLine(t *testing.T) {
	for _, form := range []string{"marching:4", "augmented:0101", "random:30:7"} {
		if p := parse(t, form+"@line:S2+/T3"); !slices.Equal(p.Cups(), parse(t, form).Cups()) || p.Board().Motion() != TypedPasses {
			t.Errorf("%s is %s", form, p.Notation())
		}
	}
	for _, form := range []string{"marching:5000", "1e7 1"} {
		if _, err := Parse(form + "@line:S2+/T3"); err == nil {
			t.Errorf("%s is taken, though it may spread too far", form)
		}
	}
}

func TestAPassThatScoopsNothingHasNoBeats(t *testing.T) {
	still, moving := parse(t, "1 0 1 @line:S2+/T"), parse(t, "1 0 1 3 @line:S2+/T")
	if s := still.AtBeat(1); still.Beats() != 0 || s.Hand() != 0 || s.Cup(2) != 1 || still.FirstScooped() != 0 || moving.FirstScooped() != 3 {
		t.Errorf("%d beats, with %d in hand; the first cups scooped are %d and %d", still.Beats(), s.Hand(), still.FirstScooped(), moving.FirstScooped())
	}
}

func TestATypedRuleHasNoKnownPast(t *testing.T) {
	p := parse(t, "2 0 2 @line:S1+/T3")
	if p.board.ListsPredecessors() || p.IsGardenOfEden() || slices.Collect(p.Predecessors()) != nil {
		t.Errorf("%v is said to have a known past", p)
	}
	if !p.board.MaySpread() || p.board.LawBoard() != p.board {
		t.Errorf("%v is taken to be sown plainly", p)
	}
}
