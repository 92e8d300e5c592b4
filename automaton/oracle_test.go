package automaton

import (
	"fmt"
	"slices"
)

// The oracles share no code with the package: they drop each pebble by hand, and
// find a cycle by remembering every pattern.

func dropEach(b Board, cups []int) []int {
	cups = slices.Clone(cups)
	hand := cups[0]
	cups[0] = 0
	for at := 0; hand > 0; {
		at++
		if b.IsRing() {
			at %= b.cups
		} else if at == len(cups) {
			cups = append(cups, 0)
		}
		if at != 0 || !b.skip {
			cups[at]++
			hand--
		}
	}
	if b.IsRing() {
		return append(cups[1:], cups[0])
	}
	return cups[1:]
}

func rememberAll(b Board, cups []int) (transient, period int64, name []int) {
	var trail [][]int
	for seen := map[string]int{}; ; cups = dropEach(b, cups) {
		if first, again := seen[fmt.Sprint(cups)]; again {
			return int64(first), int64(len(trail) - first), slices.MaxFunc(trail[first:], slices.Compare)
		}
		seen[fmt.Sprint(cups)], trail = len(trail), append(trail, cups)
	}
}

// everyStart lists the starts of n pebbles, greatest first.
func everyStart(b Board, n int) [][]int {
	var all [][]int
	var fill func(cups []int, left int)
	fill = func(cups []int, left int) {
		if left == 0 {
			all = append(all, slices.Concat(cups, make([]int, max(b.cups-len(cups), 0))))
			return
		}
		for c := left; c >= 0 && (!b.IsRing() || len(cups) < b.cups); c-- {
			if c > 0 || b.IsRing() && len(cups) > 0 {
				fill(append(cups, c), left-c)
			}
		}
	}
	fill(nil, n)
	return all
}

// stepByStep finds an orbit by remembering every moment.
func stepByStep(p Pattern) Orbit {
	if o, parts := partingByModel(p); parts {
		return o
	}
	var trail []Moment
	seen := map[string]int{}
	for m := (Moment{Pattern: p}); ; m = m.Next() {
		if m.Pattern.IsAtRest() {
			return Orbit{Start: p, Fate: FateRest, Transient: m.Step, Cycle: m.Pattern}
		}
		if p.board == boxBallLine && areApart(m.Pattern.Cups()) && !m.Pattern.Step().Equal(m.Pattern) {
			return Orbit{Start: p, Fate: FateApart, Transient: m.Step, Cycle: m.Pattern}
		}
		if entry, again := seen[m.Pattern.String()]; again {
			name := slices.MaxFunc(trail[entry:], func(a, b Moment) int { return slices.Compare(a.Pattern.cups, b.Pattern.cups) })
			shift := int64(trail[entry].CupAt(m.Rear))
			return Orbit{Start: p, Transient: int64(entry), Period: m.Step - int64(entry), Cycle: name.Pattern, Shift: shift}
		}
		seen[m.Pattern.String()] = len(trail)
		trail = append(trail, m)
	}
}
