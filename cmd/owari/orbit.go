package main

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func orbitCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "orbit PATTERN",
		Short: "say when it settles, and into what cycle",
		Long: "The transient is the sowings before the cycle. A cycle is named by its greatest\n" +
			"pattern: a marching group with extras, which the column extras has as 0s and 1s.\n" +
			"Under a relay rule a move may also come to rest. The shift is the cups that the\n" +
			"hand moves on in a period, and the return the sowings until all is as it was.\n" +
			"Under line:sweep, line:boxball and a typed rule such as line:S1+/T3, a step is\n" +
			"a pass. The transient is the passes until the groups have settled. The columns\n" +
			"groups, group_periods and group_shifts then have a number for each group.\n" +
			"Up to three ranges, as in 2x2..14 or random:60:1..9 @S1+/T2..4, make a family.\n" +
			"Its table names each member, so that it can be typed again.",
		Example: cli.Examples(
			"orbit 3 4 2 1", "orbit 2 2 1 1 --piles", "orbit 1e8", "orbit 4x12 @ring:12:relay", "orbit 2 2 3 @line:sweep",
			"orbit 3 4 2 1 @line:S1+/T3", "orbit 2x2..14 @line:sweep", "orbit --file patterns.csv --format csv", "orbit random:20:7 --samples 5",
		),
		ValidArgsFunction: cli.Offer(completePattern),
	}
	c := cli.NewCall(console, cmd)
	in := patternAndPilesFlags(c)
	file := in.fileFlag("read one pattern a line")
	samples := c.CountFlag("samples", "with random:N, the number of starts to draw", 1, 1, automaton.MaxStep)
	maxSteps := maxStepsFlag(c)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		starts, err := orbitStarts(in, arguments, file, samples)
		layout := orbitLayout(starts.isFamily, *in.piles)
		if c.Format.Value == table.ForPeople {
			layout = orbitLayoutForPeople(starts, maxSteps.Value, *in.piles)
		}
		if err != nil {
			return cli.WriteNoRows(c, layout, err)
		}
		if !file.Given { // a file may need more by itself
			keepMemoryWithin(memoryForOnePattern)
		}
		search := orbitSearch{Call: c, maxSteps: maxSteps.Value, tellsFates: layout.Prose != nil}
		err = cli.WriteFallible(c, layout, search.orbits(starts))
		if err == nil {
			search.noteUnknown()
		}
		return err
	}
	return cmd
}

func orbitStarts(in *patternInput, arguments []string, file *cli.Option[string], samples *cli.Option[int64]) (patternStream, error) {
	errSamples := errors.New("--samples needs a random pattern, as in: owari orbit random:20 --samples 5")
	if samples.Given && (file.Given || in.isFamily(arguments)) {
		return patternStream{}, errSamples
	}
	if starts, areSeveral, err := in.starts(arguments, file); areSeveral || err != nil {
		return starts, err
	}
	r, err := in.reading(arguments)
	switch {
	case err != nil:
		return patternStream{}, err
	case samples.Given && !r.Random:
		return patternStream{}, errSamples
	}
	in.remark(r)
	starts := slices.Values([]automaton.Pattern{r.Pattern})
	switch {
	case samples.Value == 1:
	case *in.piles:
		starts, err = automaton.RandomPiles(r.Pattern.Pebbles(), r.Seed)
	default:
		starts, err = automaton.RandomStarts(r.Pattern.Board(), r.Pattern.Pebbles(), r.Seed)
	}
	return streamOf(starts, samples.Value), err
}

// An orbitSearch finds orbits, and counts those that it gave up on.
type orbitSearch struct {
	*cli.Call
	maxSteps   int64 // 0 leaves each pattern its usual limit
	tellsFates bool  // in a sentence, which needs no note

	unknown   int64
	shortest  stepCount // the fewest steps after which a search gave up
	unsettled int64     // the patterns that were followed as far as the program goes
	tooLong   int64     // the periods that were found, but are past 2^63
}

// noteUnknown says why some rows have no period, and what would give one.
func (s *orbitSearch) noteUnknown() {
	if s.unknown > 0 {
		s.Note(fmt.Sprintf("the fate of %s is unknown after %s: raise --max-steps to look further", words.Count(s.unknown, "pattern"), s.shortest))
	}
	if s.unsettled > 0 && !s.tellsFates {
		s.Note(words.Count(s.unsettled, "pattern") + " had not settled by pass 10^15, which is as far as the program goes")
	}
	if s.tooLong > 0 && !s.tellsFates {
		s.Note(fmt.Sprintf("the period of %s is past 2^63, so the table has none: orbit of that pattern alone gives it in full, as text", words.Count(s.tooLong, "pattern")))
	}
}

// A stepCount is so many sowings, or passes.
type stepCount struct {
	steps int64
	name  string
}

func (c stepCount) String() string { return words.Count(c.steps, c.name) }

func (s *orbitSearch) giveUp(o automaton.Orbit) {
	steps := cmp.Or(o.Reached, searchLimit(s.maxSteps, o.Start))
	if s.unknown == 0 || steps < s.shortest.steps {
		s.shortest = stepCount{steps, o.Start.Board().StepName()}
	}
	s.unknown++
}

func (s *orbitSearch) orbits(starts patternStream) iter.Seq2[orbitRow, error] {
	return func(yield func(orbitRow, error) bool) {
		done, total := int64(0), starts.total
		progress := s.Progress("sowing")
		sowings := progress
		if total > 1 {
			sowings = func(_, _ int64) { progress(done, total) }
		}
		for m, err := range starts.members {
			if err != nil {
				yield(orbitRow{}, err)
				return
			}
			o, err := m.Pattern.OrbitWithin(s.Context(), searchLimit(s.maxSteps, m.Pattern), sowings)
			switch {
			case o.LongPeriod != nil:
				s.tooLong++
			case o.MayBeFoundFurther():
				s.giveUp(o)
			case o.Fate == automaton.FateUnknown:
				s.unsettled++
			}
			done++
			if !yield(orbitRow{o, m}, err) || done == total {
				return
			}
			progress(done, total)
		}
	}
}
