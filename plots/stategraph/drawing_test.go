package stategraph

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

// tipOf returns where an arrowhead points from its middle: to the corner opposite its shortest side.
func tipOf(arrow charttest.Outline) vg.Point {
	middle := arrow.Corners[0].Add(arrow.Corners[1]).Add(arrow.Corners[2]).Scale(1.0 / 3)
	tip := arrow.Corners[0]
	for _, corner := range arrow.Corners {
		if charttest.GapBetween(corner, middle) > charttest.GapBetween(tip, middle) {
			tip = corner
		}
	}
	return tip.Sub(middle)
}

// circleIn returns the orange line with the most corners.
func circleIn(s charttest.Sheet) charttest.Outline {
	return slices.MaxFunc(charttest.InColour(s.Traces, look.Orange), func(a, b charttest.Outline) int { return len(a.Corners) - len(b.Corners) })
}

func TestEachEdgeOfAGraphIsASowingAndItsArrowPointsOn(t *testing.T) {
	for pebbles, onCycle := range map[int]int{3: 1, 4: 3, 5: 3, 6: 1} {
		s := graphOf(t, States{Pebbles: pebbles}).Sheet(t, figure.Page{})
		nodes, edges := s.Matching(cupsOfANode), charttest.InColour(s.Traces, look.Silver)
		arrows := charttest.InColour(s.Fills, look.Grey)
		if starts := 1 << (pebbles - 1); len(nodes) != starts || len(edges) != starts-onCycle || len(arrows) != len(edges) {
			t.Fatalf("%d pebbles have %d nodes, %d edges and %d arrows", pebbles, len(nodes), len(edges), len(arrows))
		}
		for _, edge := range edges {
			from, to := charttest.Nearest(nodes, edge.Corners[0]), charttest.Nearest(nodes, edge.Corners[1])
			if charttest.SownOnTheLine(from.Words) != to.Words || !charttest.BoxHolds(from.Box, edge.Corners[0]) || !charttest.BoxHolds(to.Box, edge.Corners[1]) {
				t.Errorf("an edge leads from near %s to near %s", from.Words, to.Words)
			}
		}
		for _, arrow := range arrows {
			if !slices.ContainsFunc(edges, func(edge charttest.Outline) bool {
				from, to, at := edge.Corners[0], edge.Corners[1], arrow.Middle()
				isOnEdge := charttest.GapBetween(from, at)+charttest.GapBetween(at, to)-charttest.GapBetween(from, to) < 0.1
				return isOnEdge && charttest.CosineOf(tipOf(arrow), to.Sub(from)) > 0.99
			}) {
				t.Errorf("with %d pebbles the arrow at %v points along no edge", pebbles, arrow.Middle())
			}
		}
	}
}

func TestACycleIsACircleWithAnArrowFromEachNodeToTheNext(t *testing.T) {
	for pebbles, name := range map[int]string{2: "2", 4: "3 1", 5: "3 2"} {
		s := graphOf(t, States{Pebbles: pebbles}).Sheet(t, figure.Page{Bare: true, NoLegend: true})
		circle, arrows := circleIn(s), charttest.InColour(s.Fills, look.Orange)
		centre, radius := circle.Middle(), float64(circle.Box().Size().X/2)
		turnTo := func(from, to vg.Point) float64 { // clockwise
			a, b := from.Sub(centre), to.Sub(centre)
			return math.Mod(math.Atan2(float64(a.Y), float64(a.X))-math.Atan2(float64(b.Y), float64(b.X))+4*math.Pi, 2*math.Pi)
		}
		for _, arrow := range arrows {
			if turnTo(arrow.Middle(), arrow.Middle().Add(tipOf(arrow))) > math.Pi || math.Abs(charttest.GapBetween(arrow.Middle(), centre)-radius) > 2 {
				t.Errorf("with %d pebbles an arrow is off the circle, or points anticlockwise", pebbles)
			}
		}
		cups, turned := name, 0.0
		for range arrows {
			here, next := s.Find(t, cups).Middle(), s.Find(t, charttest.SownOnTheLine(cups)).Middle()
			isBetween := func(arrow charttest.Outline) bool {
				return math.Abs(2*turnTo(here, arrow.Middle())-turnTo(here, next)) < 0.2
			}
			if math.Abs(charttest.GapBetween(here, centre)-radius) > 2 || !slices.ContainsFunc(arrows, isBetween) {
				t.Errorf("%s is off the circle, or no arrow follows it", cups)
			}
			cups, turned = charttest.SownOnTheLine(cups), turned+turnTo(here, next)
		}
		if cups != name || math.Abs(turned-2*math.Pi) > 0.01 {
			t.Errorf("%d arrows lead from %s to %s, in a turn of %.2f", len(arrows), name, cups, turned)
		}
	}
}

func TestATreeStandsOnItsMarchingGroupWhichHasALoopBelow(t *testing.T) {
	s := graphOf(t, States{Pebbles: 6}).Sheet(t, figure.Page{})
	root, loop := s.Find(t, "3 2 1"), circleIn(s)
	if !charttest.BoxHolds(root.Box, loop.Corners[0]) || loop.Middle().Y > root.Box.Min.Y {
		t.Errorf("the root is at %v, and its loop at %v", root.Box, loop.Box())
	}
	edges := charttest.InColour(s.Traces, look.Silver)
	for _, edge := range edges {
		if drop := edge.Box().Size().Y; edge.Corners[0].Y <= edge.Corners[1].Y || math.Abs(float64(drop-edges[0].Box().Size().Y)) > 0.1 {
			t.Fatalf("the edge %v is not one level down", edge.Corners)
		}
	}
}
