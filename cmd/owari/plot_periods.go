package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
)

func plotPeriodsCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "periods [A..B]",
		Short: "chart period against pebble count",
		Long: "By default it shows 1..100, or without a law what a search does in seconds.\n" +
			"A range of rings gets a panel each. Under a typed rule it marks the groups that\n" +
			"some gapless start ends in whole, and tells their speeds apart.",
		Example: cli.Examples(
			"plot periods", "plot periods 1..300 -o periods.pdf --data periods.csv", "plot periods 1..36 --text",
			"plot periods 9..24 --board ring:12:relay", "plot periods 1..40 --board ring:4..9",
			"plot periods 1..14 --board line:sweep", "plot periods --board line:S1+/T3",
		),
	}
	c := cli.NewCall(console, cmd)
	boards, out := boardRangeFlag(c), chartFlags(c, "periods")
	data := c.TextFlag(cli.Flag{Name: "data", Kind: "FILE", Usage: "also write the points, as CSV; - is standard output"}, "")
	asText := c.Switch("text", "draw it in the terminal instead")
	groups := groupSearchFlags(c)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		s, err := c.Range(arguments, fmt.Sprint("1..", periodsReach(boards.Value.last())), lawLimits)
		switch {
		case err != nil:
			return err
		case *asText && out.name.Given:
			return errors.New("--text draws in the terminal, and writes no picture: leave out --text or -o")
		case !*asText && filepath.Clean(data.Value) == filepath.Clean(out.name.Value):
			return errors.New("--data and the picture have the same name: choose another for one of them")
		}
		if !*asText {
			err = out.check()
		}
		if data.Given && data.Value != "-" {
			err = cmp.Or(err, checkOutput(data))
		}
		if err != nil {
			return err
		}
		charts, err := periodCharts(c, groups, boards.Value, s)
		if err != nil {
			return err
		}
		files, err := periodData(c, data, charts)
		if err != nil {
			return err
		}
		if !*asText {
			return groups.conclude(out.write(func(w io.Writer, page figure.Page) error { return plots.PeriodPanels(w, page, charts) }, files...))
		}
		if err := save(c, files...); err != nil {
			return err
		}
		return groups.conclude(drawAsText(c, charts))
	}
	return cmd
}

func periodCharts(c *cli.Call, groups *groupSearch, boards boardRange, counts cli.Range) ([]plots.PeriodChart, error) {
	if b := boards.last(); b.IsTyped() {
		censuses, err := collect(groups.censuses(b, counts))
		if err != nil {
			return nil, err
		}
		return []plots.PeriodChart{plots.PeriodsOfGroups(censuses)}, nil
	}
	if len(boards) > plots.MaxPanels {
		return nil, fmt.Errorf("%d rings are past the limit of %d panels: ask for fewer", len(boards), plots.MaxPanels)
	}
	charts := make([]plots.PeriodChart, len(boards))
	for i, b := range slices.Backward(boards) { // the largest ring first, for if any ring is refused, that one is
		chart, err := plots.FindPeriods(c.Context(), b, counts.From, counts.To, c.Progress(b.String()))
		if err != nil {
			return nil, err
		}
		charts[i] = chart
	}
	return charts, nil
}

func drawAsText(c *cli.Call, charts []plots.PeriodChart) error {
	columns, rows, _ := c.Size()
	for _, chart := range charts {
		if err := chart.DrawText(c.Console, columns, rows); err != nil {
			return err
		}
	}
	return nil
}

// periodData prints the points of the charts, or returns the file that is to hold them, as --data asks.
func periodData(c *cli.Call, data *cli.Option[string], charts []plots.PeriodChart) ([]safefile.File, error) {
	type row struct {
		plots.PeriodPoint
		board automaton.Board
	}
	layout := table.Layout[row]{Columns: []table.Column[row]{
		table.IntColumn("pebbles", func(p row) int { return p.Pebbles }),
		table.IntColumn("period", func(p row) int { return p.Period }),
	}}
	if len(charts) > 1 {
		layout.Columns = append(layout.Columns, table.BoardColumn(func(p row) automaton.Board { return p.board }))
	}
	if charts[0].Board.IsTyped() {
		layout.Columns = append(layout.Columns, table.IntColumn("shift", func(p row) int64 { return p.Shift }))
	}
	rows := func(yield func(row, error) bool) {
		for _, chart := range charts {
			for _, p := range chart.Points {
				if !yield(row{p, chart.Board}, nil) {
					return
				}
			}
		}
	}
	write := func(w io.Writer) error { return table.Write(c.Context(), w, table.CSV, layout, rows) }
	switch {
	case !data.Given:
		return nil, nil
	case data.Value == "-":
		return nil, write(c.Console)
	}
	f, err := draw(c, data, write)
	return []safefile.File{f}, err
}

// periodsReach returns the end of the default range.
func periodsReach(b automaton.Board) int {
	const usual, usualIfTyped = 100, 16
	switch {
	case b.HasLaw():
		return usual
	case b.IsTyped():
		return usualIfTyped
	}
	return max(automaton.SearchReach(b, usual), 1) // so that a board without a search gets to say why
}
