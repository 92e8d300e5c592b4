package stategraph

import (
	"image/color"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func TestTheLegendOfAGraphHasTheLooksOfItsNodesAndNoOthers(t *testing.T) {
	type appearance struct {
		colour  string
		corners int
	}
	appearances := func(fills []charttest.Outline) map[appearance]bool {
		all := map[appearance]bool{}
		for _, o := range fills {
			if isArrow := len(o.Corners) == 3; !isArrow {
				all[appearance{o.Colour, len(o.Corners)}] = true
			}
		}
		return all
	}
	for name, states := range map[string]States{
		"labels": {Pebbles: 8, Piles: true}, "marks": {Pebbles: 8}, "both": {Board: boardOf("ring:5:relay"), Pebbles: 6},
	} {
		s := graphOf(t, states).Sheet(t, figure.Page{})
		foot := s.Find(t, "on a cycle").Box.Min.Y - 3
		keys := slices.DeleteFunc(slices.Clone(s.Fills), func(o charttest.Outline) bool { return o.Middle().Y < foot })
		if inLegend, inGraph := appearances(keys), appearances(s.Under(foot).Fills); !maps.Equal(inLegend, inGraph) {
			t.Errorf("with %s the legend has %v, and the graph %v", name, inLegend, inGraph)
		}
	}
}

// Of the 32 starts of 6 pebbles one is the marching group, and 2^4 - 1 are Gardens of Eden.
func TestTheMarksOfTheGraph(t *testing.T) {
	graph := graphOf(t, States{Pebbles: 6})
	labelled, small := string(graph.On(t, figure.Page{Format: figure.SVG})), string(graph.On(t, figure.Page{Format: figure.SVG, Width: 60, Height: 20}))
	const inLegend = 1
	arrows := map[color.RGBA]int{look.Orange: 1} // on the cycle's loop
	for colour, want := range map[color.RGBA]int{look.Orange: 1, look.Green: 15, look.Blue: 16} {
		if got := strings.Count(labelled, `style="fill:`+charttest.Hex(look.Blend(look.White, colour, 0.2))) - inLegend; got != want {
			t.Errorf("%d labels in %s, want %d", got, charttest.Hex(colour), want)
		}
		if got := strings.Count(small, `style="fill:`+charttest.Hex(colour)) - inLegend - arrows[colour]; got != want {
			t.Errorf("%d marks in %s, want %d", got, charttest.Hex(colour), want)
		}
	}
}

func TestEachKindOfStartHasAShapeOfItsOwn(t *testing.T) {
	withCorners := map[int]string{}
	for _, kind := range []*nodeKind{cycleKind, passingKind, edenKind} {
		corners := len(kind.mark.Shape)
		if other, isTaken := withCorners[corners]; isTaken {
			t.Errorf("in grey, %q looks like %q", kind.name, other)
		}
		withCorners[corners] = kind.name
	}
}
