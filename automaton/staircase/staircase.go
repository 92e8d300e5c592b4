// Package staircase sets a pattern against the marching group that its pebbles will make. Every
// picture of cups takes its marks from here.
//
// The pebble at height y in cup i, both counted from 0, lies in layer i + y + 1. Layer j has j places, and the
// marching group of order k fills the layers 1 to k. Let k be the greatest order that the pebbles reach. Then
// a hole is an empty place in the layers 1 to k, an extra is a pebble in layer k + 1, and a stray is a
// pebble in any higher layer.
//
// A sowing turns each layer by one place, and then pebbles fall. So neither holes nor strays ever
// grow in number, and the cycle begins just when both are gone (docs/mathematics.md has the proof).
// That holds on the plain line. On a ring only the extras of a pattern on its cycle are marked.
package staircase

import "example.org/owari/automaton"

// A Mark is what is in one place of a cup. Where one mark has to stand for several, it is the greatest.
type Mark uint8

// The marks.
const (
	Empty Mark = iota
	Plain      // a pebble of the marching group, or one that is not told apart
	Extra
	Stray
	Hole
)

// A Pile is the places of a cup, or of the hand. From the bottom it has its plain pebbles, and then
// either holes, or an extra and strays. Beyond the staircase a cup has strays alone.
type Pile struct {
	Plain, Holes int
	HasExtra     bool
	Strays       int
}

// Pebbles returns those of the pile.
func (p Pile) Pebbles() int { return p.Height() - p.Holes }

// Height returns the pebbles and the holes.
func (p Pile) Height() int {
	height := p.Plain + p.Holes + p.Strays
	if p.HasExtra {
		height++
	}
	return height
}

// At returns the mark at a height, counted from 0.
func (p Pile) At(height int) Mark {
	switch {
	case height >= p.Height():
		return Empty
	case height < p.Plain:
		return Plain
	case p.Holes > 0:
		return Hole
	case height == p.Plain && p.HasExtra:
		return Extra
	}
	return Stray
}

// Top returns the mark at the top of the pile, which stands for all of it.
func (p Pile) Top() Mark { return p.At(max(p.Height()-1, 0)) }

// Marks tell the piles of a pattern. The zero Marks mark nothing, as a quiz needs.
type Marks struct {
	order, pebbles int             // on the plain line
	group          automaton.Group // elsewhere
}

// Of returns the marks of a pattern. On the plain line they hold for its whole run, also if only its first cups are known.
func Of(p automaton.Pattern) Marks {
	if p.Board() != (automaton.Board{}) {
		group, _ := p.Group()
		return Marks{group: group}
	}
	order := 0
	for triangle(order+1) <= p.Pebbles() {
		order++
	}
	return Marks{order: order, pebbles: p.Pebbles()}
}

// OfGroup returns the marks of a group as it is, also with every slot filled.
func OfGroup(g automaton.Group) Marks { return Marks{group: g} }

// Unless returns m, or in a quiz the zero Marks.
func (m Marks) Unless(quiz bool) Marks {
	if quiz {
		return Marks{}
	}
	return m
}

func triangle(order int) int { return order * (order + 1) / 2 }

// HasStaircase reports whether m tells holes and strays.
func (m Marks) HasStaircase() bool { return m.order > 0 }

// Order returns that of the staircase, or 0 without one.
func (m Marks) Order() int { return m.order }

// Slots returns the number of cups, from the rear on, that may hold a hole or an extra.
func (m Marks) Slots() int {
	if m.HasStaircase() {
		return m.order + 1
	}
	return m.group.Slots()
}

// Pile returns the pile of a cup that holds those pebbles.
func (m Marks) Pile(cup, pebbles int) Pile {
	switch stair := m.order - cup; {
	case !m.HasStaircase() || cup < 0:
		return withExtraIf(m.group.HasExtra(cup), pebbles)
	case stair < 0:
		return Pile{Strays: pebbles}
	case pebbles <= stair:
		return Pile{Plain: pebbles, Holes: stair - pebbles}
	default:
		return Pile{Plain: stair, HasExtra: true, Strays: pebbles - stair - 1}
	}
}

func withExtraIf(hasExtra bool, pebbles int) Pile {
	if hasExtra {
		return Pile{Plain: pebbles - 1, HasExtra: true}
	}
	return Pile{Plain: pebbles}
}

// During is [Marks.Pile] for a moment within a sowing. The staircase moves on with the hand: each cup
// that gets a pebble is one stair higher, so that its holes and strays stay as many as they were.
func (m Marks) During(s automaton.Sowing, cup int) Pile {
	switch {
	case !m.HasStaircase():
		return withExtraIf(m.group.HasExtraDuring(s, cup), s.Cup(cup))
	case cup <= s.At():
		return m.Pile(cup-1, s.Cup(cup))
	}
	return m.Pile(cup, s.Cup(cup))
}

// Hand returns what the hand still holds in a sowing, in the order in which it drops it. The holes of
// the scooped cup come last: they go to the cups beyond the last pebble.
func (m Marks) Hand(s automaton.Sowing) Pile {
	if !m.HasStaircase() {
		return withExtraIf(m.group.HasExtra(0) && s.Hand() > 0, s.Hand())
	}
	return m.Pile(s.At(), s.Hand())
}

// A Count is the marks of a whole pattern.
type Count struct{ Holes, Extras, Strays int }

// IsSettled reports whether the pattern is on its cycle.
func (c Count) IsSettled() bool { return c.Holes == 0 && c.Strays == 0 }

// Count counts the marks of p, which needs only its first [Marks.Slots] cups. m must have a staircase.
func (m Marks) Count(p automaton.Pattern) (c Count) {
	for cup := range m.Slots() {
		pile := m.Pile(cup, p.Cup(cup))
		c.Holes += pile.Holes
		if pile.HasExtra {
			c.Extras++
		}
	}
	leftOver := m.pebbles - triangle(m.order)
	c.Strays = leftOver + c.Holes - c.Extras
	return c
}

// Fallen returns the mark of the place that a pebble falls into when p is sown: Hole, Extra for an
// empty slot that a stray fills, or else Empty. The cup is counted from the rear after the sowing.
// Only a cup that the hand does not reach can have a fall.
func (m Marks) Fallen(p automaton.Pattern, cup int) Mark {
	isReached := cup < p.Cup(0)
	before := m.Pile(cup+1, p.Cup(cup+1))
	switch {
	case !m.HasStaircase() || cup < 0 || isReached:
		return Empty
	case before.HasExtra:
		return Hole
	case cup == m.order && before.Strays > 0:
		return Extra
	}
	return Empty
}
