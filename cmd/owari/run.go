package main

import (
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

// runBudget is about how many numbers run writes when it is not told how many steps.
const runBudget = 1_000_000

type moment struct {
	step    int64
	pattern automaton.Pattern
}

func runCommand() cli.Command {
	return cli.Command{
		Name: "run", Arguments: "PATTERN", Summary: "print its steps, one under another",
		Details:  "By default it goes through the first repeat, or to about a million numbers.",
		Examples: []string{"run 3 4 2 1", "run 1000 --from 1e15 --steps 3", "run 9 0 1 @ring:4 --format csv"},
		Complete: completePattern,
		Setup: func(c *cli.Call) cli.Action {
			in := patternFlags(c)
			from, steps := stepFlags(c)
			c.WritesTable()
			return func(arguments []string) error {
				start, err := in.pattern(arguments)
				if err != nil {
					return err
				}
				return writeRun(c, start, from.Value, steps.Value)
			}
		},
	}
}

func writeRun(c *cli.Call, start automaton.Pattern, from, steps int64) error {
	orbit, err := start.Orbit(c.Ctx, c.Progress("sowing"))
	if err != nil {
		return err
	}
	p, err := start.After(c.Ctx, from, c.Progress("sowing"))
	if err != nil {
		return err
	}
	last := from + steps
	if steps < 0 {
		last = max(from, orbit.Transient) + orbit.Period
	}
	d := newDiagram(c, orbit, moment{from, p}, last)
	layout := table.Layout[moment]{
		Columns: []table.Column[moment]{
			table.IntColumn("step", func(m moment) int64 { return m.step }),
			table.CupsColumn("pattern", func(m moment) automaton.Pattern { return m.pattern }),
			table.BoardColumn(func(m moment) automaton.Board { return m.pattern.Board() }),
		},
		Prose: d.row,
	}
	step, progress := from, c.Progress("run")
	err = cli.WriteTable(c, layout, func(yield func(moment) bool) {
		for numbers := 0; yield(moment{step, p}) && step < last; step, p = step+1, p.Step() {
			next := p.Len()
			if !p.Board().IsRing() {
				next = max(next, p.Cup(0))
			}
			if numbers += next; steps < 0 && numbers > runBudget {
				return
			}
			progress(step-from, last-from)
		}
	})
	if err == nil && step < last {
		c.Note(fmt.Sprintf("cut after step %d, at about a million numbers; the first repeat is at step %d: choose steps with --from and --steps",
			step, orbit.Transient+orbit.Period))
	}
	return err
}
