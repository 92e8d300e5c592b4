package stategraph

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A nodeKind is how one kind of start looks: as a box round its cups, or as a mark where there is no room
// for those. The boxes differ in shape and rim, so that they survive a grey print.
type nodeKind struct {
	name    string
	mark    look.Mark
	rim     vg.Length // of its box, in the units of the page
	pointed bool      // its box ends in points, like a long diamond
}

var (
	cycleKind   = &nodeKind{name: "on a cycle", mark: star().In(look.Orange), rim: 0.9}
	passingKind = &nodeKind{name: "on the way", mark: look.Disc.In(look.Blue)}
	edenKind    = &nodeKind{name: "Garden of Eden: no start leads to it", mark: look.Diamond.In(look.Green), rim: 0.4, pointed: true}
	restKind    = &nodeKind{name: "at rest", mark: look.SmallSquare.In(look.Grey), rim: 0.4}
)

// star is a shape that stands out in grey, and cannot be taken for an arrowhead.
func star() look.Shape {
	corners := look.Polygon(10, 1.6)
	for i := 1; i < len(corners); i += 2 {
		corners[i] = corners[i].Scale(0.5)
	}
	return corners
}

func (n *node) kind() *nodeKind {
	switch {
	case n.next == nil:
		return restKind
	case n.depth == 0:
		return cycleKind
	case n.before == nil:
		return edenKind
	}
	return passingKind
}

// box returns a box that reaches so far from its middle, when it is drawn with a radius of 1.
func (k *nodeKind) box(reach vg.Point, unit vg.Length, palette look.Palette) look.Mark {
	x, y := reach.X, reach.Y
	shape := look.Shape{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}
	if k.pointed {
		shoulder := x - 0.7*y
		shape = look.Shape{{X: -x}, {X: -shoulder, Y: -y}, {X: shoulder, Y: -y}, {X: x}, {X: shoulder, Y: y}, {X: -shoulder, Y: y}}
	}
	return look.Mark{Shape: shape, Colour: palette.Blend(look.White, k.mark.Colour, 0.2), Rim: look.LineOf(k.mark.Colour, k.rim*unit)}
}

// graphLegend explains the kinds of start that are drawn: by a box, a mark, or both.
func graphLegend(inBoxes, asMarks []*node, page figure.Page) (legend []figure.LegendEntry) {
	for _, kind := range []*nodeKind{cycleKind, passingKind, edenKind, restKind} {
		isOfKind := func(n *node) bool { return n.kind() == kind }
		first := len(legend)
		if slices.ContainsFunc(inBoxes, isOfKind) {
			legend = append(legend, figure.LegendEntry{Mark: kind.box(vg.Point{X: 2.6, Y: 1.4}, page.WithDefaults().Unit(), page.Palette())})
		}
		if slices.ContainsFunc(asMarks, isOfKind) {
			legend = append(legend, figure.LegendEntry{Mark: kind.mark})
		}
		if len(legend) > first {
			legend[len(legend)-1].Label = kind.name
		}
	}
	return legend
}
