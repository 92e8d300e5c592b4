package stategraph

import (
	"math"
	"slices"
	"testing"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func TestLabelsHaveOneSizeAndAnArrowInSightBetweenEachTwo(t *testing.T) {
	const starts = 22 // the partitions of 8, each with one move
	s := graphOf(t, States{Pebbles: 8, Piles: true}).Sheet(t, figure.Page{Width: 120})
	s = s.Under(s.Find(t, "on a cycle").Box.Min.Y - 3)
	labels := s.Matching(cupsOfANode)
	for _, label := range labels {
		if math.Abs(float64(label.Box.Size().Y-labels[0].Box.Size().Y)) > 0.01 {
			t.Fatalf("%s and %s differ in size", label.Words, labels[0].Words)
		}
	}
	arrows := slices.Concat(charttest.InColour(s.Fills, look.Grey), charttest.InColour(s.Fills, look.Orange))
	if len(labels) != starts || len(arrows) != starts {
		t.Errorf("%d labels and %d arrows", len(labels), len(arrows))
	}
	boxes := slices.DeleteFunc(slices.Clone(s.Fills), func(o charttest.Outline) bool { return len(o.Corners) == 3 })
	for _, arrow := range arrows {
		if slices.ContainsFunc(boxes, func(box charttest.Outline) bool { return charttest.BoxHolds(box.Box(), arrow.Middle()) }) {
			t.Errorf("a label hides the arrow at %v", arrow.Middle())
		}
	}
}
