package stategraph

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A drawing is a basin that has been laid out, in the middle of an area.
type drawing struct {
	figure.Area
	basin     basin
	box       vg.Rectangle // the bounds of the layout
	scale     vg.Point
	caption   caption
	labelSize vg.Length // of the type; 0 for marks in place of labels
}

// drawOn draws the basin. It labels all the nodes or none, for some labels alone would hide their neighbours.
func (d drawing) drawOn(canvas vg.Canvas) {
	d.Canvas.Canvas = canvas
	if c := d.caption; c.words != "" {
		d.FillText(look.Centred(look.TypeStyle(c.size, look.Ink)), c.at, c.words)
	}
	d.edges()
	if d.basin.roots[0].next != nil {
		d.cycle()
	}
	if d.labelSize > 0 {
		d.labels()
	} else {
		d.marks()
	}
}

func (d drawing) onPage(x, y float64) vg.Point {
	middle := d.box.Min.Add(d.box.Max).Scale(0.5)
	return d.Center().Add(vg.Point{X: d.scale.X * (vg.Length(x) - middle.X), Y: d.scale.Y * (vg.Length(y) - middle.Y)})
}

func (d drawing) place(n *node) vg.Point { return d.onPage(n.x, n.y) }

func distance(a, b vg.Point) vg.Length {
	return vg.Length(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

// markRadius returns the size of a mark, which shrinks as the nodes crowd the area.
func (d drawing) markRadius() vg.Length {
	each := math.Sqrt(float64(d.Size().X*d.Size().Y) / float64(len(d.basin.nodes)))
	return min(max(vg.Length(each)/13, 0.3*d.Unit), 2.5*d.Unit)
}

// edges draws the sowings of the trees, with arrows: between any two labels, and between marks that leave room.
func (d drawing) edges() {
	radius := d.markRadius()
	for _, n := range d.basin.nodes[len(d.basin.roots):] {
		from, to := d.place(n), d.place(n.next)
		d.Line(look.Silver, min(radius/d.Unit*0.6, 0.6), from, to)
		switch {
		case d.labelSize > 0:
			from, to = d.betweenLabels(n, d.labelSize)
			d.arrowhead(look.Grey, from, from.Add(to).Scale(0.5), min(2*d.Unit, d.labelSize/2.5, distance(from, to)/2))
		case radius > 1.2*d.Unit && distance(from, to) > 7*radius:
			d.arrowhead(look.Grey, from, from.Add(to).Scale(0.5), 0.8*radius)
		}
	}
}

// cycle draws a circle through the cycle's nodes, or a loop on its only node.
func (d drawing) cycle() {
	const pieces = 90
	radius := d.basin.radiusAt(0)
	onCircle := func(angle float64) vg.Point { return d.onPage(-radius*math.Cos(angle), radius*math.Sin(angle)) }
	if radius == 0 {
		onCircle = d.loopOn(d.basin.roots[0])
	}
	var circle []vg.Point
	for i := range pieces + 1 {
		circle = append(circle, onCircle(2*math.Pi*float64(i)/pieces))
	}
	d.Line(look.Orange, min(1.1, d.Size().X/60/d.Unit), circle...)
	for _, n := range d.basin.roots {
		from, to := math.Atan2(n.y, -n.x), math.Atan2(n.next.y, -n.next.x)
		to = from + math.Mod(to-from+2*math.Pi, 2*math.Pi)
		if n.next == n {
			from, to = 0, 2*math.Pi
		}
		if d.labelSize > 0 {
			from, to = d.arcBetweenLabels(n, onCircle, from, to)
		}
		halfway := (from + to) / 2
		if room := distance(onCircle(from), onCircle(halfway)); d.labelSize > 0 || room > 7*d.Unit {
			d.arrowhead(look.Orange, onCircle(halfway-0.01), onCircle(halfway), min(2.8*d.Unit, room))
		}
	}
}

// loopOn returns a small circle that begins at a node, on the side that its trees leave free.
func (d drawing) loopOn(n *node) func(angle float64) vg.Point {
	radius := min(9*d.Unit, d.Size().Y/6)
	away := widestGap(n.before)
	towards := func(angle float64) vg.Point {
		return vg.Point{X: vg.Length(math.Cos(angle)), Y: vg.Length(math.Sin(angle))}.Scale(radius)
	}
	centre := d.place(n).Add(towards(away))
	return func(angle float64) vg.Point { return centre.Sub(towards(away - angle)) }
}

// widestGap returns the direction from the middle that is furthest from all the nodes.
func widestGap(nodes []*node) (direction float64) {
	if len(nodes) == 0 {
		return math.Pi / 2 // a label is wide, and would hide a loop at its side
	}
	var angles []float64
	for _, n := range nodes {
		angles = append(angles, math.Atan2(n.y, n.x))
	}
	slices.Sort(angles)
	widest := 0.0
	for i, angle := range angles {
		next := angles[0] + 2*math.Pi
		if i+1 < len(angles) {
			next = angles[i+1]
		}
		if next-angle > widest {
			widest = next - angle
			direction = angle + widest/2
		}
	}
	return direction
}

func (d drawing) arrowhead(colour color.RGBA, from, at vg.Point, size vg.Length) {
	along := at.Sub(from).Scale(size / distance(from, at))
	across := vg.Point{X: -along.Y, Y: along.X}.Scale(0.7)
	d.FillPolygon(colour, []vg.Point{at.Add(along), at.Sub(along).Add(across), at.Sub(along).Sub(across)})
}

func (d drawing) marks() {
	for _, n := range slices.Backward(d.basin.nodes) {
		radius := d.markRadius()
		if n.depth == 0 && n.next != nil { // as large as the gaps round the cycle allow
			round := 2 * math.Pi * vg.Length(max(d.basin.radiusAt(0), 1)) * min(d.scale.X, d.scale.Y)
			radius = min(max(radius, 2.2*d.Unit), round/vg.Length(len(d.basin.roots))/3)
		}
		n.kind().mark.Draw(d.Canvas, d.place(n), radius)
	}
}
