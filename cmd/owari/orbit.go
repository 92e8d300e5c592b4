package main

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func orbitCommand() cli.Command {
	return cli.Command{
		Name: "orbit", Arguments: "PATTERN", Summary: "say where it ends up: transient, period, cycle",
		Details: "The transient is the sowings before the cycle. A cycle is named by its greatest\n" +
			"pattern: a marching group with extras, which the column extras has as 0s and 1s.",
		Examples: []string{"orbit 3 4 2 1", "orbit 1e8", "orbit --file patterns.csv --format csv", "orbit random:20:7 --samples 5"},
		Complete: completePattern,
		Setup: func(c *cli.Call) cli.Action {
			in := patternFlags(c)
			file := fileFlag(c, "read one pattern a line")
			samples := c.CountFlag("samples", "with random:N, the number of starts to draw", 1, 1, automaton.MaxStep)
			c.WritesTable()
			return func(arguments []string) error {
				starts, total, err := orbitStarts(in, arguments, file, samples)
				if err != nil {
					return err
				}
				return cli.WriteFallible(c, orbitLayout(), orbits(c, starts, total))
			}
		},
	}
}

// orbitStarts returns the starts, of which only the first total are wanted.
func orbitStarts(in *patternInput, arguments []string, file *cli.Option[string], samples *cli.Option[int64]) (starts iter.Seq[automaton.Pattern], total int64, err error) {
	switch {
	case file.Given && len(arguments) > 0:
		return nil, 0, errors.New("both a pattern and --file were given: type only one of them")
	case file.Given && !samples.Given:
		labelled, total, err := in.file(file.Value)
		return func(yield func(automaton.Pattern) bool) {
			labelled(func(_ string, p automaton.Pattern) bool { return yield(p) })
		}, total, err
	}
	r, err := in.reading(arguments)
	switch {
	case samples.Given && (file.Given || err == nil && !r.Random):
		return nil, 0, errors.New("--samples needs a random pattern, as in: owari orbit random:20 --samples 5")
	case err != nil:
		return nil, 0, err
	}
	in.remark(r)
	if samples.Value == 1 {
		return slices.Values([]automaton.Pattern{r.Pattern}), 1, nil
	}
	starts, err = automaton.RandomStarts(r.Pattern.Board(), r.Pattern.Pebbles(), r.Seed)
	return starts, samples.Value, err
}

func orbits(c *cli.Call, starts iter.Seq[automaton.Pattern], total int64) iter.Seq2[automaton.Orbit, error] {
	return func(yield func(automaton.Orbit, error) bool) {
		done, progress := int64(0), c.Progress("sowing")
		sowings := progress
		if total > 1 {
			sowings = func(_, _ int64) { progress(done, total) }
		}
		for p := range starts {
			if !yield(p.Orbit(c.Ctx, sowings)) || done+1 == total {
				return
			}
			done++
			progress(done, total)
		}
	}
}

func orbitLayout() table.Layout[automaton.Orbit] {
	type row = automaton.Orbit
	return table.Layout[row]{
		Columns: []table.Column[row]{
			table.CupsColumn("start", func(o row) automaton.Pattern { return o.Start }),
			table.IntColumn("pebbles", func(o row) int { return o.Start.Pebbles() }),
			table.IntColumn("transient", func(o row) int64 { return o.Transient }),
			table.IntColumn("period", func(o row) int64 { return o.Period }),
			table.CupsColumn("cycle", func(o row) automaton.Pattern { return o.Cycle }),
			table.TextColumn("extras", func(o row) string {
				g, _ := o.Cycle.Group()
				return g.Word()
			}),
			table.BoardColumn(func(o row) automaton.Board { return o.Start.Board() }),
		},
		Prose: tellOrbit,
	}
}

func tellOrbit(o automaton.Orbit) string {
	const width = 40
	start := o.Start.Caption(width)
	cycle := "the cycle " + o.Cycle.Abridged(width)
	switch {
	case o.Period == 1 && o.Transient == 0:
		return start + " is a marching group: it moves on unchanged, with period 1.\n"
	case o.Transient == 0:
		return fmt.Sprintf("%s is already on %s, with period %d.\n", start, cycle, o.Period)
	case o.Period == 1:
		cycle = "the marching group " + o.Cycle.Abridged(width)
	}
	return fmt.Sprintf("%s settles after %s into %s, with period %d.\n", start, cli.Plural(o.Transient, "sowing"), cycle, o.Period)
}
