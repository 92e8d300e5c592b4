package plots

import (
	"fmt"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/automaton"
)

// Graph draws the basins of attraction of n pebbles: each cycle in the middle, and
// the starts that lead to it fanning out. There may be up to 512 starts.
func Graph(w io.Writer, page Page, b automaton.Board, n int) error {
	basins, err := basinsOf(b, n)
	if err != nil {
		return err
	}
	if len(basins) == 1 {
		page = page.withHeight(150)
	}
	return figure{
		title:       fmt.Sprintf("Every start of %s on %s", plural(n, "pebble"), b.Describe()),
		explanation: "Each line is one sowing, and leads inwards. In the middle is the cycle in which all the starts around it end.",
		legend: []legendEntry{
			{cycleMark, "on a cycle"}, {passingMark, "on the way"}, {edenMark, "Garden of Eden: no start leads to it"},
		},
		paint: func(a area) {
			columns := int(math.Ceil(math.Sqrt(float64(len(basins)))))
			rows := (len(basins) + columns - 1) / columns
			size := vg.Point{X: a.Size().X / vg.Length(columns), Y: a.Size().Y / vg.Length(rows)}
			for i, basin := range basins {
				cell := a
				cell.Min = vg.Point{X: a.Min.X + size.X*vg.Length(i%columns), Y: a.Max.Y - size.Y*vg.Length(i/columns+1)}
				cell.Max = cell.Min.Add(size)
				basin.draw(cell)
			}
		},
	}.write(w, page)
}

var (
	cycleMark   = mark{disc, orange}
	passingMark = mark{disc, blue}
	edenMark    = mark{diamond, green}
)

func plural(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

func (n *node) mark() mark {
	switch {
	case n.depth == 0:
		return cycleMark
	case n.before == nil:
		return edenMark
	}
	return passingMark
}

// A polar maps a basin's coordinates to the page.
type polar func(depth, angle float64) vg.Point

func (at polar) node(n *node) vg.Point { return at(float64(n.depth), n.angle) }

// curve goes from a node to a depth and an angle, turning as it goes in.
func (at polar) curve(n *node, depth, angle float64) (points []vg.Point) {
	pieces := 1 + int(math.Abs(angle-n.angle)*16)
	for i := range pieces + 1 {
		t := float64(i) / float64(pieces)
		points = append(points, at(float64(n.depth)+t*(depth-float64(n.depth)), n.angle+t*(angle-n.angle)))
	}
	return points
}

func (b basin) draw(a area) {
	a.FillText(centred(typeStyle(9*a.unit, ink)), vg.Point{X: a.Center().X, Y: a.Min.Y + 5*a.unit},
		fmt.Sprintf("%s: period %d, %s", b.cycle[0].pattern.Abridged(24), len(b.cycle), plural(len(b.nodes), "start")))
	a.Min.Y += 14 * a.unit
	reach := vg.Point{X: max(a.Size().X/2-22*a.unit, a.unit), Y: max(a.Size().Y/2-10*a.unit, a.unit)}
	left, bottom, right, top := b.bounds()
	const mostStretch = 1.5
	scaleX := 2 * reach.X / vg.Length(right-left)
	scaleY := 2 * reach.Y / vg.Length(top-bottom)
	scaleX, scaleY = min(scaleX, mostStretch*scaleY, 90*a.unit), min(scaleY, mostStretch*scaleX, 90*a.unit)
	at := polar(func(depth, angle float64) vg.Point {
		x, y := b.point(depth, angle)
		return a.Center().Add(vg.Point{X: scaleX * vg.Length(x-(left+right)/2), Y: scaleY * vg.Length(y-(bottom+top)/2)})
	})

	for _, n := range b.nodes[len(b.cycle):] {
		if n.depth == 1 && len(b.cycle) == 1 {
			a.line(silver, 0.6, at.node(n), at.node(n.next))
		} else {
			a.line(silver, 0.6, at.curve(n, float64(n.next.depth), n.next.angle)...)
		}
	}
	for _, n := range b.cycle {
		if len(b.cycle) > 1 {
			arc := at.curve(n, 0, n.angle+math.Mod(n.next.angle-n.angle+2*math.Pi, 2*math.Pi))
			a.line(orange, 1.1, arc...)
			drawArrowhead(a, arc[len(arc)/2-1], arc[len(arc)/2])
		}
	}
	radius := min(max(min(reach.X, reach.Y)/vg.Length(math.Sqrt(float64(len(b.nodes))))/5, 0.6*a.unit), 2.5*a.unit)
	for _, n := range b.nodes {
		if n.depth == 0 {
			n.mark().draw(a.Canvas, at.node(n), max(radius, 2.2*a.unit))
		} else {
			n.mark().draw(a.Canvas, at.node(n), radius)
		}
	}
	b.label(a, at)
}

func drawArrowhead(a area, from, to vg.Point) {
	along := to.Sub(from)
	along = along.Scale(3.2 * a.unit / vg.Length(math.Hypot(float64(along.X), float64(along.Y))))
	across := vg.Point{X: -along.Y, Y: along.X}.Scale(0.7)
	a.FillPolygon(orange, []vg.Point{to.Add(along), to.Sub(along).Add(across), to.Sub(along).Sub(across)})
}

// label writes the cups on the nodes, in the largest type in which no two labels
// touch. If there is none, it labels those nodes of the cycle that have room.
func (b basin) label(a area, at polar) {
	place := func(nodes []*node, size vg.Length) (fitting []*node, boxes []vg.Rectangle) {
		for _, n := range nodes {
			reach := vg.Point{X: typeStyle(size, ink).Width(n.pattern.Abridged(24))/2 + size/4, Y: size * 0.6}
			box := vg.Rectangle{Min: at.node(n).Sub(reach), Max: at.node(n).Add(reach)}
			if !slices.ContainsFunc(boxes, func(other vg.Rectangle) bool { return overlap(box, other) }) {
				fitting, boxes = append(fitting, n), append(boxes, box)
			}
		}
		return fitting, boxes
	}
	size := 9 * a.unit
	nodes, boxes := place(b.nodes, size)
	for len(nodes) < len(b.nodes) && size > 5.2*a.unit {
		size -= a.unit / 2
		nodes, boxes = place(b.nodes, size)
	}
	if len(nodes) < len(b.nodes) {
		if len(b.cycle) == 1 { // the caption names it, and a label would hide its neighbours
			return
		}
		nodes, boxes = place(b.cycle, size)
	}
	for i, n := range nodes {
		fillRectangle(a.Canvas, blend(white, n.mark().colour, 0.2), boxes[i].Min, boxes[i].Max)
		if n.depth == 0 {
			a.SetLineStyle(draw.LineStyle{Color: orange, Width: 0.8 * a.unit})
			a.Stroke(boxes[i].Path())
		}
		a.FillText(centred(typeStyle(size, ink)), at.node(n), n.pattern.Abridged(24))
	}
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}
