package main

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

// A sequence is a column of the summary that can be written as an OEIS b-file.
type sequence uint8

const (
	startsSequence sequence = iota
	cyclesSequence
	transientSequence
)

var sequenceNames = []string{startsSequence: "starts", cyclesSequence: "cycles", transientSequence: "longest_transient"}

func (s sequence) of(c automaton.Census) string {
	switch s {
	case startsSequence:
		return c.Starts.String()
	case cyclesSequence:
		return strconv.Itoa(len(c.Basins))
	default:
		return strconv.FormatInt(c.LongestTransient, 10)
	}
}

func censusCommand() cli.Command {
	return cli.Command{
		Name: "census", Arguments: "A..B", Summary: "count exactly where all the starts end up",
		Details: "A cycle's basin is the number of starts that end in it. Each count is printed as\n" +
			"it is finished. Sorted starts are those of Bulgarian solitaire.\n" +
			"Without a law it visits every start. Those that come to rest are in no basin.\n" +
			"--by visits every start on any board. A Garden of Eden has 0 predecessors.",
		Examples: []string{
			"census 8", "census 1..40 --summary", "census 48 --board ring:12:skip",
			"census 1..30 --summary --bfile longest_transient", "census 8 --by transient",
			"census 12 --board ring:4..8 --summary",
		},
		Setup: func(c *cli.Call) cli.Action {
			boards, in := boardRangeFlag(c), surveyFlags(c)
			summary := c.Switch("summary", "a row for each count, with the longest transient")
			bfile := cli.ChoiceFlag[sequence](c, "bfile", "an OEIS b-file of", sequenceNames...)
			by := cli.ChoiceFlag[automaton.Measure](c, "by", "count the starts by their", measureNames...)
			c.WritesTable()
			return func(arguments []string) error {
				counts, err := in.counts(arguments, "")
				switch {
				case err != nil:
					return err
				case bfile.Given && c.Format.Value != table.ForPeople:
					return errors.New("a b-file has a format of its own: leave out --format or --bfile")
				case bfile.Given && boards.Value.isSeveral():
					return errors.New("a b-file is one sequence: choose one board")
				case by.Given && (*summary || bfile.Given):
					return errors.New("--by makes a table of its own: leave out --summary and --bfile, or --by")
				case by.Given:
					return writeDistributions(in, boards.Value, counts, by.Value)
				}
				censuses, err := inTurn(boards.Value, func(b automaton.Board) (iter.Seq2[automaton.Census, error], error) {
					return in.censuses(in.survey(b, counts))
				})
				if err != nil {
					return err
				}
				largest := in.survey(boards.Value.last(), counts)
				if !*summary && !bfile.Given {
					return writeBasins(c, basinLayout(largest, boards.Value), censuses)
				}
				layout := summaryLayout(largest, boards.Value)
				if bfile.Given {
					layout.Prose = func(c automaton.Census) string { return fmt.Sprintf("%d %s\n", c.Pebbles, bfile.Value.of(c)) }
				}
				return cli.WriteFallible(c, layout, censuses)
			}
		},
	}
}

// cycleWidth returns the room for the longest name of a cycle that a survey can give.
func cycleWidth(s automaton.Survey) int {
	widest, err := automaton.FirstCycle(s.Board, s.To)
	if err != nil { // there is no law
		return min(2*s.Board.Cups(), 60) + 2
	}
	return len(widest.Pattern().Abridged(60)) + 2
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
	return table.Layout[row]{
		Columns: []table.Column[row]{
			table.IntColumn("pebbles", func(c row) int { return c.Pebbles }),
			table.Widened(countWidth(s), table.DigitsColumn(sequenceNames[startsSequence], startsSequence.of)),
			table.DigitsColumn(sequenceNames[cyclesSequence], cyclesSequence.of),
			table.IntColumn(sequenceNames[transientSequence], func(c row) int64 { return c.LongestTransient }),
			table.Widened(2*min(s.Board.Cups(), 30), table.CupsColumn("slowest", func(c row) automaton.Pattern { return c.Slowest })),
			boardsColumn(boards, func(c row) automaton.Board { return c.Board }),
			sortedColumn[row](s),
			table.Widened(countWidth(s), resting).ObviousIf(!s.Board.IsRelay()),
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
	return table.Layout[basinRow]{
		Columns: []table.Column[basinRow]{
			table.IntColumn("pebbles", func(b basinRow) int { return b.part.Cycle.Pebbles() }),
			table.Widened(cycleWidth(s), table.CupsColumn("cycle", func(b basinRow) automaton.Pattern { return b.part.Cycle })),
			table.IntColumn("period", func(b basinRow) int64 { return b.part.Period }),
			table.Widened(countWidth(s), table.DigitsColumn("basin", func(b basinRow) string { return b.part.Starts.String() })),
			boardsColumn(boards, func(b basinRow) automaton.Board { return b.part.Cycle.Board() }),
			sortedColumn[basinRow](s),
		},
		Pause: func(b basinRow) bool { return b.last },
	}
}
