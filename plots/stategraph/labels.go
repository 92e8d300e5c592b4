package stategraph

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/internal/look"
)

// roomForArrow is the least that two labels leave to be seen of the edge between them, as a share of their type size.
const roomForArrow = 0.4

// labelReach returns how far the box round the cups of n reaches from its middle.
func labelReach(n *node, size vg.Length) vg.Point {
	margin := size / 4
	if n.kind().pointed {
		margin = size * 0.38
	}
	return vg.Point{X: look.TypeStyle(size, look.Ink).Width(n.label)/2 + margin, Y: size * 0.6}
}

func (d drawing) labelBox(n *node, size vg.Length) vg.Rectangle {
	reach := labelReach(n, size)
	return vg.Rectangle{Min: d.place(n).Sub(reach), Max: d.place(n).Add(reach)}
}

// betweenLabels returns where the straight way from n to its successor leaves the one label, and meets the other.
func (d drawing) betweenLabels(n *node, size vg.Length) (from, to vg.Point) {
	way := d.place(n.next).Sub(d.place(n))
	within := func(end *node) vg.Point {
		reach := labelReach(end, size)
		return way.Scale(min(reach.X/length(way.X), reach.Y/length(way.Y)))
	}
	return d.place(n).Add(within(n)), d.place(n.next).Sub(within(n.next))
}

func length(l vg.Length) vg.Length { return vg.Length(math.Abs(float64(l))) }

// arcBetweenLabels is betweenLabels for the angles of an arc of the cycle.
func (d drawing) arcBetweenLabels(n *node, onCircle func(angle float64) vg.Point, from, to float64) (float64, float64) {
	const step = 0.005
	hides := func(box vg.Rectangle, angle float64) bool {
		return overlap(box, vg.Rectangle{Min: onCircle(angle), Max: onCircle(angle)})
	}
	for box := d.labelBox(n, d.labelSize); from < to && hides(box, from); {
		from += step
	}
	for box := d.labelBox(n.next, d.labelSize); from < to && hides(box, to); {
		to -= step
	}
	return from, to
}

// makeRoomForLabels nudges the nodes of a small basin until their labels part, and leave room for the arrows.
// Two that touch go the shorter way out of each other: sideways, or up and down.
func (d drawing) makeRoomForLabels() {
	const mostNodes, rounds = 128, 50
	nodes, size := d.basin.nodes, min(7*d.Unit, 9)
	if len(nodes) > mostNodes || d.scale.Y < 2*size {
		return
	}
	reach := make([]vg.Point, len(nodes))
	for i, n := range nodes {
		reach[i] = labelReach(n, size).Add(vg.Point{X: d.Unit, Y: d.Unit})
	}
	for range rounds {
		for i, n := range nodes {
			for j, other := range nodes {
				apart, needed := d.place(n).Sub(d.place(other)), reach[i].Add(reach[j])
				if n.next == other || other.next == n {
					needed = needed.Add(vg.Point{X: roomForArrow * size, Y: roomForArrow * size})
				}
				across, up := needed.X-length(apart.X), needed.Y-length(apart.Y) // by which they overlap
				switch touch := across > 0 && up > 0; {
				case i == j || n.depth == 0 || !touch:
				case across < up:
					n.x += math.Copysign(float64(min(across, d.Unit)/2/d.scale.X), float64(apart.X))
				default:
					n.y += math.Copysign(float64(min(up, d.Unit)/2/d.scale.Y), float64(apart.Y))
				}
			}
		}
	}
}

// labelsFit reports whether no two labels touch, and each edge has room for its arrow.
func (d drawing) labelsFit(size vg.Length) bool {
	var boxes []vg.Rectangle
	for _, n := range d.basin.nodes {
		box := d.labelBox(n, size)
		outside := box.Min.X < d.Min.X-2*d.Unit || box.Max.X > d.Max.X+2*d.Unit
		if outside || slices.ContainsFunc(boxes, func(other vg.Rectangle) bool { return overlap(box, other) }) {
			return false
		}
		if hasEdge := n.next != nil && n.next != n; hasEdge && distance(d.betweenLabels(n, size)) < roomForArrow*size {
			return false
		}
		boxes = append(boxes, box)
	}
	return true
}

// largestLabels returns the largest type in which all labels fit, or 0. The least that can be read
// hardly changes with the page, so a larger page has room for more.
func (d drawing) largestLabels() vg.Length {
	for size := 9 * d.Unit; size > 5.2*min(max(d.Unit, 0.7), 1); size *= 0.94 {
		if d.labelsFit(size) {
			return size
		}
	}
	return 0
}

// labels writes the cups on all the nodes.
func (d drawing) labels() {
	for _, n := range d.basin.nodes {
		n.kind().box(labelReach(n, d.labelSize), d.Unit, d.Palette).Draw(d.Canvas, d.place(n), 1)
		d.FillText(look.Centred(look.TypeStyle(d.labelSize, look.Ink)), d.place(n), n.label)
	}
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}
