// Package nim is the game of Nim: take any number of counters from one pile.
// It knows who wins every position, and how (Bouton, 1901).
package nim

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton/internal/numbers"
)

// The limits of a position.
const (
	MaxPiles    = 64
	MaxCounters = 1_000_000_000_000_000 // in one pile
)

// A Position is a row of piles. It is immutable, and keeps its empty piles.
type Position struct {
	piles []int64
}

// Parse reads piles typed as patterns are: "3 5 7", "3-5-7", "3,5,7" or "1x5".
func Parse(text string) (Position, error) {
	var p Position
	err := numbers.Row(text, func(counters, times int64) error {
		switch {
		case times > int64(MaxPiles-len(p.piles)):
			return fmt.Errorf("too many piles: the limit is %d", MaxPiles)
		case counters > MaxCounters:
			return fmt.Errorf("too many counters in a pile: the limit is %s", numbers.Limit(MaxCounters))
		}
		p.piles = append(p.piles, slices.Repeat([]int64{counters}, int(times))...)
		return nil
	})
	if err == nil && p.piles == nil {
		err = errors.New("there are no piles: type some, such as 3 5 7")
	}
	if err != nil {
		return Position{}, err
	}
	return p, nil
}

// Piles returns the counters in each pile, in a new slice.
func (p Position) Piles() []int64 { return slices.Clone(p.piles) }

// String returns the piles separated by spaces.
func (p Position) String() string {
	words := make([]string, len(p.piles))
	for i, n := range p.piles {
		words[i] = strconv.FormatInt(n, 10)
	}
	return strings.Join(words, " ")
}

// IsOver reports whether no counter is left.
func (p Position) IsOver() bool { return p.counters() == 0 }

func (p Position) counters() (total int64) {
	for _, n := range p.piles {
		total += n
	}
	return total
}

// A Move takes counters from one pile.
type Move struct {
	Pile int // counted from 0
	Take int64
}

// Play returns the position after m, or the reason why m is illegal.
func (p Position) Play(m Move) (Position, error) {
	switch {
	case m.Pile < 0 || m.Pile >= len(p.piles):
		return p, fmt.Errorf("there is no pile %d", m.Pile+1)
	case p.piles[m.Pile] == 0:
		return p, fmt.Errorf("pile %d is empty", m.Pile+1)
	case m.Take < 1:
		return p, errors.New("a move takes at least one counter")
	case m.Take > p.piles[m.Pile]:
		return p, fmt.Errorf("pile %d has only %d", m.Pile+1, p.piles[m.Pile])
	}
	return p.after(m), nil
}

func (p Position) after(m Move) Position {
	piles := p.Piles()
	piles[m.Pile] -= m.Take
	return Position{piles}
}
