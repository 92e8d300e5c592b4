package automaton

import (
	"fmt"
	"math"

	"example.org/owari/automaton/internal/numbers"
)

const maxCensusPebbles = 1_000_000

// Memory returns the bytes that [Survey.Run] needs, without taking them. It fails
// for a survey that no amount would be enough for.
func (s Survey) Memory() (int64, error) {
	p, err := s.plan()
	return p.memory, err
}

// A plan is how a survey is to be run.
type plan struct {
	newSpace func() space
	wide     bool // counts need more than 64 bits
	memory   int64
}

func (s Survey) plan() (p plan, err error) {
	if err := checkRange(s.From, s.To, maxCensusPebbles); err != nil {
		return plan{}, err
	}
	perCount := int64(8)
	if !s.Sorted {
		starts, _ := CountStarts(s.Board, s.To)
		if starts.BitLen() > 128 {
			return plan{}, fmt.Errorf("%d pebbles on %s have about 2^%d starts, past the limit of 128-bit counts: ask for fewer pebbles",
				s.To, s.Board.Describe(), starts.BitLen()-1)
		}
		if p.wide = starts.BitLen() > 64; p.wide {
			perCount = 16
		}
	}

	const perState = 4 + 4 // a successor and a fate
	if s.Board.IsRing() || s.Sorted {
		states, tables := boxSize(s.Board, s.To)
		if states > math.MaxUint32 {
			return plan{}, fmt.Errorf("%d pebbles on %s have more partitions than the limit of %s, whatever the memory: ask for fewer pebbles",
				s.To, s.Board.Describe(), numbers.Limit(math.MaxUint32))
		}
		p.memory = tables + states*(perState+perCount*int64(s.lanes()))
		p.newSpace = func() space { return newBoxSpace(s.Board, s.To) }
	} else {
		tall := newTallSpace(s.To) // its tables are small
		p.memory = perState*int64(tall.size(s.To)) + (perCount+1)*int64(tall.size(s.To-1)+tall.size(s.To-2))
		p.newSpace = func() space { return tall }
	}
	const overhead = 48 << 20 // the results, and the runtime's own
	p.memory += min(p.memory, overhead)
	return p, nil
}
