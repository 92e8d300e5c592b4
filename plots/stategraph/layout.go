package stategraph

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
)

// A node is a start, with its place in the drawing of its basin.
type node struct {
	pattern automaton.Pattern
	label   string
	next    *node   // nil at rest
	before  []*node // its children in the tree: the predecessors that are on no cycle
	depth   int     // the sowings to its root
	size    int     // the nodes of its tree, itself included
	leaves  int
	angle   float64 // in a round drawing, as seen from its middle
	wedge   wedge   // of its tree, in a round drawing
	x, y    float64
}

// A basin is a cycle and the trees that hang from it. The starts that come to rest make
// one too, with the patterns at rest for its roots.
type basin struct {
	roots []*node
	nodes []*node // by depth, the roots first
}

// basinsOf returns the cycles, largest basin first, and the starts that rest.
func basinsOf(set stateSet) (cycles []basin, resting basin) {
	nodes := map[int]*node{}
	for _, i := range set.chosen {
		nodes[i] = &node{pattern: set.Start(i), label: set.label(i, 24), depth: set.Transient(i)}
	}
	var periodic, atRest []*node
	for _, i := range set.chosen {
		n := nodes[i]
		next, exists := set.Next(i)
		if !exists {
			atRest = append(atRest, n)
			continue
		}
		n.next = nodes[next]
		if n.depth == 0 {
			periodic = append(periodic, n)
		} else {
			n.next.before = append(n.next.before, n)
		}
	}
	// The greatest patterns come first, so that each cycle is met at the pattern that names it.
	slices.SortFunc(periodic, func(a, b *node) int { return slices.Compare(b.pattern.Cups(), a.pattern.Cups()) })
	for _, name := range periodic {
		if name.size > 0 { // newBasin has measured its cycle already
			continue
		}
		cycle := []*node{name}
		for n := name.next; n != name; n = n.next {
			cycle = append(cycle, n)
		}
		cycles = append(cycles, newBasin(cycle))
	}
	slices.SortStableFunc(cycles, func(a, b basin) int { return cmp.Compare(len(b.nodes), len(a.nodes)) })
	return cycles, newBasin(atRest)
}

// newBasin gathers and measures the trees of some roots.
func newBasin(roots []*node) basin {
	b := basin{roots: roots, nodes: slices.Clone(roots)}
	for done := 0; done < len(b.nodes); done++ {
		b.nodes = append(b.nodes, b.nodes[done].before...)
	}
	for _, n := range slices.Backward(b.nodes) {
		n.size++
		n.leaves = max(n.leaves, 1)
		if n.depth > 0 {
			n.next.size += n.size
			n.next.leaves += n.leaves
		}
	}
	return b
}

func (b basin) deepest() int { return b.nodes[len(b.nodes)-1].depth }

// radiusAt returns the distance of a depth from the middle. A longer cycle needs a wider circle.
func (b basin) radiusAt(depth int) float64 {
	if len(b.roots) == 1 {
		return float64(depth)
	}
	return float64(depth) + max(0.8, float64(b.deepest())*min(0.3, 0.04*float64(len(b.roots))))
}

// A wedge is the angles, seen from the middle, that are set aside for one tree.
type wedge struct{ from, width float64 }

func (w wedge) middle() float64 { return w.from + w.width/2 }

// next returns the wedge of that width that begins where w ends.
func (w wedge) next(width float64) wedge { return wedge{w.from + w.width, width} }

// around cuts w down to what lies within reach of an angle. An angle outside it leaves it whole.
func (w wedge) around(angle, reach float64) wedge {
	from, to := w.from, w.from+w.width
	if from <= angle && angle <= to {
		from = max(from, angle-reach)
		to = min(to, angle+reach)
	}
	return wedge{from, to - from}
}

// layOutRound shares the circle out among the trees, by their sizes.
func (b basin) layOutRound() {
	// A third of the circle is shared equally, so that the roots of small trees do not crowd together.
	bonus := float64(len(b.nodes)) / float64(2*len(b.roots))
	var w wedge
	for _, root := range b.roots {
		w = w.next(2 * math.Pi * (float64(root.size) + bonus) / (1.5 * float64(len(b.nodes))))
		root.angle, root.wedge = w.middle(), w
	}
	for level := b.roots; len(level) > 0; level = levelAbove(level) {
		b.placeLevel(level)
	}
}

// levelAbove returns the children of some nodes, in the order in which they are drawn.
func levelAbove(level []*node) (above []*node) {
	for _, n := range level {
		above = append(above, largestInMiddle(n.before)...)
	}
	return above
}

// placeLevel puts each node near the angle that it asks for, but keeps them in order and a
// little apart. So no edges cross, and no mark hides another.
func (b basin) placeLevel(level []*node) {
	radius := b.radiusAt(level[0].depth)
	leastGap := min(0.08/max(radius, 1), 1/float64(len(level))) // an angle
	for _, n := range level {
		n.x = n.angle / leastGap
	}
	pushApart(level)
	for _, n := range level {
		n.angle = n.x * leastGap
		n.x, n.y = -radius*math.Cos(n.angle), radius*math.Sin(n.angle)
		b.aimChildren(n)
	}
}

// mostSlant is how far an edge may run sideways, for each step outwards.
const mostSlant = 0.8

// mostTurn returns the greatest angle between a node at that radius and its children.
func mostTurn(radius float64) float64 {
	if radius == 0 {
		return math.Pi
	}
	return mostSlant / (radius + 0.5)
}

// aimChildren shares the wedge of n out by size, or as much of it as its tree can turn to: in a
// wider one the branches would all press against its sides. Each child asks for an angle as near
// the middle of its part as it may turn.
func (b basin) aimChildren(n *node) {
	const padding = 4 // added to each size, so that a small branch stands clear of a large one
	radius := b.radiusAt(n.depth)
	turn := mostTurn(radius)
	laterTurns := mostSlant * math.Log((b.radiusAt(b.deepest())+1)/(radius+1)) // about their sum, out to the rim
	whole := n.wedge.around(n.angle, turn+laterTurns)
	children := len(n.before)
	apart := turn / float64(children) // so that two that turn as far as they may do not coincide
	part := wedge{from: whole.from}
	for i, child := range largestInMiddle(n.before) {
		part = part.next(whole.width * float64(child.size+padding) / float64(n.size-1+padding*children))
		leftmost := n.angle - turn + apart*float64(i)
		rightmost := n.angle + turn - apart*float64(children-1-i)
		child.angle, child.wedge = min(max(part.middle(), leftmost), rightmost), part
	}
}

// layOutUpright stands the trees side by side on their roots, largest first.
func (b basin) layOutUpright() {
	var place func(n *node, left int)
	place = func(n *node, left int) {
		n.x, n.y = float64(left)+float64(n.leaves)/2, float64(n.depth)
		for _, child := range largestInMiddle(n.before) {
			place(child, left)
			left += child.leaves
		}
	}
	left := 0
	for _, n := range slices.SortedStableFunc(slices.Values(b.roots), largestFirst) {
		place(n, left)
		left += n.leaves
	}
}

// layOutLevels gives each depth of one tree a row, in which the nodes stand a unit apart or more.
// Each stands as nearly above its successor as its neighbours allow.
func (b basin) layOutLevels() {
	b.roots[0].x, b.roots[0].y = 0, 0
	for level := levelAbove(b.roots); len(level) > 0; level = levelAbove(level) {
		for _, n := range level {
			n.x, n.y = n.next.x, float64(n.depth)
		}
		pushApart(level)
	}
}

// pushApart spreads each crowd of nodes that are less than a unit apart round its own middle.
func pushApart(row []*node) {
	type crowd struct{ sum, count float64 } // the sum is of the places that its nodes ask for
	left := func(c crowd) float64 { return c.sum/c.count - (c.count-1)/2 }
	var crowds []crowd
	for _, n := range row {
		c := crowd{n.x, 1}
		for last := len(crowds) - 1; last >= 0 && left(crowds[last])+crowds[last].count > left(c); last-- {
			c = crowd{c.sum + crowds[last].sum, c.count + crowds[last].count}
			crowds = crowds[:last]
		}
		crowds = append(crowds, c)
	}
	for _, c := range crowds {
		for i := range int(c.count) {
			row[i].x = left(c) + float64(i)
		}
		row = row[int(c.count):]
	}
}

func largestFirst(a, b *node) int { return cmp.Compare(b.size, a.size) }

// largestInMiddle orders branches so that the main line of a tree runs straight.
func largestInMiddle(nodes []*node) (ordered []*node) {
	for i, n := range slices.SortedStableFunc(slices.Values(nodes), largestFirst) {
		if i%2 == 0 {
			ordered = slices.Insert(ordered, 0, n)
		} else {
			ordered = append(ordered, n)
		}
	}
	return ordered
}

// bounds returns the box round the nodes, and round a circle of some radius about the middle.
func (b basin) bounds(radius float64) vg.Rectangle {
	corner := vg.Point{X: vg.Length(radius), Y: vg.Length(radius)}
	box := vg.Rectangle{Min: corner.Scale(-1), Max: corner}
	for _, n := range b.nodes {
		box.Min = vg.Point{X: min(box.Min.X, vg.Length(n.x)), Y: min(box.Min.Y, vg.Length(n.y))}
		box.Max = vg.Point{X: max(box.Max.X, vg.Length(n.x)), Y: max(box.Max.Y, vg.Length(n.y))}
	}
	return box
}
