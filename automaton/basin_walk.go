package automaton

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.org/owari/automaton/internal/numbers"
)

// maxBasinStarts is about the size of the largest basin that is walked, which takes a day or more.
const maxBasinStarts = 1_000_000_000_000

// A BasinSurvey asks about the starts that end in the same cycle as one pattern. It walks back from
// that cycle through the predecessors, depth first. So it meets no other start, and its memory
// grows only with the longest transient.
type BasinSurvey struct {
	Pattern Pattern
	Sorted  bool // as in a [Survey]
}

// Distribution returns the distribution of a measure in the basin. It reports the starts visited,
// of an estimated total, and fails at once if that is past 10^12.
func (s BasinSurvey) Distribution(ctx context.Context, by Measure, progress Progress) (Distribution, error) {
	if err := by.check(); err != nil {
		return Distribution{}, err
	}
	orbit, err := s.orbit(ctx, progress)
	if err != nil {
		return Distribution{}, err
	}
	tree := basinTree{orbit: orbit, sorted: s.Sorted}
	estimate, err := tree.estimateStarts(ctx, progress)
	if err != nil {
		return Distribution{}, err
	}
	if estimate > maxBasinStarts {
		return Distribution{}, fmt.Errorf("the basin of %s seems to have more than %s starts, which would take days at the least: choose a smaller one",
			orbit.Cycle.Caption(40), numbers.Limit(maxBasinStarts))
	}
	walk := basinWalk{basinTree: tree, by: by, estimate: int64(estimate), progress: progress}
	for root := range tree.roots {
		if err := walk.visit(ctx, root, 0); err != nil {
			return Distribution{}, err
		}
	}
	p := s.Pattern
	return Distribution{Board: p.board, Sorted: s.Sorted, Pebbles: p.pebbles, By: by, Tallies: talliesOf(walk.starts), Cycle: orbit.Cycle}, nil
}

// orbit finds the cycle, if the basin can be counted.
func (s BasinSurvey) orbit(ctx context.Context, progress Progress) (Orbit, error) {
	p := s.Pattern
	if err := (Survey{Board: p.board, From: p.pebbles, To: p.pebbles, Sorted: s.Sorted}).check(); err != nil {
		return Orbit{}, err
	}
	switch orbit, err := p.Orbit(ctx, progress); {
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
	pattern Pattern
	onCycle Pattern // its predecessor there, which is no branch; the zero Pattern if it is off the cycle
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
			isOnCycle := n.isRoot() && before.Pattern().Equal(n.onCycle)
			if isStart && !isOnCycle && !yield(before) {
				return
			}
		}
	}
}

// A basinWalk counts the starts of a tree by their value of a measure.
type basinWalk struct {
	basinTree
	by                Measure
	starts            []int64 // by value
	visited, estimate int64
	progress          Progress
}

// visit counts n and all the starts that lead to it.
func (w *basinWalk) visit(ctx context.Context, n basinNode, transient int) error {
	predecessors := 0
	if n.isRoot() {
		predecessors++
	} else if n.pattern.board == (Board{}) {
		return w.visitOnLine(ctx, frontFirst(n.pattern), transient)
	}
	for before := range w.branches(n) {
		predecessors++
		if err := w.visit(ctx, basinNode{pattern: before.Pattern()}, transient+1); err != nil {
			return err
		}
	}
	return w.count(ctx, transient, predecessors)
}

// frontFirst returns the cups of p backwards, with room to append a cup for each sowing that can be undone.
func frontFirst(p Pattern) []int32 {
	row := slices.Grow(slices.Clone(p.cups), p.pebbles)
	slices.Reverse(row)
	return row
}

// visitOnLine is visit for the plain line, where all the starts share one row. It takes the pebbles of a sowing
// back one by one, appends the hand as a new rear cup, and at last leaves the row as it was.
func (w *basinWalk) visitOnLine(ctx context.Context, row []int32, transient int) error {
	rear := len(row) - 1
	predecessors, emptied := 0, 0
	for last := rear; last >= 0; last-- {
		hand := int32(len(row) - last)
		row[last]--
		if row[last] == 0 {
			emptied++
		}
		if w.sorted && (hand < row[rear] || last > 0 && row[last] < row[last-1]) {
			continue
		}
		// Without gaps, the emptied cups are all at the front.
		if emptied > 0 && (last > 0 || slices.Max(row[:emptied]) > 0) {
			continue
		}
		predecessors++
		if err := w.visitOnLine(ctx, append(row[emptied:], hand), transient+1); err != nil {
			return err
		}
	}
	for i := range row {
		row[i]++
	}
	return w.count(ctx, transient, predecessors)
}

func (w *basinWalk) count(ctx context.Context, transient, predecessors int) error {
	value := transient
	if w.by == ByPredecessors {
		value = predecessors
	}
	w.starts = countedIn(w.starts, value)
	return w.reportNowAndThen(ctx)
}

func (w *basinWalk) reportNowAndThen(ctx context.Context) error {
	const startsPerReport = 1 << 10
	w.visited++
	if w.visited%startsPerReport != 0 {
		return nil
	}
	if w.visited >= w.estimate {
		w.estimate = 0 // it was too low, so the total is unknown
	}
	w.progress.report(w.visited, w.estimate)
	return ctx.Err()
}
