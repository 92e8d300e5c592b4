package main

import (
	"fmt"
	"io"
	"iter"
	"math"
	"sort"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

type startKind uint8

const sortedStarts startKind = 1

func startsFlag(c *cli.Call) *cli.Option[startKind] {
	return cli.ChoiceFlag[startKind](c, "starts", "which starts to take", "all", "sorted")
}

// A surveyInput is the flags of the census, which its charts share.
type surveyInput struct {
	*cli.Call
	board  *cli.Option[automaton.Board]
	starts *cli.Option[startKind]
	memory *cli.Option[int64]
}

func surveyFlags(c *cli.Call) surveyInput {
	return surveyInput{
		Call:   c,
		board:  boardFlag(c),
		starts: startsFlag(c),
		memory: cli.Declare(c, cli.Flag{Name: "max-memory", Kind: "SIZE", Usage: "refuse what needs more (default 8GiB)"}, automaton.DefaultCensusMemory, cli.ParseSize),
	}
}

// run starts the survey of the range in the arguments.
func (in surveyInput) run(arguments []string, fallback string) (automaton.Survey, iter.Seq2[automaton.Census, error], error) {
	s, err := in.Range(arguments, fallback, cli.RangeLimits{Alone: math.MaxInt32, End: math.MaxInt32})
	if err != nil {
		return automaton.Survey{}, nil, err
	}
	survey := automaton.Survey{Board: in.board.Value, From: s.From, To: s.To, Sorted: in.starts.Value == sortedStarts, MaxMemory: in.memory.Value}
	switch need, err := survey.Memory(); {
	case err != nil:
		return survey, nil, err
	case need > survey.MaxMemory:
		return survey, nil, fmt.Errorf("the census of %s needs more memory than the limit of %s: --max-memory %s would do, or ask for fewer pebbles",
			cli.Plural(s.To, "pebble"), cli.FormatSize(survey.MaxMemory), cli.FormatSize(need))
	case !machineGrants(need):
		return survey, nil, cli.Failure(fmt.Errorf("the census of %s needs %s of memory, which this machine will not give: ask for fewer pebbles",
			cli.Plural(s.To, "pebble"), cli.FormatSize(need)))
	}
	censuses, err := survey.Run(in.Ctx, in.Progress("census"))
	return survey, censuses, err
}

func censusChart(kind string, usualEnd int, chart func(io.Writer, plots.Page, []automaton.Census) error) func(*cli.Call) cli.Action {
	return func(c *cli.Call) cli.Action {
		in, out := surveyFlags(c), chartFlags(c, kind)
		return func(arguments []string) error {
			_, censuses, err := in.run(arguments, fmt.Sprint("1..", censusReach(in.board.Value, usualEnd)))
			if err != nil {
				return err
			}
			if err := out.check(); err != nil {
				return err
			}
			var all []automaton.Census
			for census, err := range censuses {
				if err != nil {
					return err
				}
				all = append(all, census)
			}
			return out.write(func(w io.Writer, page plots.Page) error { return chart(w, page, all) })
		}
	}
}

// censusReach returns the end of a default range: the usual one, or where every start
// has to be visited, one that takes seconds.
func censusReach(b automaton.Board, usual int) int {
	if b.HasLaw() {
		return usual
	}
	return sort.Search(usual, func(n int) bool { return !visitsInSeconds(automaton.Survey{Board: b, From: 1, To: n + 1}) })
}

func visitsInSeconds(s automaton.Survey) bool {
	const quickStarts = 1 << 24
	starts, err := s.Visits()
	return err == nil && starts <= quickStarts
}
