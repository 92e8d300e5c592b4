package main

import (
	"iter"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

var measureNames = []string{automaton.ByTransient: "transient", automaton.ByPredecessors: "predecessors"}

type tallyRow struct {
	automaton.Tally
	of   automaton.Distribution
	last bool // of its count
}

func writeDistributions(in surveyInput, boards sweep, counts cli.Range, by automaton.Measure) error {
	distributions, err := inTurn(boards, func(b automaton.Board) (iter.Seq2[automaton.Distribution, error], error) {
		return in.distributions(in.survey(b, counts), by)
	})
	if err != nil {
		return err
	}
	largest := in.survey(boards.last(), counts)
	layout := table.Layout[tallyRow]{
		Columns: []table.Column[tallyRow]{
			table.IntColumn("pebbles", func(r tallyRow) int { return r.of.Pebbles }),
			table.IntColumn(measureNames[by], func(r tallyRow) int64 { return r.Value }),
			table.Widened(countWidth(largest), table.DigitsColumn("starts", func(r tallyRow) string { return strconv.FormatInt(r.Starts, 10) })),
			sweptColumn(boards, func(r tallyRow) automaton.Board { return r.of.Board }),
			sortedColumn[tallyRow](largest),
		},
		Pause: func(r tallyRow) bool { return r.last },
	}
	return cli.WriteFallible(in.Call, layout, func(yield func(tallyRow, error) bool) {
		for d, err := range distributions {
			if err != nil {
				yield(tallyRow{}, err)
				return
			}
			for i, t := range d.Tallies {
				if !yield(tallyRow{t, d, i == len(d.Tallies)-1}, nil) {
					return
				}
			}
		}
	})
}
