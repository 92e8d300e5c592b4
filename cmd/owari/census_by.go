package main

import (
	"iter"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

var measureNames = []string{automaton.ByTransient: "transient", automaton.ByPredecessors: "predecessors"}

type tallyRow = part[automaton.Distribution, automaton.Tally]

func writeDistributions(in surveyInput, boards boardRange, counts cli.Range, by automaton.Measure) error {
	distributions, err := inTurn(boards, func(b automaton.Board) (iter.Seq2[automaton.Distribution, error], error) {
		return in.distributions(in.survey(b, counts), by)
	})
	if err != nil {
		return err
	}
	largest := in.survey(boards.last(), counts)
	layout := table.Layout[tallyRow]{
		Columns: []table.Column[tallyRow]{
			table.IntColumn("pebbles", func(r tallyRow) int { return r.whole.Pebbles }),
			table.IntColumn(measureNames[by], func(r tallyRow) int64 { return r.part.Value }),
			table.Widened(countWidth(largest), table.DigitsColumn("starts", func(r tallyRow) string { return strconv.FormatInt(r.part.Starts, 10) })),
			boardsColumn(boards, func(r tallyRow) automaton.Board { return r.whole.Board }),
			sortedColumn[tallyRow](largest),
		},
		Pause: func(r tallyRow) bool { return r.last },
	}
	return cli.WriteFallible(in.Call, layout, partsOf(distributions, func(d automaton.Distribution) []automaton.Tally { return d.Tallies }))
}
