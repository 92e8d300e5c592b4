package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

// runBudget is about how many numbers run writes when it is not told how many steps.
const runBudget = 1_000_000

func runCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "run PATTERN",
		Short:             "print its steps, one under another",
		Long:              "By default it goes through the first repeat, or until the pattern rests or its\ngroups have settled, but only to about a million numbers. On the plain line it\ncounts the holes and strays, which are gone just when the cycle begins.",
		Example:           cli.Examples("run 3 4 2 1", "run 1000 --from 1e15 --steps 3", "run 9 0 1 @ring:4 --format csv", "run box-overtake", "run 2 2 1 1 --piles"),
		ValidArgsFunction: cli.Offer(completePattern),
	}
	c := cli.NewCall(console, cmd)
	in := patternAndPilesFlags(c)
	part := stepFlags(c)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		start, err := in.pattern(arguments)
		if err != nil {
			return err
		}
		keepMemoryWithin(memoryForOnePattern)
		return withRemedy(writeRun(c, start, part, *in.piles))
	}
	return cmd
}

func runColumns(start automaton.Pattern) []table.Column[automaton.Moment] {
	type row = automaton.Moment
	marks := staircase.Of(start)
	hasStaircase := func(row) bool { return marks.HasStaircase() }
	return []table.Column[row]{
		table.IntColumn("step", func(m row) int64 { return m.Step }),
		table.CupsColumn("pattern", func(m row) automaton.Pattern { return m.Pattern }),
		table.BoardColumn(func(m row) automaton.Board { return m.Pattern.Board() }),
		table.IntColumn("holes", func(m row) int { return marks.Count(m.Pattern).Holes }).Only(hasStaircase).AfterPiles(),
		table.IntColumn("strays", func(m row) int { return marks.Count(m.Pattern).Strays }).Only(hasStaircase).AfterPiles(),
	}
}

func writeRun(c *cli.Call, start automaton.Pattern, part runFlags, piles bool) error {
	layout := table.Layout[automaton.Moment]{Columns: runColumns(start), Piles: piles}
	sower := automaton.NewSower(start)
	sower.MaxSteps = searchLimit(part.maxSteps.Value, start)
	if err := sower.Advance(c.Context(), part.from.Value, c.Progress("sowing")); err != nil {
		return cli.WriteNoRows(c, layout, err)
	}
	now := sower.Moment()
	from := now.Step // which is earlier than was asked for if the pattern has come to rest
	orbit, err := start.OrbitWithin(c.Context(), min(from+stepsWithinBudget(start), sower.MaxSteps), c.Progress("sowing"))
	if err != nil {
		return cli.WriteNoRows(c, layout, err)
	}
	last := from + part.steps.Value
	switch {
	case part.steps.Given:
	case orbit.Fate == automaton.FateUnknown:
		last = from + runBudget/int64(start.Len()) + 1
	default:
		last = max(from, orbit.Transient) + orbit.Period
	}
	d, err := newDiagram(c, orbit, now, last)
	if err != nil {
		return cli.WriteNoRows(c, layout, err)
	}
	layout.Prose = d.row
	if piles {
		layout.Prose = d.piles
	}
	progress := c.Progress("run")
	err = cli.WriteFallible(c, layout, func(yield func(automaton.Moment, error) bool) {
		numbers := 0
		for yield(now, nil) && now.Step < last && !now.Pattern.IsAtRest() {
			numbers += cupsAfter(now.Pattern)
			if !part.steps.Given && numbers > runBudget {
				return
			}
			progress(now.Step-from, last-from)
			now = now.Next()
			if start.Board().MaySpread() && now.Pattern.Len() > automaton.MaxCups {
				yield(now, fmt.Errorf("step %d is too far: %w past the limit of %d cups", now.Step, automaton.ErrTooLong, automaton.MaxCups))
				return
			}
		}
	})
	if err == nil && now.Step < last && !now.Pattern.IsAtRest() {
		ending := cmp.Or(d.verdict.Ending, "owari orbit looks further for its fate")
		c.Note(fmt.Sprintf("cut after step %d, at about a million numbers; %s: choose steps with --from and --steps", now.Step, ending))
	}
	return err
}

// stepsWithinBudget returns as many steps as run may come to print, so that it knows a fate that they reach.
func stepsWithinBudget(p automaton.Pattern) int64 {
	if p.Board().Motion() == automaton.TypedPasses {
		const mostCostPerCup = 64 // its step costs by the pebbles, and a cup may hold many
		return mostCostPerCup*runBudget/p.StepCost() + 1
	}
	return runBudget/p.StepCost() + 1
}

// cupsAfter returns about how many cups p has after a sowing, without making it.
func cupsAfter(p automaton.Pattern) int {
	if p.Board().IsRing() {
		return p.Len()
	}
	return max(p.Len(), p.Cup(0))
}
