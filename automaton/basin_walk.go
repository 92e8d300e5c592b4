package automaton

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"example.org/owari/automaton/internal/plain"
)

// A BasinSurvey asks about the starts that end in the same cycle as one pattern. It walks back from
// that cycle through the predecessors, depth first. So it meets no other start, and keeps
// only the branches that it has yet to take.
type BasinSurvey struct {
	Pattern Pattern
	Sorted  bool // as in a [Survey]
}

// Distribution returns the distribution of a measure in the basin. It reports the starts visited,
// with their total if that can be counted beforehand. A basin that would take days is refused at once.
func (s BasinSurvey) Distribution(ctx context.Context, by Measure, progress Progress) (Distribution, error) {
	if err := by.check(); err != nil {
		return Distribution{}, err
	}
	orbit, err := s.orbit(ctx, progress)
	if err != nil {
		return Distribution{}, err
	}
	tree := basinTree{orbit: orbit, sorted: s.Sorted}
	size, err := tree.checkedSize(ctx, progress)
	if err != nil {
		return Distribution{}, err
	}
	walk := basinWalk{basinTree: tree, by: by, meter: workMeter{ctx: ctx, progress: progress, total: size}}
	for root := range tree.roots {
		if err := walk.visit(root); err != nil {
			return Distribution{}, err
		}
	}
	p := s.Pattern
	return Distribution{Board: p.board, Sorted: s.Sorted, Pebbles: p.pebbles, By: by, Tallies: talliesOf(walk.starts), Cycle: orbit.Cycle}, nil
}

// orbit finds the cycle, if the basin can be counted.
func (s BasinSurvey) orbit(ctx context.Context, progress Progress) (Orbit, error) {
	p := s.Pattern
	survey := Survey{Board: p.board, From: p.pebbles, To: p.pebbles, Sorted: s.Sorted}
	if err := cmp.Or(p.board.CheckStateGraph(), survey.check()); err != nil {
		return Orbit{}, err
	}
	switch orbit, err := p.Orbit(ctx, func(_, _ int64) { progress.report(0, 0) }); { // no start has been visited yet
	case err != nil:
		return Orbit{}, err
	case orbit.Fate == FateRest:
		return Orbit{}, fmt.Errorf("%s comes to rest, so it is in no basin: choose a pattern that never ends", p.Caption(40))
	case orbit.Fate == FateUnknown:
		return Orbit{}, fmt.Errorf("the cycle of %s is out of reach: choose a smaller pattern", p.Caption(40))
	default:
		return orbit, nil
	}
}

// A basinTree is a cycle, with the starts that lead to it as branches.
type basinTree struct {
	orbit  Orbit
	sorted bool
}

// A basinNode is a start in a basinTree.
type basinNode struct {
	pattern   Pattern
	onCycle   Pattern // the pattern before it on the cycle, which is no branch; the zero Pattern off the cycle
	transient int
}

func (n basinNode) isRoot() bool { return n.onCycle.pebbles > 0 }

// roots yields the patterns of the cycle.
func (t basinTree) roots(yield func(basinNode) bool) {
	before := t.orbit.Cycle
	for range t.orbit.Period {
		root := basinNode{pattern: before.Step(), onCycle: before}
		if !yield(root) {
			return
		}
		before = root.pattern
	}
}

// branches returns the starts off the cycle that one sowing turns into n.
func (t basinTree) branches(n basinNode) iter.Seq[Predecessor] {
	predecessors := n.pattern.Predecessors
	if t.sorted {
		predecessors = n.pattern.SortedPredecessors
	}
	return func(yield func(Predecessor) bool) {
		for before := range predecessors() {
			isStart := before.gapless || n.pattern.board.IsRing()
			isOnCycle := n.isRoot() && before.is(n.onCycle)
			if isStart && !isOnCycle && !yield(before) {
				return
			}
		}
	}
}

// A basinWalk counts the starts of a tree by their value of a measure.
type basinWalk struct {
	basinTree
	by      Measure
	starts  []int64 // the number of starts with each value
	visited int64
	meter   workMeter
	waiting []basinNode // the branches that are yet to be taken, the next one last
}

// visit counts a root and all the starts that lead to it. It keeps no start that it has counted,
// so a long chain takes no memory.
func (w *basinWalk) visit(root basinNode) error {
	w.waiting = append(w.waiting, root)
	for len(w.waiting) > 0 {
		last := len(w.waiting) - 1
		n := w.waiting[last]
		w.waiting = slices.Delete(w.waiting, last, last+1)
		if err := w.visitOne(n); err != nil {
			return err
		}
	}
	return nil
}

// visitOne counts n, and leaves its branches waiting. On the plain line it counts the branches too.
func (w *basinWalk) visitOne(n basinNode) error {
	if !n.isRoot() && n.pattern.board == (Board{}) {
		onLine := plain.BasinWalk{
			Sorted: w.sorted,
			Enter:  func(cups int) error { return w.meter.count(cups, w.visited) },
			Count:  w.tally,
		}
		return onLine.From(n.pattern.cups, n.pattern.pebbles, n.transient)
	}
	first := len(w.waiting)
	for before := range w.branches(n) {
		w.waiting = append(w.waiting, basinNode{pattern: before.Pattern(), transient: n.transient + 1})
	}
	branches := w.waiting[first:]
	slices.Reverse(branches) // the smallest hand goes first: its branch soon ends, so few others wait meanwhile
	predecessors := len(branches)
	if n.isRoot() {
		predecessors++
	}
	w.tally(n.transient, predecessors)
	return w.meter.count(n.pattern.Len()*(1+predecessors), w.visited)
}

// tally counts one start.
func (w *basinWalk) tally(transient, predecessors int) {
	value := transient
	if w.by == ByPredecessors {
		value = predecessors
	}
	w.starts = countedIn(w.starts, value)
	w.visited++
}
