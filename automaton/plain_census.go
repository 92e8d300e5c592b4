package automaton

import (
	"context"
	"fmt"
	"math/big"

	"example.org/owari/automaton/internal/numbers"
	"example.org/owari/automaton/internal/partition"
)

// planCensus counts the starts behind each partition, as package partition explains.
func (plainRule) planCensus(s Survey) (censusPlan, error) {
	plan := s.partitions()
	if !s.Sorted {
		starts, err := CountStarts(s.Board, s.To)
		if err != nil {
			return censusPlan{}, err
		}
		if starts.BitLen() > 128 {
			return censusPlan{}, fmt.Errorf("%d pebbles on %s have about 2^%d starts, past the limit of 128-bit counts: ask for fewer pebbles",
				s.To, s.Board.Describe(), starts.BitLen()-1)
		}
		plan.Wide = starts.BitLen() > 64
	}
	tables, ok := plan.Memory()
	if !ok {
		return censusPlan{}, fmt.Errorf("%d pebbles on %s have more partitions than the limit of %s, whatever the memory: ask for fewer pebbles",
			s.To, s.Board.Describe(), numbers.Limit(partition.MaxPartitions))
	}
	run := func(ctx context.Context, progress Progress, yield func(Census) bool) error {
		return plan.Run(ctx, progress.report, func(l partition.Level) bool { return yield(s.censusOf(l)) })
	}
	return censusPlan{tables, run}, nil
}

// partitions returns s in the terms of package partition.
func (s Survey) partitions() partition.Survey {
	return partition.Survey{Cups: s.Board.cups, Lap: s.Board.lap(), From: s.From, To: s.To, Sorted: s.Sorted}
}

func (s Survey) censusOf(l partition.Level) Census {
	c := Census{Board: s.Board, Sorted: s.Sorted, Pebbles: l.Pebbles, Starts: new(big.Int), Resting: new(big.Int)}
	for _, b := range l.Basins {
		c.Basins = append(c.Basins, Basin{Cycle: Pattern{s.Board, b.Cycle, l.Pebbles}, Period: b.Period, Starts: b.Starts})
		c.Starts.Add(c.Starts, b.Starts)
	}
	sortBasins(c.Basins)
	if l.LongestTransient == 0 {
		c.Slowest, c.LongestTransient = s.slowestOfFew(l.Pebbles)
		return c
	}
	c.Slowest = startBehind(Pattern{s.Board, l.Deepest, l.Pebbles}, l.Sowings)
	c.LongestTransient = int64(l.LongestTransient)
	return c
}
