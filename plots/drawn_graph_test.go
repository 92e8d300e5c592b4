package plots

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// sownOnTheLine takes and returns cups with spaces between them.
func sownOnTheLine(text string) string {
	var cups []int
	for word := range strings.FieldsSeq(text) {
		cups = append(cups, must(strconv.Atoi(word)))
	}
	hand, cups := cups[0], cups[1:]
	cups = append(cups, make([]int, max(hand-len(cups), 0))...)
	for i := range hand {
		cups[i]++
	}
	return strings.Trim(fmt.Sprint(cups), "[]")
}

const cupsOfANode = `\d( \d)*`

// tipOf returns where an arrowhead points from its middle: to the corner opposite its shortest side.
func tipOf(arrow outline) vg.Point {
	middle := arrow.corners[0].Add(arrow.corners[1]).Add(arrow.corners[2]).Scale(1.0 / 3)
	tip := arrow.corners[0]
	for _, corner := range arrow.corners {
		if gapBetween(corner, middle) > gapBetween(tip, middle) {
			tip = corner
		}
	}
	return tip.Sub(middle)
}

func cosineOf(a, b vg.Point) float64 {
	return float64(a.X*b.X+a.Y*b.Y) / gapBetween(a, vg.Point{}) / gapBetween(b, vg.Point{})
}

func TestEachEdgeOfAGraphIsASowingAndItsArrowPointsOn(t *testing.T) {
	for pebbles, onCycle := range map[int]int{3: 1, 4: 3, 5: 3, 6: 1} {
		s := graphOf(t, States{Pebbles: pebbles}).sheet(t, figure.Page{})
		nodes, edges := s.matching(cupsOfANode), inColour(s.traces, look.Silver)
		arrows := inColour(s.fills, look.Grey)
		if starts := 1 << (pebbles - 1); len(nodes) != starts || len(edges) != starts-onCycle || len(arrows) != len(edges) {
			t.Fatalf("%d pebbles have %d nodes, %d edges and %d arrows", pebbles, len(nodes), len(edges), len(arrows))
		}
		for _, edge := range edges {
			from, to := nearest(nodes, edge.corners[0]), nearest(nodes, edge.corners[1])
			if sownOnTheLine(from.words) != to.words || !boxHolds(from.box, edge.corners[0]) || !boxHolds(to.box, edge.corners[1]) {
				t.Errorf("an edge leads from near %s to near %s", from.words, to.words)
			}
		}
		for _, arrow := range arrows {
			if !slices.ContainsFunc(edges, func(edge outline) bool {
				from, to, at := edge.corners[0], edge.corners[1], arrow.middle()
				isOnEdge := gapBetween(from, at)+gapBetween(at, to)-gapBetween(from, to) < 0.1
				return isOnEdge && cosineOf(tipOf(arrow), to.Sub(from)) > 0.99
			}) {
				t.Errorf("with %d pebbles the arrow at %v points along no edge", pebbles, arrow.middle())
			}
		}
	}
}

// circleIn returns the orange line with the most corners.
func circleIn(s sheet) outline {
	return slices.MaxFunc(inColour(s.traces, look.Orange), func(a, b outline) int { return len(a.corners) - len(b.corners) })
}

func TestACycleIsACircleWithAnArrowFromEachNodeToTheNext(t *testing.T) {
	for pebbles, name := range map[int]string{2: "2", 4: "3 1", 5: "3 2"} {
		s := graphOf(t, States{Pebbles: pebbles}).sheet(t, figure.Page{Bare: true})
		s = s.under(s.find(t, "on a cycle").box.Min.Y - 3)
		circle, arrows := circleIn(s), inColour(s.fills, look.Orange)
		centre, radius := circle.middle(), float64(circle.box().Size().X/2)
		turnTo := func(from, to vg.Point) float64 { // clockwise
			a, b := from.Sub(centre), to.Sub(centre)
			return math.Mod(math.Atan2(float64(a.Y), float64(a.X))-math.Atan2(float64(b.Y), float64(b.X))+4*math.Pi, 2*math.Pi)
		}
		for _, arrow := range arrows {
			if turnTo(arrow.middle(), arrow.middle().Add(tipOf(arrow))) > math.Pi || math.Abs(gapBetween(arrow.middle(), centre)-radius) > 2 {
				t.Errorf("with %d pebbles an arrow is off the circle, or points anticlockwise", pebbles)
			}
		}
		cups, turned := name, 0.0
		for range arrows {
			here, next := s.find(t, cups).middle(), s.find(t, sownOnTheLine(cups)).middle()
			isBetween := func(arrow outline) bool { return math.Abs(2*turnTo(here, arrow.middle())-turnTo(here, next)) < 0.2 }
			if math.Abs(gapBetween(here, centre)-radius) > 2 || !slices.ContainsFunc(arrows, isBetween) {
				t.Errorf("%s is off the circle, or no arrow follows it", cups)
			}
			cups, turned = sownOnTheLine(cups), turned+turnTo(here, next)
		}
		if cups != name || math.Abs(turned-2*math.Pi) > 0.01 {
			t.Errorf("%d arrows lead from %s to %s, in a turn of %.2f", len(arrows), name, cups, turned)
		}
	}
}

func TestATreeStandsOnItsMarchingGroupWhichHasALoopBelow(t *testing.T) {
	s := graphOf(t, States{Pebbles: 6}).sheet(t, figure.Page{})
	root, loop := s.find(t, "3 2 1"), circleIn(s)
	if !boxHolds(root.box, loop.corners[0]) || loop.middle().Y > root.box.Min.Y {
		t.Errorf("the root is at %v, and its loop at %v", root.box, loop.box())
	}
	edges := inColour(s.traces, look.Silver)
	for _, edge := range edges {
		if drop := edge.box().Size().Y; edge.corners[0].Y <= edge.corners[1].Y || math.Abs(float64(drop-edges[0].box().Size().Y)) > 0.1 {
			t.Fatalf("the edge %v is not one level down", edge.corners)
		}
	}
}

func edgesCross(a, b outline) bool {
	parts := func(line, other outline) bool {
		along := line.corners[1].Sub(line.corners[0])
		side := func(at vg.Point) vg.Length {
			return along.X*(at.Y-line.corners[0].Y) - along.Y*(at.X-line.corners[0].X)
		}
		return side(other.corners[0])*side(other.corners[1]) < -1e-3
	}
	return parts(a, b) && parts(b, a)
}

func TestNoEdgesCrossAndNoMarksCoincide(t *testing.T) {
	for _, states := range []States{{Pebbles: 6}, {Pebbles: 8}, {Pebbles: 9}, {Pebbles: 10}, {Board: boardOf("ring:5:relay"), Pebbles: 6}} {
		s := graphOf(t, states).sheet(t, figure.Page{})
		edges := inColour(s.traces, look.Silver)
		for i, edge := range edges {
			for _, other := range edges[:i] {
				if edgesCross(edge, other) || gapBetween(edge.corners[0], other.corners[0]) < 0.3 {
					t.Fatalf("in %+v the edges %v and %v meet", states, edge.corners, other.corners)
				}
			}
		}
	}
}

func TestEachBasinFillsItsOwnPartOfThePageAboveItsCaption(t *testing.T) {
	s := graphOf(t, States{Pebbles: 8}).sheet(t, figure.Page{})
	captions := []inscription{s.find(t, "4 3 1: .*"), s.find(t, "4 2 2: .*")}
	var basins [2]outline
	for _, edge := range inColour(s.traces, look.Silver) {
		side := int(2 * edge.middle().X / s.size.X)
		basins[side].corners = append(basins[side].corners, edge.corners...)
	}
	for side, edges := range []int{96 - 4, 32 - 2} {
		box, caption := basins[side].box(), captions[side]
		isCentred := math.Abs(float64(middleOfBox(box).X-caption.middle().X)) < 10
		isLarge := max(box.Size().X/s.size.X*2, box.Size().Y/s.size.Y) > 0.6
		if len(basins[side].corners) != 2*edges || box.Min.Y < caption.box.Max.Y || !isCentred || !isLarge {
			t.Errorf("%q at %v has %d edges, in %v", caption.words, caption.box, len(basins[side].corners)/2, box)
		}
	}
}

func TestTheStartsThatRestStandInAStripUnderTheCycles(t *testing.T) {
	s := graphOf(t, States{Board: boardOf("ring:5:relay"), Pebbles: 6}).sheet(t, figure.Page{})
	parting, caption := s.find(t, ".*period.*").box.Min.Y, s.find(t, `\d+ starts that come to rest.*`)
	strip := s.under(parting)
	edges := inColour(strip.traces, look.Silver)
	roots := slices.DeleteFunc(inColour(strip.fills, look.Grey), func(o outline) bool { return len(o.corners) == 3 })
	if want := must(strconv.Atoi(strings.Fields(caption.words)[0])); len(edges)+len(roots) != want {
		t.Errorf("the strip has %d edges and %d roots, but says %q", len(edges), len(roots), caption.words)
	}
	for _, edge := range edges {
		if edge.corners[0].Y <= edge.corners[1].Y || edge.corners[1].Y < caption.box.Max.Y {
			t.Fatalf("the edge %v does not lead down, or ends in the caption", edge.corners)
		}
	}
}

func TestAPictureTellsHowManyStartsHaveNoLabel(t *testing.T) {
	for _, states := range []States{{Pebbles: 5}, {Pebbles: 8}, {Board: boardOf("ring:3:relay"), Pebbles: 3}, {Board: boardOf("ring:4:relay"), Pebbles: 5}} {
		told := must(states.Draw(t.Context(), io.Discard, figure.Page{Format: figure.SVG}))
		labels := graphOf(t, states).sheet(t, figure.Page{}).matching(cupsOfANode)
		if told.Starts-told.Unlabelled != len(labels) {
			t.Errorf("%+v is told as %+v, but has %d labels", states, told, len(labels))
		}
	}
}

func TestLabelsHaveOneSizeAndAnArrowInSightBetweenEachTwo(t *testing.T) {
	const starts = 22 // the partitions of 8, each with one move
	s := graphOf(t, States{Pebbles: 8, Piles: true}).sheet(t, figure.Page{Width: 120})
	s = s.under(s.find(t, "on a cycle").box.Min.Y - 3)
	labels := s.matching(cupsOfANode)
	for _, label := range labels {
		if math.Abs(float64(label.box.Size().Y-labels[0].box.Size().Y)) > 0.01 {
			t.Fatalf("%s and %s differ in size", label.words, labels[0].words)
		}
	}
	arrows := slices.Concat(inColour(s.fills, look.Grey), inColour(s.fills, look.Orange))
	if len(labels) != starts || len(arrows) != starts {
		t.Errorf("%d labels and %d arrows", len(labels), len(arrows))
	}
	boxes := slices.DeleteFunc(slices.Clone(s.fills), func(o outline) bool { return len(o.corners) == 3 })
	for _, arrow := range arrows {
		if slices.ContainsFunc(boxes, func(box outline) bool { return boxHolds(box.box(), arrow.middle()) }) {
			t.Errorf("a label hides the arrow at %v", arrow.middle())
		}
	}
}

func TestTheLegendOfAGraphHasTheLooksOfItsNodesAndNoOthers(t *testing.T) {
	type appearance struct {
		colour  string
		corners int
	}
	appearances := func(fills []outline) map[appearance]bool {
		all := map[appearance]bool{}
		for _, o := range fills {
			if isArrow := len(o.corners) == 3; !isArrow {
				all[appearance{o.colour, len(o.corners)}] = true
			}
		}
		return all
	}
	for name, states := range map[string]States{
		"labels": {Pebbles: 8, Piles: true}, "marks": {Pebbles: 8}, "both": {Board: boardOf("ring:5:relay"), Pebbles: 6},
	} {
		s := graphOf(t, states).sheet(t, figure.Page{})
		foot := s.find(t, "on a cycle").box.Min.Y - 3
		keys := slices.DeleteFunc(slices.Clone(s.fills), func(o outline) bool { return o.middle().Y < foot })
		if inLegend, inGraph := appearances(keys), appearances(s.under(foot).fills); !maps.Equal(inLegend, inGraph) {
			t.Errorf("with %s the legend has %v, and the graph %v", name, inLegend, inGraph)
		}
	}
}
