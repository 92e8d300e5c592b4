package main

import (
	"fmt"
	"iter"
	"math"
	"math/big"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

// cycleWidth returns the room for the longest name of a cycle that a survey can give.
func cycleWidth(s automaton.Survey) int {
	widest, err := automaton.FirstCycle(s.Board, s.To)
	if err != nil { // there is no law
		return min(2*mostCups(s), 60) + 2
	}
	return len(widest.Pattern().Abridged(60)) + 2
}

// mostCups returns about those of the longest pattern that a survey without a law gives.
func mostCups(s automaton.Survey) int {
	if s.Board.Motion() == automaton.TypedPasses {
		return s.To * 3 / 4
	}
	return s.Board.Cups()
}

// countWidth returns the digits of the largest count that a survey can give.
func countWidth(s automaton.Survey) int {
	if s.Sorted {
		return 1 + int(math.Sqrt(float64(min(s.To, 128))))
	}
	starts, err := automaton.CountStarts(s.Board, s.To)
	if err != nil {
		return 0
	}
	return len(starts.String())
}

func summaryLayout(s automaton.Survey, boards boardRange) table.Layout[automaton.Census] {
	type row = automaton.Census
	resting := table.DigitsColumn("resting", func(c row) string { return c.Resting.String() })
	slowest := table.CupsColumn("slowest", func(c row) automaton.Pattern { return c.Slowest })
	split := table.IntColumn("split", func(c row) int64 { return c.Split }).Only(isExact)
	return table.Layout[row]{
		Columns: []table.Column[row]{
			table.IntColumn("pebbles", func(c row) int { return c.Pebbles }),
			table.Widened(countWidth(s), table.DigitsColumn(sequenceNames[startsSequence], startsSequence.of)),
			table.DigitsColumn(sequenceNames[cyclesSequence], cyclesSequence.of).Only(isExact),
			table.IntColumn(sequenceNames[transientSequence], func(c row) int64 { return c.LongestTransient }).Only(isExact),
			table.Widened(2*min(mostCups(s), 30), slowest.Only(isExact)),
			boardsColumn(boards, func(c row) automaton.Board { return c.Board }),
			sortedColumn[row](s),
			table.Widened(countWidth(s), resting).ObviousIf(s.Board.Motion() != automaton.RelaySowing),
			table.Widened(countWidth(s), split).ObviousIf(s.Board.Motion() != automaton.TypedPasses).AfterPiles(),
		},
		Pause: func(row) bool { return true },
	}
}

func sortedColumn[R any](s automaton.Survey) table.Column[R] {
	return table.BoolColumn("sorted", func(R) bool { return s.Sorted }).ObviousIf(!s.Sorted)
}

type basinRow = part[automaton.Census, automaton.Basin]

func writeBasins(c *cli.Call, layout table.Layout[basinRow], censuses iter.Seq2[automaton.Census, error]) error {
	resting := new(big.Int)
	layout.Foot = func() string {
		if resting.Sign() == 0 {
			return ""
		}
		return fmt.Sprintf("Starts that come to rest, and are in no basin: %v.\n", resting)
	}
	return cli.WriteFallible(c, layout, partsOf(censuses, func(census automaton.Census) []automaton.Basin {
		resting.Add(resting, census.Resting)
		return census.Basins
	}))
}

func basinLayout(s automaton.Survey, boards boardRange) table.Layout[basinRow] {
	basin := table.DigitsColumn("basin", func(b basinRow) string { return b.part.Starts.String() })
	layout := table.Layout[basinRow]{
		Columns: []table.Column[basinRow]{
			table.IntColumn("pebbles", func(b basinRow) int { return b.part.Cycle.Pebbles() }),
			table.Widened(cycleWidth(s), table.CupsColumn("cycle", func(b basinRow) automaton.Pattern { return b.part.Cycle })),
			table.IntColumn("period", func(b basinRow) int64 { return b.part.Period }),
			table.Widened(countWidth(s), basin.Only(func(b basinRow) bool { return isExact(b.whole) })),
			boardsColumn(boards, func(b basinRow) automaton.Board { return b.part.Cycle.Board() }),
			sortedColumn[basinRow](s),
		},
		Pause: func(b basinRow) bool { return b.last },
	}
	if s.Board.Motion() == automaton.TypedPasses { // on other boards a shift tells no speed
		layout.Columns = append(layout.Columns, table.IntColumn("shift", func(b basinRow) int64 { return b.part.Shift }))
	}
	return layout
}
