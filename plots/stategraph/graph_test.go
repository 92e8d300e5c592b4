package stategraph

import (
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func TestEachBasinFillsItsOwnPartOfThePageAboveItsCaption(t *testing.T) {
	s := graphOf(t, States{Pebbles: 8}).Sheet(t, figure.Page{})
	captions := []charttest.Inscription{s.Find(t, "4 3 1: .*"), s.Find(t, "4 2 2: .*")}
	var basins [2]charttest.Outline
	for _, edge := range charttest.InColour(s.Traces, look.Silver) {
		side := int(2 * edge.Middle().X / s.Size.X)
		basins[side].Corners = append(basins[side].Corners, edge.Corners...)
	}
	for side, edges := range []int{96 - 4, 32 - 2} {
		box, caption := basins[side].Box(), captions[side]
		isCentred := math.Abs(float64(charttest.MiddleOfBox(box).X-caption.Middle().X)) < 10
		isLarge := max(box.Size().X/s.Size.X*2, box.Size().Y/s.Size.Y) > 0.6
		if len(basins[side].Corners) != 2*edges || box.Min.Y < caption.Box.Max.Y || !isCentred || !isLarge {
			t.Errorf("%q at %v has %d edges, in %v", caption.Words, caption.Box, len(basins[side].Corners)/2, box)
		}
	}
}

func TestTheStartsThatRestStandInAStripUnderTheCycles(t *testing.T) {
	s := graphOf(t, States{Board: boardOf("ring:5:relay"), Pebbles: 6}).Sheet(t, figure.Page{})
	parting, caption := s.Find(t, ".*period.*").Box.Min.Y, s.Find(t, `\d+ starts that come to rest.*`)
	strip := s.Under(parting)
	edges := charttest.InColour(strip.Traces, look.Silver)
	roots := slices.DeleteFunc(charttest.InColour(strip.Fills, look.Grey), func(o charttest.Outline) bool { return len(o.Corners) == 3 })
	if want := must(strconv.Atoi(strings.Fields(caption.Words)[0])); len(edges)+len(roots) != want {
		t.Errorf("the strip has %d edges and %d roots, but says %q", len(edges), len(roots), caption.Words)
	}
	for _, edge := range edges {
		if edge.Corners[0].Y <= edge.Corners[1].Y || edge.Corners[1].Y < caption.Box.Max.Y {
			t.Fatalf("the edge %v does not lead down, or ends in the caption", edge.Corners)
		}
	}
}

func TestAPictureTellsHowManyStartsHaveNoLabel(t *testing.T) {
	charttest.SkipIfShort(t)
	for _, states := range []States{{Pebbles: 5}, {Pebbles: 8}, {Board: boardOf("ring:3:relay"), Pebbles: 3}, {Board: boardOf("ring:4:relay"), Pebbles: 5}} {
		told := must(states.Draw(t.Context(), io.Discard, figure.Page{Format: figure.SVG}))
		labels := graphOf(t, states).Sheet(t, figure.Page{}).Matching(cupsOfANode)
		if told.Starts-told.Unlabelled != len(labels) {
			t.Errorf("%+v is told as %+v, but has %d labels", states, told, len(labels))
		}
	}
}
