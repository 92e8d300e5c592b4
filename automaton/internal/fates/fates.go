// Package fates finds the cycles, basins and depths of any map from the numbers
// below some size to themselves. It knows no cups.
package fates

import (
	"errors"
	"iter"
	"math"
)

// Halt stands for the successor of a state that has none.
const Halt = math.MaxUint32

// A Width is the type of both fields of a [Fate]. uint16 halves the memory.
type Width interface{ uint16 | uint32 }

// A Fate is where a state ends up.
type Fate[W Width] struct {
	End   W // Halts, or FirstCycle plus the place of a cycle in [Table.Cycles]
	Depth W // the steps to the cycle, or to the state that has no successor
}

// The values of Fate.End.
const (
	unknown = iota
	onPath  // the state is being followed, and Depth is its place on the path
	Halts
	FirstCycle
)

// A Cycle is one of its states, and the number of them all.
type Cycle struct {
	State  uint32
	Period int
}

// A Table works out fates as they are asked for, and keeps them.
type Table[W Width] struct {
	Cycles []Cycle // those met so far
	next   []uint32
	fates  []Fate[W]
}

// NewTable returns a Table with room for that many states.
func NewTable[W Width](states int) *Table[W] { return &Table[W]{fates: make([]Fate[W], states)} }

// Reset forgets all fates, and takes the successor of each state from next.
func (t *Table[W]) Reset(next []uint32) {
	t.Cycles = nil
	t.next = next
	t.fates = t.fates[:len(next)]
	clear(t.fates)
}

// Known returns the fate of a state that has been followed.
func (t *Table[W]) Known(state uint32) Fate[W] { return t.fates[state] }

// Inherit is a short cut for Follow that works most of the time: when the successor's
// fate is known, and its depth is not 0. The state must have a successor.
func (t *Table[W]) Inherit(state uint32) (f Fate[W], ok bool) {
	f = t.fates[t.next[state]]
	f.Depth++
	if f.Depth <= 1 { // the successor is unknown, or has depth 0; or the depth has overflowed
		return f, false
	}
	t.fates[state] = f
	return f, true
}

var errTooWide = errors.New("the paths are too long, or the cycles too many, to be counted")

// Follow returns the fate of a state. It walks on to a known fate or round a new
// cycle, and then walks the same way again to note the fate of all on it.
func (t *Table[W]) Follow(state uint32) (Fate[W], error) {
	most := uint64(^W(0))
	at, length := state, uint64(0)
	for ; t.fates[at].End == unknown; at = t.next[at] {
		if t.next[at] == Halt {
			t.fates[at].End = Halts
			break
		}
		t.fates[at] = Fate[W]{onPath, W(length)}
		length++
	}
	if length+uint64(t.fates[at].Depth) > most || FirstCycle+uint64(len(t.Cycles)) > most {
		return Fate[W]{}, errTooWide
	}
	if t.fates[at].End == onPath {
		entry := uint64(t.fates[at].Depth)
		t.addCycle(Cycle{at, int(length - entry)})
		length = entry
	}
	end := t.fates[at]
	for at = state; length > 0; length-- {
		t.fates[at] = Fate[W]{end.End, end.Depth + W(length)}
		at = t.next[at]
	}
	return t.fates[state], nil
}

func (t *Table[W]) addCycle(c Cycle) {
	end := W(FirstCycle + len(t.Cycles))
	t.Cycles = append(t.Cycles, c)
	for state := range t.States(c) {
		t.fates[state] = Fate[W]{End: end}
	}
}

// States returns the states of a cycle, in order.
func (t *Table[W]) States(c Cycle) iter.Seq[uint32] {
	return func(yield func(uint32) bool) {
		state := c.State
		for range c.Period {
			if !yield(state) {
				return
			}
			state = t.next[state]
		}
	}
}

// Arrive counts a state among the predecessors of its successor. The counts take the place
// of the fates, so after a Reset a Table serves for the one or the other.
func (t *Table[W]) Arrive(state uint32) {
	if next := t.next[state]; next != Halt {
		t.fates[next].Depth++
	}
}

// Arrivals returns how many states [Table.Arrive] has counted as predecessors of this one.
func (t *Table[W]) Arrivals(state uint32) W { return t.fates[state].Depth }
