package viewer_test

import (
	"errors"
	"math"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/timeline"
	"example.org/owari/render/viewer"
)

// With no terminal to be had, a screen that has accepted its settings fails for that reason alone.
func TestTheViewerChecksItsSettingsBeforeTheTerminal(t *testing.T) {
	t.Setenv("TERM", "dumb")
	var none automaton.Pattern
	small, large := viewertest.Pattern(t, "3"), viewertest.Pattern(t, "100001")
	watching := func(first, beside, listed automaton.Pattern) error {
		state := timeline.State{Starts: [2]timeline.Start{{Pattern: first}, {Pattern: beside}}}
		_, err := viewer.Watch(t.Context(), viewer.Settings{State: state, List: []automaton.Named{{Pattern: listed}}})
		return err
	}
	for i, err := range []error{watching(viewertest.Pattern(t, "100000"), none, small), watching(small, small, small)} {
		if !errors.Is(err, ui.ErrNoTerminal) {
			t.Errorf("good settings %d gave %v", i, err)
		}
	}
	for i, err := range []error{watching(none, none, small), watching(large, none, small), watching(small, large, small), watching(small, none, large)} {
		if !errors.Is(err, timeline.ErrLimit) {
			t.Errorf("bad settings %d gave %v", i, err)
		}
	}
}

func TestNoWayLeadsPastTheViewersLimit(t *testing.T) {
	for _, text := range []string{"1 0x100000 1", "@ring:100001"} {
		p := viewertest.WatchInPage(t, "3", viewertest.Options{}).Press("Type in").Answer(text)
		if prompt := p.View().Prompt; prompt == nil || prompt.Note.Style != ui.Bad {
			t.Errorf("after %s the prompt is %+v", text, prompt)
		}
		viewertest.PageHolds(p, "3")
	}
	p := viewertest.WatchInPage(t, "marching:446", viewertest.Options{Lab: true}).Press("Larger").Sees("limit")
	if pebbles := p.Model.Timeline.Run().Now().Pebbles(); pebbles != 446*447/2 {
		t.Errorf("the lab has %d pebbles", pebbles)
	}
}

func TestSettingsOutOfRangeAreBroughtIntoIt(t *testing.T) {
	for _, maxSteps := range []int64{-5, math.MaxInt64} {
		viewertest.Watch(t, "3000", viewertest.Options{MaxSteps: maxSteps}).Sees("transient")
		viewertest.Watch(t, "tiny-loop", viewertest.Options{MaxSteps: maxSteps}).Sees("never ends")
	}
	for asked, want := range map[float64]float64{1e-9: ui.MinSpeed, 3: 3, 1e9: ui.MaxSpeed, -1: ui.DefaultSpeed} {
		if got := viewertest.Watch(t, "3", viewertest.Options{Display: ui.Display{Speed: asked}}).Press("_").Model.Rate(); got != want {
			t.Errorf("a speed of %v plays at %v", asked, got)
		}
	}
}
