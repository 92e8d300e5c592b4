package main

import (
	"cmp"
	"fmt"
	"io"
	"iter"
	"math"
	"sort"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots/figure"
)

// A surveyInput is the flags that the census shares with its charts: all but the board.
type surveyInput struct {
	*cli.Call
	starts startsInput
	memory *cli.Option[int64]
}

func surveyFlags(c *cli.Call, starts startsInput) surveyInput {
	return surveyInput{
		Call:   c,
		starts: starts,
		memory: cli.Declare(c, cli.Flag{Name: "max-memory", Kind: "SIZE", Usage: "refuse what needs more (default 8GiB)"}, automaton.DefaultCensusMemory, cli.ParseSize),
	}
}

func (in surveyInput) counts(arguments []string, fallback string) (cli.Range, error) {
	return in.Range(arguments, fallback, cli.RangeLimits{Alone: math.MaxInt32, End: math.MaxInt32})
}

func (in surveyInput) survey(b automaton.Board, counts cli.Range) automaton.Survey {
	return automaton.Survey{Board: b, From: counts.From, To: counts.To, Sorted: in.starts.areSorted(), MaxMemory: in.memory.Value}
}

// checkMemory refuses a survey that needs too much memory, and says what to ask for instead.
func checkMemory(s automaton.Survey, memory func() (int64, error)) error {
	switch need, err := memory(); {
	case err != nil:
		return err
	case need > s.MaxMemory:
		return fmt.Errorf("the census of %s needs more memory than the limit of %s: --max-memory %s would do, or ask for fewer pebbles",
			words.Count(s.To, "pebble"), cli.FormatSize(s.MaxMemory), cli.FormatSize(need))
	case !machineGrants(need):
		return cli.Failure(fmt.Errorf("the census of %s needs %s of memory, which this machine will not give: ask for fewer pebbles",
			words.Count(s.To, "pebble"), cli.FormatSize(need)))
	}
	return nil
}

func (in surveyInput) censuses(s automaton.Survey) (iter.Seq2[automaton.Census, error], error) {
	if err := checkMemory(s, s.Memory); err != nil {
		return nil, err
	}
	keepMemoryWithin(s.MaxMemory)
	return s.Run(in.Context(), in.Progress("census"))
}

func (in surveyInput) distributions(s automaton.Survey, by automaton.Measure) (iter.Seq2[automaton.Distribution, error], error) {
	if err := checkMemory(s, s.VisitMemory); err != nil {
		return nil, err
	}
	keepMemoryWithin(s.MaxMemory)
	return s.Distributions(in.Context(), by, in.Progress("visiting"))
}

// A censusChart is the flags of a chart of the census.
type censusChart struct {
	in    surveyInput
	out   chartOutput
	board *cli.Option[automaton.Board]
}

func censusChartFlags(c *cli.Call, kind string) censusChart {
	return censusChart{board: boardFlag(c), in: surveyFlags(c, startsFlag(c)), out: chartFlags(c, kind)}
}

// survey reads the range, and checks that the chart could be written.
func (c censusChart) survey(arguments []string, usualEnd int) (automaton.Survey, error) {
	counts, err := c.in.counts(arguments, fmt.Sprint("1..", censusReach(c.board.Value, usualEnd)))
	return c.in.survey(c.board.Value, counts), cmp.Or(err, c.board.Value.CheckStateGraph(), c.out.check())
}

func (c censusChart) draw(s automaton.Survey, chart func(io.Writer, figure.Page, []automaton.Census) error) error {
	censuses, err := collect(c.in.censuses(s))
	if err != nil {
		return err
	}
	return c.out.write(func(w io.Writer, page figure.Page) error { return chart(w, page, censuses) })
}

// censusReach returns the end of a default range: the usual one, or where every start
// has to be visited, one that takes seconds.
func censusReach(b automaton.Board, usual int) int {
	if b.HasLaw() {
		return usual
	}
	most := sort.Search(usual, func(n int) bool { return !visitsInSeconds(automaton.Survey{Board: b, From: 1, To: n + 1}) })
	return max(most, 1) // so that a board without a census gets to say why
}

func visitsInSeconds(s automaton.Survey) bool {
	const quickStarts, usualCups = 1 << 24, 32 // on a larger ring a start costs more in proportion
	starts, err := s.Visits()
	return err == nil && starts*int64(max(s.Board.Cups(), usualCups)) <= quickStarts*usualCups
}
