package plots

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/plots/internal/look"
)

// A label is the cups of a node, in a box.
type label struct {
	node *node
	box  vg.Rectangle
}

func labelReach(n *node, size vg.Length) vg.Point {
	return vg.Point{X: look.TypeStyle(size, look.Ink).Width(n.label)/2 + size/4, Y: size * 0.6}
}

// makeRoomForLabels nudges the nodes of a small basin up and down, until their labels part.
func (d drawing) makeRoomForLabels() {
	const mostNodes, rounds = 128, 50
	nodes, size := d.basin.nodes, min(7*d.unit, 9)
	if len(nodes) > mostNodes || d.scale.Y < 2*size {
		return
	}
	reach := make([]vg.Point, len(nodes))
	for i, n := range nodes {
		reach[i] = labelReach(n, size).Add(vg.Point{X: d.unit, Y: d.unit})
	}
	for range rounds {
		for i, n := range nodes {
			for j, other := range nodes {
				apart, needed := d.place(n).Sub(d.place(other)), reach[i].Add(reach[j])
				touch := max(apart.X, -apart.X) < needed.X && max(apart.Y, -apart.Y) < needed.Y
				if i != j && n.depth > 0 && touch {
					n.y += math.Copysign(float64(d.unit/2/d.scale.Y), float64(apart.Y))
				}
			}
		}
	}
}

// fitLabels returns nil unless no two of the labels touch.
func (d drawing) fitLabels(nodes []*node, size vg.Length) []label {
	var labels []label
	for _, n := range nodes {
		reach := labelReach(n, size)
		box := vg.Rectangle{Min: d.place(n).Sub(reach), Max: d.place(n).Add(reach)}
		outside := box.Min.X < d.Min.X-2*d.unit || box.Max.X > d.Max.X+2*d.unit
		room := box
		if n.depth == 0 && len(nodes) == len(d.basin.roots) { // a bare cycle is nothing without its arrows
			margin := vg.Point{X: 4 * d.unit, Y: 4 * d.unit}
			room = vg.Rectangle{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}
		}
		if outside || slices.ContainsFunc(labels, func(other label) bool { return overlap(room, other.box) }) {
			return nil
		}
		labels = append(labels, label{n, box})
	}
	return labels
}

// labelSize returns the largest type in which all labels fit, or 0. The least that can be read
// hardly changes with the page, so a larger page has room for more.
func (d drawing) labelSize() vg.Length {
	for size := 9 * d.unit; size > 5.2*min(max(d.unit, 0.7), 1); size *= 0.94 {
		if d.fitLabels(d.basin.nodes, size) != nil {
			return size
		}
	}
	return 0
}

// nodes writes the cups on all the nodes, and returns on how many. If they do not all fit it
// draws marks, for some labels alone would hide their neighbours.
func (d drawing) nodes() (labelled int) {
	size := d.labelSize()
	if size == 0 {
		d.marks()
		return 0
	}
	for _, l := range d.fitLabels(d.basin.nodes, size) {
		look.FillRectangle(d.Canvas, look.Blend(look.White, l.node.mark().Colour, 0.2), l.box.Min, l.box.Max)
		if l.node.depth == 0 {
			d.SetLineStyle(draw.LineStyle{Color: l.node.mark().Colour, Width: 0.8 * d.unit})
			d.Stroke(l.box.Path())
		}
		d.FillText(look.Centred(look.TypeStyle(size, look.Ink)), d.place(l.node), l.node.label)
	}
	return len(d.basin.nodes)
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}
