package automaton

import (
	"fmt"
	"strings"

	"example.org/owari/automaton/internal/necklace"
)

// A Group is an augmented marching group: the marching group of some order,
// with a slot for one extra pebble in each cup of the next layer. On the line
// those are its own cups and the empty cup ahead.
//
// These are exactly the periodic patterns (docs/mathematics.md has the proof).
// A sowing leaves the marching group as it is and rotates the extras by one
// place. Groups can be compared with ==.
type Group struct {
	board  Board
	order  int
	extras necklace.Word
}

// Marching returns the marching group of that order, k ... 2 1 on the line,
// with all its slots empty.
func Marching(b Board, order int) (Group, error) {
	switch {
	case !b.HasLaw():
		return Group{}, b.checkLaw()
	case order < 1:
		return Group{}, fmt.Errorf("a marching group has order 1 or more, not %d", order)
	case order > MaxLawPebbles || b.marchingPebbles(order) > MaxLawPebbles:
		return Group{}, tooMany("pebbles", MaxLawPebbles)
	}
	return Group{b, order, necklace.Word(strings.Repeat("0", b.layerLen(order)))}, nil
}

// Group reports whether p is an augmented marching group, and returns it with the
// highest order that fits, so never with every slot filled. On a board without the
// law no pattern is one.
func (p Pattern) Group() (Group, bool) {
	law, lawful := p.board.sowing().(lawfulRule)
	if !lawful {
		return Group{}, false
	}
	return law.group(p)
}

// Pattern returns the cups of g.
func (g Group) Pattern() Pattern {
	cups := make([]int32, min(g.order+1, g.board.lap()))
	for i := range cups {
		cups[i] = int32(g.board.marchingCup(g.order, i))
		if g.HasExtra(i) {
			cups[i]++
		}
	}
	return Pattern{g.board, trimEnd(cups), g.Pebbles()}
}

// Order returns the number of whole layers under the extras.
func (g Group) Order() int { return g.order }

// Pebbles returns the number of pebbles, extras included.
func (g Group) Pebbles() int { return int(g.board.marchingPebbles(g.order)) + g.Filled() }

// Slots returns the number of cups, from the rear on, that may hold an extra.
func (g Group) Slots() int { return len(g.extras) }

// Filled returns the number of extras.
func (g Group) Filled() int { return g.extras.Ones() }

// HasExtra reports whether cup i holds an extra.
func (g Group) HasExtra(i int) bool { return i >= 0 && i < len(g.extras) && g.extras[i] == '1' }

// HasExtraDuring is HasExtra for a moment of the sowing of g. The extra of the rear
// cup is the last pebble to leave the hand.
func (g Group) HasExtraDuring(s Sowing, i int) bool {
	staysPut := i > 0 && g.HasExtra(i)
	hasJustFallen := g.HasExtra(0) && s.Hand() == 0 && i == s.At()
	return staysPut || hasJustFallen
}

// Toggle returns g with the extra of slot i added or taken away, and g itself
// if there is no such slot.
func (g Group) Toggle(i int) Group {
	switch {
	case i < 0 || i >= g.Slots():
		return g
	case g.HasExtra(i):
		return g.with(g.extras[:i] + "0" + g.extras[i+1:])
	}
	return g.with(g.extras[:i] + "1" + g.extras[i+1:])
}

func (g Group) with(extras necklace.Word) Group { return Group{g.board, g.order, extras} }

// Word returns the extras as 0s and 1s, a digit for each slot.
func (g Group) Word() string { return string(g.extras) }

// Period returns the sowings after which g recurs: the length of the shortest
// unit that its extras repeat.
func (g Group) Period() int { return g.extras.Period() }

// Name returns the greatest group on the cycle of g, by which that cycle is known.
func (g Group) Name() Group { return g.with(g.extras.GreatestRotation()) }

// Orbit returns the orbit that starts at g, without any sowing.
func (g Group) Orbit() Orbit {
	period := int64(g.Period())
	o := Orbit{Start: g.Pattern(), Period: period, Shift: g.board.place(period)}
	o.Cycle = o.Start
	if name := g.Name(); name != g {
		o.Cycle = name.Pattern()
	}
	return o
}
