package automaton

import (
	"cmp"
	"fmt"
	"iter"

	"example.org/owari/automaton/internal/necklace"
)

// FirstCycle returns the greatest name among the cycles of n pebbles: the
// marching group with its extras in the rear cups. It has the longest period.
func FirstCycle(b Board, n int) (Group, error) {
	if err := cmp.Or(b.checkLaw(), checkPebbles(n, MaxLawPebbles)); err != nil {
		return Group{}, err
	}
	order, extras := b.layers(n)
	return Group{b, order, necklace.Greatest(b.layerLen(order), extras)}, nil
}

// Cycles returns the name of every cycle of n pebbles, greatest first. They are
// made one at a time, for there can be astronomically many.
func Cycles(b Board, n int) (iter.Seq[Group], error) {
	first, err := FirstCycle(b, n)
	if err != nil {
		return nil, err
	}
	return func(yield func(Group) bool) {
		extras, more := first.extras, true
		for more && yield(first.with(extras)) {
			extras, more = extras.Lesser()
		}
	}, nil
}

// CyclesOfPeriod is [Cycles] for one period. There are none if [Periods] does
// not list it.
func CyclesOfPeriod(b Board, n, period int) (iter.Seq[Group], error) {
	first, err := FirstCycle(b, n)
	if err != nil {
		return nil, err
	}
	if period < 1 {
		return nil, fmt.Errorf("a period is 1 or more, not %d", period)
	}
	return func(yield func(Group) bool) {
		for extras := range necklace.OfPeriod(first.Slots(), first.Filled(), period) {
			if !yield(first.with(extras)) {
				return
			}
		}
	}, nil
}

// Next returns the name of the cycle after that of g, among those with as many
// pebbles: by period, and within a period greatest first. The last is followed
// by the first.
func (g Group) Next() Group { return g.with(necklace.Forward.Neighbour(g.extras)) }

// Previous undoes [Group.Next].
func (g Group) Previous() Group { return g.with(necklace.Backward.Neighbour(g.extras)) }
