package main

import (
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

// runBudget is about how many numbers run writes when it is not told how many steps.
const runBudget = 1_000_000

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
	sower := automaton.NewSower(start)
	if err := sower.Advance(c.Ctx, from, c.Progress("sowing")); err != nil {
		return err
	}
	now := sower.Moment()
	last := from + steps
	if steps < 0 {
		last = max(from, orbit.Transient) + orbit.Period
	}
	d, err := newDiagram(c, orbit, now, last)
	if err != nil {
		return err
	}
	type row = automaton.Moment
	layout := table.Layout[row]{
		Columns: []table.Column[row]{
			table.IntColumn("step", func(m row) int64 { return m.Step }),
			table.CupsColumn("pattern", func(m row) automaton.Pattern { return m.Pattern }),
			table.BoardColumn(func(m row) automaton.Board { return m.Pattern.Board() }),
		},
		Prose: d.row,
	}
	progress := c.Progress("run")
	err = cli.WriteTable(c, layout, func(yield func(row) bool) {
		numbers := 0
		for yield(now) && now.Step < last {
			numbers += cupsAfter(now.Pattern)
			if steps < 0 && numbers > runBudget {
				return
			}
			progress(now.Step-from, last-from)
			now = now.Next()
		}
	})
	if err == nil && now.Step < last {
		c.Note(fmt.Sprintf("cut after step %d, at about a million numbers; the first repeat is at step %d: choose steps with --from and --steps",
			now.Step, orbit.Transient+orbit.Period))
	}
	return err
}

// cupsAfter returns about how many cups p has after a sowing, without making it.
func cupsAfter(p automaton.Pattern) int {
	if p.Board().IsRing() {
		return p.Len()
	}
	return max(p.Len(), p.Cup(0))
}
