package automaton

import (
	"cmp"
	"fmt"
	"slices"
)

// A Pattern is a row of cups on a board, in sowing order from the cup to be
// scooped, which is never empty. So patterns that differ by a shift along the
// line, or by a turn of the ring, are the same Pattern.
//
// The zero Pattern has no pebbles, and sowing leaves it as it is.
type Pattern struct {
	board   Board
	cups    []int32 // up to the last full cup, also on a ring; never written to
	pebbles int
}

// New returns the pattern with those cups. Empty cups at either end are
// dropped, and a ring is then padded with empty cups.
func New(b Board, cups ...int) (Pattern, error) {
	row := rowBuilder{board: b, maxPebbles: MaxPebbles, maxCups: MaxCups}
	for _, c := range cups {
		if c < 0 {
			return Pattern{}, fmt.Errorf("a cup cannot hold %d pebbles", c)
		}
		if err := row.add(int64(c), 1); err != nil {
			return Pattern{}, err
		}
	}
	return row.pattern()
}

// Board returns the board that p lies on.
func (p Pattern) Board() Board { return p.board }

// Pebbles returns the number of pebbles, which no sowing changes.
func (p Pattern) Pebbles() int { return p.pebbles }

// Len returns the number of cups: all those of a ring, and on the line those
// from the first full cup to the last.
func (p Pattern) Len() int { return max(len(p.cups), p.board.cups) }

// Cup returns the pebbles in cup i. Cup 0 is the next to be scooped, and cups
// outside the pattern are empty.
func (p Pattern) Cup(i int) int {
	if i < 0 || i >= len(p.cups) {
		return 0
	}
	return int(p.cups[i])
}

// Cups returns the pebbles of each cup, in a new slice.
func (p Pattern) Cups() []int {
	cups := make([]int, p.Len())
	for i, c := range p.cups {
		cups[i] = int(c)
	}
	return cups
}

// Fullest returns the most pebbles that one cup holds.
func (p Pattern) Fullest() int { return p.FullestIn(0, len(p.cups)) }

// FullestIn is [Pattern.Fullest] for the cups from one up to, but not with, another.
func (p Pattern) FullestIn(from, to int) int {
	from, to = max(from, 0), min(to, len(p.cups))
	if from >= to {
		return 0
	}
	return int(slices.Max(p.cups[from:to]))
}

// Reach returns the number of cups up to the last full one. On a ring that may be less than [Pattern.Len].
func (p Pattern) Reach() int { return len(p.cups) }

// Span returns the cups of a ring. On the line it returns the cups up to the furthest that the sowing
// of any one cup would fill. Under the sweep rule the pattern keeps within those for ever.
func (p Pattern) Span() int {
	if p.board.IsRing() {
		return p.board.cups
	}
	span := 0
	for i, held := range p.cups {
		span = max(span, i+int(held)+1)
	}
	return span
}

// Equal reports whether p and q have the same cups on the same board.
func (p Pattern) Equal(q Pattern) bool {
	return p.board == q.board && slices.Equal(p.cups, q.cups)
}

// IsGapless reports whether no empty cup stands between two full ones.
func (p Pattern) IsGapless() bool { return !slices.Contains(p.cups, 0) }

// IsSorted reports whether no cup is fuller than the one before it.
func (p Pattern) IsSorted() bool {
	return slices.IsSortedFunc(p.cups, func(a, b int32) int { return cmp.Compare(b, a) })
}

// Add returns p with pebbles added to cup i, or taken from it if pebbles is
// negative. The cup may lie outside the pattern, also behind it (i < 0). That
// may make another cup the rear: rear is its place, counted as i is.
func (p Pattern) Add(i, pebbles int) (q Pattern, rear int, err error) {
	if i < -MaxCups || i > MaxCups {
		return p, 0, tooMany("cups", MaxCups)
	}
	behind := max(-i, 0)
	cups := make([]int, behind+max(len(p.cups), i+1))
	for j, c := range p.cups {
		cups[behind+j] = int(c)
	}
	cups[behind+i] += pebbles
	q, err = New(p.board, cups...)
	if err != nil {
		return p, 0, err
	}
	return q, slices.IndexFunc(cups, func(c int) bool { return c > 0 }) - behind, nil
}

// with returns the same pebbles laid out as cups, which it takes over.
func (p Pattern) with(cups []int32) Pattern {
	p.cups = trimEnd(cups)
	return p
}

func trimEnd(cups []int32) []int32 {
	for len(cups) > 0 && cups[len(cups)-1] == 0 {
		cups = cups[:len(cups)-1]
	}
	return cups
}

// A rowBuilder gathers the cups of a pattern and checks each limit before it
// takes the memory.
type rowBuilder struct {
	board               Board
	maxPebbles, maxCups int

	cups           []int32
	typed, pebbles int
}

func (r *rowBuilder) add(value, times int64) error {
	switch {
	case r.board.IsRing() && times > int64(r.board.cups-r.typed):
		return fmt.Errorf("more cups than %s has: type at most %d, or choose a larger ring", r.board, r.board.cups)
	case times > int64(r.maxCups-r.typed):
		return tooMany("cups", r.maxCups)
	case value > int64(r.maxPebbles-r.pebbles)/times:
		return tooMany("pebbles", r.maxPebbles)
	}
	r.typed += int(times)
	r.pebbles += int(value * times)
	if r.pebbles > 0 {
		for range times {
			r.cups = append(r.cups, int32(value))
		}
	}
	return nil
}

// repeatLast adds the last cups that were typed again, that many times.
func (r *rowBuilder) repeatLast(cups int, times int64) error {
	part := make([]int32, cups) // of which any empty ones at the very rear have not been kept
	kept := r.cups[max(len(r.cups)-cups, 0):]
	copy(part[cups-len(kept):], kept)
	for ; times > 0 && cups > 0; times-- {
		for _, held := range part {
			if err := r.add(int64(held), 1); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *rowBuilder) pattern() (Pattern, error) {
	if r.pebbles == 0 {
		return Pattern{}, errNoPebbles
	}
	if err := r.board.sowing().checkCups(r.cups, r.maxCups); err != nil {
		return Pattern{}, err
	}
	return Pattern{r.board, trimEnd(r.cups), r.pebbles}, nil
}
