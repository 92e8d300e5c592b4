package stategraph

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func TestGraphHasEveryStartOnce(t *testing.T) {
	var got []string
	cycles, _ := basinsOf(must(States{Pebbles: 8}.visit(t.Context(), maxGraphStarts, nil)))
	for _, b := range cycles {
		got = append(got, fmt.Sprint(b.roots[0].pattern, ": ", len(b.roots), ", ", len(b.nodes)))
	}
	if want := []string{"4 3 1: 4, 96", "4 2 2: 2, 32"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	labelled := graphOf(t, States{Pebbles: 5})
	if text := charttest.SVGText(t, labelled.On(t, figure.Page{Format: figure.SVG})); !strings.Contains(text, "1 1 1 2") {
		t.Errorf("5 pebbles are not labelled: %q", text)
	}
}

// The figures are those of TestRelayCensusOfSixCups.
func TestTheGraphPartsCyclesFromRest(t *testing.T) {
	states := States{Board: must(automaton.ParseBoard("ring:6:skip:relay")), Pebbles: 12}
	cycles, resting := basinsOf(must(states.visit(t.Context(), maxGraphStarts, nil)))
	if len(cycles) != 5 || len(resting.nodes) != 4334 || resting.deepest() != 21 {
		t.Errorf("%d cycles, and %d starts that rest within %d", len(cycles), len(resting.nodes), resting.deepest())
	}
}

// No edge may run more than half a right angle from the way to the middle, or it would look like part of a ring.
func TestEdgesRunInwards(t *testing.T) {
	for _, pebbles := range []int{6, 10, 12} {
		cycles, _ := basinsOf(must(States{Pebbles: pebbles}.visit(t.Context(), maxGraphStarts, nil)))
		for _, b := range cycles {
			b.layOutRound()
			for _, n := range b.nodes[len(b.roots):] {
				dx, dy := n.x-n.next.x, n.y-n.next.y
				if cos := (dx*n.x + dy*n.y) / math.Hypot(dx, dy) / math.Hypot(n.x, n.y); cos < math.Cos(math.Pi/4) {
					t.Fatalf("the edge from %v is %.0f degrees off", n.pattern, math.Acos(cos)*180/math.Pi)
				}
			}
		}
	}
}

func edgesCross(a, b charttest.Outline) bool {
	parts := func(line, other charttest.Outline) bool {
		along := line.Corners[1].Sub(line.Corners[0])
		side := func(at vg.Point) vg.Length {
			return along.X*(at.Y-line.Corners[0].Y) - along.Y*(at.X-line.Corners[0].X)
		}
		return side(other.Corners[0])*side(other.Corners[1]) < -1e-3
	}
	return parts(a, b) && parts(b, a)
}

func TestNoEdgesCrossAndNoMarksCoincide(t *testing.T) {
	charttest.SkipIfShort(t)
	for _, states := range []States{{Pebbles: 6}, {Pebbles: 8}, {Pebbles: 9}, {Pebbles: 10}, {Board: boardOf("ring:5:relay"), Pebbles: 6}} {
		s := graphOf(t, states).Sheet(t, figure.Page{})
		edges := charttest.InColour(s.Traces, look.Silver)
		for i, edge := range edges {
			for _, other := range edges[:i] {
				if edgesCross(edge, other) || charttest.GapBetween(edge.Corners[0], other.Corners[0]) < 0.3 {
					t.Fatalf("in %+v the edges %v and %v meet", states, edge.Corners, other.Corners)
				}
			}
		}
	}
}
