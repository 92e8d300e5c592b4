package main

import (
	"errors"
	"fmt"
	"iter"
	"strconv"

	"github.com/spf13/cobra"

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

// line returns that of a b-file. A term that is not exact is left out, with a comment.
func (s sequence) line(c automaton.Census) string {
	if !isExact(c) && s != startsSequence {
		return fmt.Sprintf("# %d is unknown\n", c.Pebbles)
	}
	return fmt.Sprintf("%d %s\n", c.Pebbles, s.of(c))
}

func censusCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "census A..B",
		Short: "count exactly where all the starts end up",
		Long: "A cycle's basin is the starts that end in it. Each count is printed as it is\n" +
			"finished. Sorted starts are those of Bulgarian solitaire: see --piles.\n" +
			"Without a law it visits every start. Those that come to rest are in no basin.\n" +
			"Under a typed rule a basin is the gapless starts that end whole, as one group,\n" +
			"and the summary counts those that split into several.\n" +
			"--by visits every start, on any other board.\n" +
			"A Garden of Eden has 0 predecessors.\n" +
			"--by with --basin visits only that basin, and so reaches far more pebbles.",
		Example: cli.Examples(
			"census 8", "census 1..40 --summary", "census 48 --board ring:12:skip",
			"census 1..30 --summary --bfile longest_transient", "census 8 --by transient",
			"census 12 --board ring:4..8 --summary", "census 1..14 --board line:S1+/T3",
			"census 50 --piles --by transient --basin augmented:1010101010",
		),
	}
	c := cli.NewCall(console, cmd)
	in := censusInput{
		boards:      boardRangeFlag(c),
		surveyInput: surveyFlags(c, startsAndPilesFlags(c)),
		summary:     c.Switch("summary", "a row for each count, with the longest transient"),
		bfile:       cli.ChoiceFlag[sequence](c, "bfile", "an OEIS b-file of", sequenceNames...),
		by:          cli.ChoiceFlag[automaton.Measure](c, "by", "count the starts by their", measureNames...),
		basin:       basinFlag(c),
		groups:      groupSearchFlags(c),
	}
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error { return in.groups.conclude(in.write(arguments)) }
	return cmd
}

// A censusInput is all the flags of the census.
type censusInput struct {
	surveyInput
	boards  *cli.Option[boardRange]
	summary *bool
	bfile   *cli.Option[sequence]
	by      *cli.Option[automaton.Measure]
	basin   basinInput
	groups  *groupSearch
}

// check refuses flags that do not go together.
func (in censusInput) check() error {
	switch {
	case in.bfile.Given && in.Format.Value != table.ForPeople:
		return errors.New("a b-file has a format of its own: leave out --format or --bfile")
	case in.bfile.Given && in.boards.Value.isSeveral():
		return errors.New("a b-file is one sequence: choose one board")
	case in.by.Given && (*in.summary || in.bfile.Given):
		return errors.New("--by makes a table of its own: leave out --summary and --bfile, or --by")
	case in.basin.Given && !in.by.Given:
		return errors.New("--basin counts one basin level by level: add --by transient")
	case in.basin.Given && in.boards.Value.isSeveral():
		return errors.New("a basin lies on one board: choose one")
	}
	return in.starts.check(in.boards.Value...)
}

func (in censusInput) write(arguments []string) error {
	if err := in.check(); err != nil {
		return err
	}
	if in.basin.Given {
		return in.writeOneBasin(arguments)
	}
	counts, err := in.counts(arguments, "")
	switch {
	case err != nil:
		return err
	case in.by.Given:
		return in.writeDistributions(counts)
	}
	boards := in.boards.Value
	censuses, err := inTurn(boards, func(b automaton.Board) (iter.Seq2[automaton.Census, error], error) {
		s := in.survey(b, counts)
		s.MaxSteps = in.groups.maxSteps.Value
		censuses, err := in.censuses(s)
		return in.groups.watch(censuses), err
	})
	if err != nil {
		return err
	}
	largest := in.survey(boards.last(), counts)
	if !*in.summary && !in.bfile.Given {
		layout := basinLayout(largest, boards)
		layout.Piles = *in.starts.piles
		return writeBasins(in.Call, layout, censuses)
	}
	layout := summaryLayout(largest, boards)
	layout.Piles = *in.starts.piles
	if in.bfile.Given {
		layout.Prose = in.bfile.Value.line
	}
	return cli.WriteFallible(in.Call, layout, censuses)
}
