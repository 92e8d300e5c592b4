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
	for _, needsCups := range []string{"t", "e"} {
		s.Press(needsCups).Sees("too far apart for their cups", "step 1000000000001 ", "space-time")
	}
	s.Press("a").Sees("no known law", "step 1000000000001 ", "space-time")
}

// The row is then 7·10^7 cups long, so a picture of all of it would have only upright lines.
func TestAFarCollisionIsSeenCloseUp(t *testing.T) {
	p := viewertest.WatchInPage(t, "random:200:1221 @S3+/T4", viewertest.Options{}).Press("Skip to the cycle")
	for range 5 {
		picture := pixelsOf(p.Sees("step 33811342 "))
		first, last := picture.Levels[:picture.Columns], picture.Levels[len(picture.Levels)-picture.Columns:]
		if slices.Max(first) == 0 || slices.Equal(first, last) {
			p.Fatalf("nothing is seen to move: the first row is %v, and the last %v", first, last)
		}
		p.Sees("one collision").Press("Zoom in")
	}
}

func TestThePictureEndsWithTheLastStep(t *testing.T) {
	viewertest.Watch(t, "endless-rally", viewertest.Options{}).Press("0 g 1e15 Enter").Sees("step 1000000000000000 ", " 5e14 ")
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

func TestSpacetimeHasTheCupsOfANearStep(t *testing.T) {
	s := viewertest.Watch(t, "2 0 2 0x6 2 @S1+/T3", viewertest.Options{}).Press("t Right").Sees("space-time", "step 1 ")
	viewertest.Holds(s, "1 3 0 0 0 0 0 0 0 1 1 @line:S1+/T3")
}
