package main

import (
	"fmt"
	"iter"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

var measureNames = []string{automaton.ByTransient: "transient", automaton.ByPredecessors: "predecessors"}

type tallyRow = part[automaton.Distribution, automaton.Tally]

func (in censusInput) writeDistributions(counts cli.Range) error {
	boards := in.boards.Value
	distributions, err := inTurn(boards, func(b automaton.Board) (iter.Seq2[automaton.Distribution, error], error) {
		return in.distributions(in.survey(b, counts), in.by.Value)
	})
	if err != nil {
		return err
	}
	largest := in.survey(boards.last(), counts)
	layout := in.tallyLayout(largest, countWidth(largest))
	return cli.WriteFallible(in.Call, layout, partsOf(distributions, talliesOf))
}

func talliesOf(d automaton.Distribution) []automaton.Tally { return d.Tallies }

func (in censusInput) writeOneBasin(arguments []string) error {
	parser := automaton.Parser{Board: in.boards.Value.last(), OnlyBoard: in.boards.Given, Piles: *in.starts.piles}
	p, err := in.basin.pattern(arguments, parser)
	if err != nil {
		return err
	}
	survey := automaton.BasinSurvey{Pattern: p, Sorted: in.starts.areSorted()}
	layout := in.tallyLayout(automaton.Survey{Sorted: survey.Sorted}, 0)
	d, err := survey.Distribution(in.Context(), in.by.Value, in.CountedProgress("walking back", "start"))
	if err != nil {
		return cli.WriteNoRows(in.Call, layout, err)
	}
	layout.Foot = func() string { return tellBasin(d, parser.Piles) }
	only := table.WithoutErrors(slices.Values([]automaton.Distribution{d}))
	return cli.WriteFallible(in.Call, layout, partsOf(only, talliesOf))
}

func tellBasin(d automaton.Distribution, inPiles bool) string {
	const width = 40
	var starts int64
	for _, tally := range d.Tallies {
		starts += tally.Starts
	}
	cycle := d.Cycle.Caption(width)
	if piles, err := d.Cycle.Piles(); inPiles && err == nil {
		cycle = "the piles " + piles.Abridged(width)
	}
	return fmt.Sprintf("The basin of %s has %s.\n", cycle, words.GroupedCount(starts, "start"))
}

func (in censusInput) tallyLayout(s automaton.Survey, countWidth int) table.Layout[tallyRow] {
	starts := table.DigitsColumn("starts", func(r tallyRow) string { return strconv.FormatInt(r.part.Starts, 10) })
	return table.Layout[tallyRow]{
		Columns: []table.Column[tallyRow]{
			table.IntColumn("pebbles", func(r tallyRow) int { return r.whole.Pebbles }),
			table.IntColumn(measureNames[in.by.Value], func(r tallyRow) int64 { return r.part.Value }),
			table.Widened(countWidth, starts),
			boardsColumn(in.boards.Value, func(r tallyRow) automaton.Board { return r.whole.Board }),
			sortedColumn[tallyRow](s),
		},
		Pause: func(r tallyRow) bool { return r.last },
	}
}
