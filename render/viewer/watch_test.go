package viewer

import (
	"errors"
	"math"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/ui"
)

// With no terminal to be had, a screen that has accepted its settings fails for that reason alone.
func TestScreensCheckTheirSettingsBeforeTheTerminal(t *testing.T) {
	t.Setenv("TERM", "dumb")
	small, large := pattern(t, "3"), pattern(t, "100001")
	watching := func(v Viewer) error {
		_, err := Watch(t.Context(), v)
		return err
	}
	living := func(cousin automaton.Pattern) error {
		_, err := Life(t.Context(), Comparison{Pattern: life.Named{Cousin: cousin}})
		return err
	}
	for i, err := range []error{
		watching(Viewer{Pattern: pattern(t, "100000")}), watching(Viewer{Pattern: small, Beside: small}),
		watching(Viewer{Pattern: small, List: []automaton.Named{{Pattern: small}}}), living(small),
	} {
		if !errors.Is(err, ErrNoTerminal) {
			t.Errorf("good settings %d gave %v", i, err)
		}
	}
	for i, err := range []error{
		watching(Viewer{}), watching(Viewer{Pattern: large}), watching(Viewer{Pattern: small, Beside: large}),
		watching(Viewer{Pattern: small, List: []automaton.Named{{Pattern: large}}}), living(large),
	} {
		if err == nil || errors.Is(err, ErrNoTerminal) {
			t.Errorf("bad settings %d gave %v", i, err)
		}
	}
}

func TestNoWayLeadsPastTheViewersLimit(t *testing.T) {
	for _, text := range []string{"1 0x100000 1", "@ring:100001"} {
		p := watchInPage(t, "3", Viewer{}).Press("Type in").Answer(text)
		if prompt := p.View().Prompt; prompt == nil || prompt.Note.Style != ui.Bad {
			t.Errorf("after %s the prompt is %+v", text, prompt)
		}
		pageHolds(p, "3")
	}
	p := watchInPage(t, "marching:446", Viewer{Lab: true}).Press("Larger").Sees("limit")
	if pebbles := p.Model.run().now().Pebbles(); pebbles != 446*447/2 {
		t.Errorf("the lab has %d pebbles", pebbles)
	}
}

func TestSettingsOutOfRangeAreBroughtIntoIt(t *testing.T) {
	for _, maxSteps := range []int64{-5, math.MaxInt64} {
		watch(t, "3000", Viewer{MaxSteps: maxSteps}).Sees("transient")
		watch(t, "tiny-loop", Viewer{MaxSteps: maxSteps}).Sees("never ends")
	}
	for asked, want := range map[float64]float64{1e-9: MinSpeed, 3: 3, 1e9: MaxSpeed, -1: DefaultSpeed} {
		if got := watch(t, "3", Viewer{Display: Display{Speed: asked}}).Press("_").Model.Rate(); got != want {
			t.Errorf("a speed of %v plays at %v", asked, got)
		}
	}
}
