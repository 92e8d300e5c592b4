package viewer_test

import (
	"slices"
	"strings"
	"testing"

	"example.org/owari/render/internal/viewertest"
)

func TestWhatWasOpenedStaysInViewWhileItPlays(t *testing.T) {
	for text, button := range map[string]string{"3 4 2 1": "Tracks", "2 0 2 0x6 2 @S1+/T3": "Space-time"} {
		p := viewertest.WatchInPage(t, text, viewertest.Options{}).Press(button)
		opened := slices.Clone(pixelsOf(p).Levels)
		p.Press("Next step").Sees("step 1 ").Press("Play")
		for range 1000 {
			p.Model.Tick()
		}
		if !slices.Equal(pixelsOf(p.Sees("step 1001 ")).Levels, opened) {
			t.Errorf("the picture of %s has changed", text)
		}
	}
}

// The groups of this start meet after 100,000 passes, and are then soon too far apart to be laid out.
func TestThePictureGoesAsFarAsTheWholeTransient(t *testing.T) {
	const text = "1 0x9 4 4 3 2x4 1x4 0x90000 4 3 2 1 @S3+/T4"
	for _, keys := range []string{"0", strings.Repeat("z", 30), "c", "c Right Left"} {
		viewertest.Watch(t, text, viewertest.Options{}).Lacks("the groups are apart").Press(keys).Sees("the groups are apart")
	}
	s := viewertest.Watch(t, text, viewertest.Options{}).Press("g 1e12 Enter Right").Sees("step 1000000000001 ").Lacks("too far")
	s.Press("t").Sees("spread over more than", "step 0 ")
}

func TestSpacetimeHoldsTheWholeRunOfAHeapWithItsLegend(t *testing.T) {
	viewertest.Watch(t, "1000", viewertest.Options{}).Press("t").Sees("the cycle begins", "hole")
	viewertest.AtEachSize(t, "1000", viewertest.Options{}, func(p *viewertest.Page) {
		viewertest.KeepsToItsCards(p.Press("Space-time").Sees("the cycle begins", "hole", "stray"))
		if steps := p.Model.SpacetimeLayout().Steps(); steps > 2*956 {
			p.Errorf("it has %d steps", steps)
		}
	})
}
