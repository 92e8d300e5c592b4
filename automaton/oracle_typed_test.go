package automaton

import (
	"fmt"
	"slices"
	"strings"
)

// This model of the typed rules shares no code with the package. It makes every pass over every cup,
// keeps them all, and then applies the definitions.

// A modelRule is the two sets, as they are typed.
type modelRule struct{ scoops, takes [11]bool }

func readModelRule(text string) (r modelRule) {
	set := &r.scoops
	for i, letter := range text {
		switch letter {
		case 'S', '/':
		case 'T':
			set = &r.takes
		case '+':
			for count := int(text[i-1] - '0'); count < len(set); count++ {
				set[count] = true
			}
		default:
			set[letter-'0'] = true
		}
	}
	return r
}

// A modelRow is the cups from the first full one to the last, and the place of the first.
type modelRow struct {
	cups []int
	rear int64
}

// pass returns the next row, and for each number of pebbles whether the pass has a cut after so many.
func (r modelRule) pass(row modelRow, pebbles int) (modelRow, []bool) {
	ground, cuts := slices.Clone(row.cups), make([]bool, pebbles)
	hand, behind := 0, 0
	for i := 0; i < len(ground) || hand > 0; i++ {
		if i == len(ground) {
			ground = append(ground, 0)
		}
		held := ground[i]
		if held > 0 && hand == 0 {
			cuts[behind] = true
		}
		behind += held
		switch count := min(held, 10); {
		case hand == 0 && r.scoops[count], hand > 0 && r.takes[count]:
			hand, ground[i] = hand+held, 0
		case hand > 0:
			hand, ground[i] = hand-1, held+1
		}
	}
	cups, moved := fromTheRear(ground)
	return modelRow{cups, row.rear + moved}, cuts
}

// piece returns the cups that hold the pebbles after the first so many, up to a later number.
func (row modelRow) piece(from, to int) modelRow {
	first, end, behind := 0, 0, 0
	for ; behind < to; end++ {
		if behind <= from {
			first = end
		}
		behind += row.cups[end]
	}
	return modelRow{row.cups[first:end], row.rear + int64(first)}
}

type modelGroup struct {
	from, to, period int
	shift            int64
	name             []int
}

// A modelFate is the groups of a row, and the row at the pass when it has settled.
type modelFate struct {
	groups    []modelGroup
	transient int
	settled   modelRow
}

func (f modelFate) parts() bool {
	rear, front := f.groups[0], f.groups[len(f.groups)-1]
	return rear.shift*int64(front.period) != front.shift*int64(rear.period)
}

// fate makes twice as many passes each time, until their second half proves that the row has settled.
func (r modelRule) fate(start []int, mostPasses int) (f modelFate, isKnown bool) {
	pebbles := 0
	for _, held := range start {
		pebbles += held
	}
	rows := []modelRow{{cups: withoutEmptyEnd(start)}}
	heldFrom := make([]int, pebbles) // for each cut, the pass after its last failure
	for half := 4; 2*half <= mostPasses; half *= 2 {
		for len(rows) <= 2*half {
			next, cuts := r.pass(rows[len(rows)-1], pebbles)
			for behind, holds := range cuts {
				if !holds {
					heldFrom[behind] = len(rows)
				}
			}
			rows = append(rows, next)
		}
		if f.groups = provedGroups(rows[half:], heldFrom, half); f.groups == nil {
			continue
		}
		for _, g := range f.groups {
			f.transient = max(f.transient, heldFrom[g.from])
		}
		for _, g := range f.groups {
			for !slices.Equal(rows[f.transient].piece(g.from, g.to).cups, rows[f.transient+g.period].piece(g.from, g.to).cups) {
				f.transient++
			}
		}
		f.settled = rows[f.transient]
		return f, true
	}
	return f, false
}

// provedGroups returns the pieces between the cuts that hold in all the rows, if each recurs, none is faster
// than the one ahead, and the rows cover the joint period of each two neighbours.
func provedGroups(rows []modelRow, heldFrom []int, firstPass int) (groups []modelGroup) {
	from := 0
	for to := 1; to <= len(heldFrom); to++ {
		if to < len(heldFrom) && heldFrom[to] > firstPass {
			continue
		}
		first := rows[0].piece(from, to)
		g := modelGroup{from: from, to: to, name: first.cups}
		for period := 1; g.period == 0; period++ {
			if period == len(rows) {
				return nil
			}
			later := rows[period].piece(from, to)
			if slices.Equal(later.cups, first.cups) {
				g.period, g.shift = period, later.rear-first.rear
			} else if slices.Compare(later.cups, g.name) > 0 {
				g.name = later.cups
			}
		}
		if len(groups) > 0 {
			behind := groups[len(groups)-1]
			if behind.shift*int64(g.period) > g.shift*int64(behind.period) || jointPeriodByHand(behind.period, g.period) >= len(rows) {
				return nil
			}
		}
		groups, from = append(groups, g), to
	}
	return groups
}

func jointPeriodByHand(a, b int) int {
	joint := a
	for joint%b != 0 {
		joint += a
	}
	return joint
}

// tell writes a fate as tellOrbit does. If all speeds are equal, it goes round the whole cycle to find its name.
func (r modelRule) tell(f modelFate) string {
	var groups strings.Builder
	period := 1
	for _, g := range f.groups {
		fmt.Fprint(&groups, g.to-g.from, g.period, g.shift, g.name)
		period = jointPeriodByHand(period, g.period)
	}
	if f.parts() {
		return fmt.Sprintln("apart", f.transient, 0, 0, f.settled.cups, groups.String())
	}
	row, name := f.settled, f.settled.cups
	for range period {
		if row, _ = r.pass(row, f.groups[len(f.groups)-1].to); slices.Compare(row.cups, name) > 0 {
			name = row.cups
		}
	}
	return fmt.Sprintln("cycle", f.transient, period, row.rear-f.settled.rear, name, groups.String())
}

// partingByModel returns the orbit of a pattern under a typed rule, without its groups, if they part.
func partingByModel(p Pattern) (o Orbit, parts bool) {
	if p.board.Motion() != TypedPasses {
		return o, false
	}
	f, _ := readModelRule(p.board.facts().name).fate(p.Cups(), 1<<20)
	o = Orbit{Start: p, Fate: FateApart, Transient: int64(f.transient), Cycle: must(New(p.board, f.settled.cups...))}
	return o, f.parts()
}

// tellOrbit writes all that an orbit of passes has.
func tellOrbit(o Orbit) string {
	var groups strings.Builder
	for _, g := range o.FinalGroups {
		fmt.Fprint(&groups, g.Pebbles, g.Period, g.Shift, g.Cycle.Cups())
	}
	return fmt.Sprintln(o.Fate, o.Transient, o.Period, o.Shift, o.Cycle.Cups(), groups.String())
}
