package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func predecessorsCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "predecessors PATTERN",
		Short: "list the patterns that one step turns into it",
		Long: "A Garden of Eden can only be a start: on a ring it has no predecessor, and on\n" +
			"the line it is gapless and has no gapless one. With --piles only the sorted\n" +
			"predecessors count. Under line:sweep and line:boxball there is always just one.\n" +
			"A typed rule has no list of them.",
		Example:           cli.Examples("predecessors 4 3 2", "predecessors eden", "predecessors 3 3 2 2 @ring:4", "predecessors 4 3 2 1 --piles"),
		ValidArgsFunction: cli.Offer(completePattern),
	}
	c := cli.NewCall(console, cmd)
	in := patternAndPilesFlags(c)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		p, err := in.pattern(arguments)
		if err != nil {
			return err
		}
		if !p.Board().ListsPredecessors() {
			return fmt.Errorf("the %s rule has no list of predecessors, for a pass may have many, or none: "+
				"type run to follow the pattern forwards, or choose @line:sweep", p.Board().Rule().Name)
		}
		if *in.piles {
			return cli.WriteTable(c, pilePredecessorLayout(p), p.SortedPredecessors())
		}
		return cli.WriteTable(c, predecessorLayout(p, c.Format.Value), p.Predecessors())
	}
	return cmd
}

func predecessorColumns(p automaton.Pattern) []table.Column[automaton.Predecessor] {
	type row = automaton.Predecessor
	return []table.Column[row]{
		table.CupsColumn("pattern", row.Pattern),
		table.BoolColumn("gapless", row.IsGapless),
		table.BoardColumn(func(row) automaton.Board { return p.Board() }),
	}
}

func predecessorLayout(p automaton.Pattern, format table.Format) table.Layout[automaton.Predecessor] {
	columns := predecessorColumns(p)
	if format == table.ForPeople { // people see so few of the cups that laying them out would be the whole cost
		columns[0] = table.TextColumn("pattern", func(before automaton.Predecessor) string { return before.Abridged(table.WidestAligned) })
	}
	foot := func() string {
		switch {
		case !p.IsGardenOfEden():
			return ""
		case p.Board().IsRing():
			return p.Abridged(40) + " is a Garden of Eden: it can only be a start.\n"
		}
		return p.Abridged(40) + " is a Garden of Eden: no pattern without gaps leads to it.\n"
	}
	return table.Layout[automaton.Predecessor]{Columns: columns, Foot: foot}
}

func pilePredecessorLayout(p automaton.Pattern) table.Layout[automaton.Predecessor] {
	columns := predecessorColumns(p)
	columns[1].Obvious = true // sorted cups have no gaps
	foot := func() string {
		for range p.SortedPredecessors() {
			return ""
		}
		piles, _ := p.Piles() // it was read as piles
		return piles.Abridged(40) + " is a Garden of Eden: no move leads to these piles.\n"
	}
	return table.Layout[automaton.Predecessor]{Columns: columns, Piles: true, Foot: foot}
}
