package plots

import (
	"cmp"
	"math"
	"slices"

	"example.org/owari/automaton"
)

// A node is a start, placed in polar coordinates round its cycle.
type node struct {
	pattern automaton.Pattern
	next    *node
	before  []*node // without the one on the cycle
	depth   int
	leaves  int
	angle   float64
}

// A basin is a cycle and the trees that hang from it.
type basin struct {
	cycle []*node
	nodes []*node // by depth, the cycle first
}

// basinsOf returns the state graph of n pebbles, laid out, greatest cycle first.
func basinsOf(b automaton.Board, n int) ([]basin, error) {
	starts, err := startsWithin(b, n, maxGraphStates)
	if err != nil {
		return nil, err
	}
	var all []*node
	byCups := map[string]*node{}
	for p := range starts {
		all = append(all, &node{pattern: p})
		byCups[p.String()] = all[len(all)-1]
	}
	for _, n := range all {
		n.next = byCups[n.pattern.Step().String()]
		if _, periodic := n.pattern.Group(); !periodic {
			n.next.before = append(n.next.before, n)
		}
	}
	var basins []basin
	for _, n := range all {
		if g, periodic := n.pattern.Group(); periodic && g == g.Name() {
			basins = append(basins, layOut(n, g.Period()))
		}
	}
	return basins, nil
}

// layOut gives each tree a wedge in proportion to its leaves, and each branch a
// part of its tree's wedge, so that no edges cross.
func layOut(first *node, period int) (b basin) {
	for n := first; len(b.cycle) < period; n = n.next {
		b.cycle = append(b.cycle, n)
	}
	b.nodes = slices.Clone(b.cycle)
	for i := 0; i < len(b.nodes); i++ {
		for _, child := range b.nodes[i].before {
			child.depth = b.nodes[i].depth + 1
			b.nodes = append(b.nodes, child)
		}
	}
	total := 0
	for _, n := range slices.Backward(b.nodes) {
		n.leaves = max(n.leaves, 1)
		if n.depth > 0 {
			n.next.leaves += n.leaves
		} else {
			total += n.leaves
		}
	}

	var place func(n *node, from, wedge float64)
	place = func(n *node, from, wedge float64) {
		n.angle = from + wedge/2
		for _, child := range centreHeavy(n.before) {
			part := wedge * float64(child.leaves) / float64(n.leaves)
			place(child, from, part)
			from += part
		}
	}
	// A small tree gets more than its share, to keep the cycle itself open.
	from, bonus := 0.0, float64(total)/float64(2*period)
	for _, n := range b.cycle {
		wedge := 2 * math.Pi * (float64(n.leaves) + bonus) / (1.5 * float64(total))
		place(n, from, wedge)
		from += wedge
	}
	return b
}

// centreHeavy orders branches with the largest in the middle, so that trunks run straight.
func centreHeavy(nodes []*node) (ordered []*node) {
	for i, n := range slices.SortedStableFunc(slices.Values(nodes), func(a, b *node) int { return cmp.Compare(b.leaves, a.leaves) }) {
		if i%2 == 0 {
			ordered = slices.Insert(ordered, 0, n)
		} else {
			ordered = append(ordered, n)
		}
	}
	return ordered
}

// point returns where a depth and an angle lie. The inner rings get more than their
// share of the radius, because they are the crowded ones.
func (b basin) point(depth, angle float64) (x, y float64) {
	if len(b.cycle) > 1 {
		depth++
	}
	sin, cos := math.Sincos(angle)
	radius := math.Pow(depth, 0.75)
	return -radius * cos, radius * sin
}

// bounds returns the box round the nodes and the cycle.
func (b basin) bounds() (left, bottom, right, top float64) {
	left, bottom, right, top = -1, -1, 1, 1
	for _, n := range b.nodes {
		x, y := b.point(float64(n.depth), n.angle)
		left = min(left, x)
		bottom = min(bottom, y)
		right = max(right, x)
		top = max(top, y)
	}
	return left, bottom, right, top
}
