package plots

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
	before  []*node // without the one on the cycle
	depth   int
	size    int // of its tree, itself included
	leaves  int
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
		nodes[i] = &node{pattern: set.Start(i), label: set.Start(i).Abridged(24), depth: set.Transient(i)}
	}
	var periodic, atRest []*node
	for _, i := range set.chosen {
		n := nodes[i]
		next, exists := set.Next(i)
		switch {
		case !exists:
			atRest = append(atRest, n)
		case n.depth == 0:
			n.next = nodes[next]
			periodic = append(periodic, n)
		default:
			n.next = nodes[next]
			n.next.before = append(n.next.before, n)
		}
	}
	// The first of each cycle to be met is then its name.
	slices.SortFunc(periodic, func(a, b *node) int { return slices.Compare(b.pattern.Cups(), a.pattern.Cups()) })
	for _, name := range periodic {
		if name.size > 0 {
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

// layOutRound gives each tree a wedge by its size, and each branch a part of its tree's
// wedge. A node goes to the middle of its own, unless that is so far round from its
// successor that the edge would run sideways.
func (b basin) layOutRound() {
	const elbowRoom = 4   // in starts, so that a twig stands clear of the trunk
	const mostSlant = 0.8 // sideways, for each step outwards
	var place func(n *node, angle, from, wedge float64)
	place = func(n *node, angle, from, wedge float64) {
		radius := b.radiusAt(n.depth)
		n.x, n.y = -radius*math.Cos(angle), radius*math.Sin(angle)
		turn := math.Pi
		if radius > 0 {
			turn = mostSlant / (radius + 0.5)
		}
		// The wedge shrinks to what the tree can reach, so that its twigs do not all press against one edge.
		reach := turn + mostSlant*math.Log((b.radiusAt(b.deepest())+1)/(radius+1))
		low, high := min(max(from, angle-reach), angle), max(min(from+wedge, angle+reach), angle)
		if from > angle || from+wedge < angle {
			low, high = from, from+wedge
		}
		from, wedge = low, high-low
		apart := turn / float64(len(n.before)) // so that siblings who both turn as far as they may do not coincide
		for i, child := range centreHeavy(n.before) {
			leftmost, rightmost := angle-turn+apart*float64(i), angle+turn-apart*float64(len(n.before)-1-i)
			part := wedge * float64(child.size+elbowRoom) / float64(n.size-1+elbowRoom*len(n.before))
			place(child, min(max(from+part/2, leftmost), rightmost), from, part)
			from += part
		}
	}
	// A small tree gets more than its share, to keep the cycle itself open.
	bonus := float64(len(b.nodes)) / float64(2*len(b.roots))
	from := 0.0
	for _, n := range b.roots {
		wedge := 2 * math.Pi * (float64(n.size) + bonus) / (1.5 * float64(len(b.nodes)))
		place(n, from+wedge/2, from, wedge)
		from += wedge
	}
}

// layOutUpright stands the trees side by side on their roots, largest first.
func (b basin) layOutUpright() {
	var place func(n *node, left int)
	place = func(n *node, left int) {
		n.x, n.y = float64(left)+float64(n.leaves)/2, float64(n.depth)
		for _, child := range centreHeavy(n.before) {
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
	for level := b.roots; len(level) > 0; {
		var above []*node
		for _, n := range level {
			for _, child := range centreHeavy(n.before) {
				child.x, child.y = n.x, float64(child.depth)
				above = append(above, child)
			}
		}
		pushApart(above)
		level = above
	}
}

// pushApart spreads each crowd of nodes that are less than a unit apart round its own middle.
func pushApart(row []*node) {
	type crowd struct{ sum, count float64 } // of the places that its nodes ask for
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

// centreHeavy orders branches with the largest in the middle, so that trunks run straight.
func centreHeavy(nodes []*node) (ordered []*node) {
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
