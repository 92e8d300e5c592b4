package automaton

import (
	"fmt"
	"maps"
	"slices"
	"sort"
)

// Piles are a sorted pattern of the plain line, read as a position of Bulgarian solitaire. There a move takes one
// card from every pile, and makes those cards a new pile. If cup i holds the number of piles with more than i cards,
// a move is a sowing. So the piles 2 2 1 1 are the cups 4 2.
type Piles struct{ cups Pattern }

// Piles returns p as piles. It fails unless p is sorted, and on the plain line.
func (p Pattern) Piles() (Piles, error) {
	if err := p.board.CheckPiles(); err != nil {
		return Piles{}, err
	}
	if !p.IsSorted() {
		return Piles{}, fmt.Errorf("the cups %s stand for no piles, because a cup is fuller than the one before it", p.Abridged(40))
	}
	return Piles{p}, nil
}

// CheckPiles refuses any board but the plain line.
func (b Board) CheckPiles() error {
	if b != (Board{}) {
		return fmt.Errorf("piles need plain sowing on the line, and not %v: leave out the board, or use cups", b)
	}
	return nil
}

// Len returns the number of piles.
func (p Piles) Len() int { return p.cups.Cup(0) }

// Size returns the cards of pile i. Pile 0 is the largest.
func (p Piles) Size(i int) int {
	return sort.Search(p.cups.Len(), func(cup int) bool { return p.cups.Cup(cup) <= i })
}

// String returns the sizes, largest first: "2 2 1 1".
func (p Piles) String() string { return spell(pileRow{p}) }

// Abridged is as [Pattern.Abridged]. Its time does not grow with the number of piles.
func (p Piles) Abridged(width int) string {
	return abridge(pileRow{p}, width, func(pile, direction int) int {
		size := p.Size(pile)
		if direction > 0 {
			return p.cups.Cup(size - 1) // the first smaller pile
		}
		return p.cups.Cup(size) - 1 // the last larger one
	})
}

// A pileRow lets piles be written as cups are.
type pileRow struct{ Piles }

func (r pileRow) Cup(i int) int { return r.Size(i) }

// A pileCounter gathers piles, and checks each limit before it takes the memory.
type pileCounter struct {
	maxCards, maxSize int

	ofSize map[int]int32
	cards  int
}

func (c *pileCounter) add(size, times int64) error {
	switch {
	case size > int64(c.maxSize):
		return tooMany("cards in one pile", c.maxSize)
	case size > int64(c.maxCards-c.cards)/times:
		return tooMany("cards", c.maxCards)
	case size == 0:
		return nil
	case c.ofSize == nil:
		c.ofSize = map[int]int32{}
	}
	c.ofSize[int(size)] += int32(times)
	c.cards += int(size * times)
	return nil
}

func (c *pileCounter) pattern() (Pattern, error) {
	if c.cards == 0 {
		return Pattern{}, errNoPebbles
	}
	cups := make([]int32, slices.Max(slices.Collect(maps.Keys(c.ofSize))))
	for size, piles := range c.ofSize {
		cups[size-1] = piles
	}
	for i := len(cups) - 2; i >= 0; i-- {
		cups[i] += cups[i+1]
	}
	return Pattern{Board{}, cups, c.cards}, nil
}
