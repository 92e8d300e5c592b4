package automaton

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.org/owari/automaton/internal/necklace"
)

// FirstCycle returns the greatest name among the cycles of n pebbles: the
// marching group with its extras in the rear cups. It has the longest period.
func FirstCycle(b Board, n int) (Group, error) {
	if err := checkPebbles(n, MaxLawPebbles); err != nil {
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
		for g, more := first, true; more && yield(g); {
			g.extras, more = g.extras.Lesser()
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
		if !slices.Contains(first.periods(), period) {
			return
		}
		for g, more := first.edge(period, forward), true; more && yield(g); {
			g, more = g.within(forward)
		}
	}, nil
}

// Next returns the name of the cycle after that of g, among those with as many
// pebbles: by period, and within a period greatest first. The last is followed
// by the first.
func (g Group) Next() Group { return g.neighbour(forward) }

// Previous undoes [Group.Next].
func (g Group) Previous() Group { return g.neighbour(backward) }

// A direction is a way through the cycles of one pebble count.
type direction struct {
	shift int                                  // from one period to the next
	first func(length, ones int) necklace.Word // where a period begins
	step  func(necklace.Word) (necklace.Word, bool)
}

var (
	forward  = direction{+1, necklace.Greatest, necklace.Word.Lesser}
	backward = direction{-1, necklace.Least, necklace.Word.Greater}
)

func (g Group) neighbour(d direction) Group {
	if g.Period() <= 1 {
		return g
	}
	if next, ok := g.Name().within(d); ok {
		return next
	}
	periods := g.periods()
	at := slices.Index(periods, g.Period()) + d.shift
	return g.edge(periods[(at+len(periods))%len(periods)], d)
}

func (g Group) periods() []int { return necklace.Periods(g.Slots(), g.Filled()) }

// edge returns the first cycle that d meets among those of a period.
func (g Group) edge(period int, d direction) Group {
	unit := d.first(period, g.Filled()/(g.Slots()/period))
	for unit.Period() != period {
		unit, _ = d.step(unit)
	}
	return g.repeating(unit)
}

// within returns the next cycle with the period of g, which is a name.
func (g Group) within(d direction) (Group, bool) {
	for unit, more := d.step(g.extras[:g.Period()]); more; unit, more = d.step(unit) {
		if unit.Period() == len(unit) {
			return g.repeating(unit), true
		}
	}
	return Group{}, false
}

func (g Group) repeating(unit necklace.Word) Group {
	g.extras = necklace.Word(strings.Repeat(string(unit), g.Slots()/len(unit)))
	return g
}
