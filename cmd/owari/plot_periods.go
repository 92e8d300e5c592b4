package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/plots"
)

func plotPeriodsCommand() cli.Command {
	return cli.Command{
		Name: "plot periods", Arguments: "[A..B]", Summary: "chart period against pebble count",
		Details: "By default it shows 1..100, or without a law what a search does in seconds.",
		Examples: []string{
			"plot periods", "plot periods 1..300 -o periods.pdf --data periods.csv", "plot periods 1..36 --text",
			"plot periods 9..24 --board ring:12:relay",
		},
		Setup: func(c *cli.Call) cli.Action {
			board, out := boardFlag(c), chartFlags(c, "periods")
			data := c.TextFlag(cli.Flag{Name: "data", Kind: "FILE", Usage: "also write the points, as CSV; - is standard output"}, "")
			asText := c.Switch("text", "draw it in the terminal instead")
			return func(arguments []string) error {
				s, err := c.Range(arguments, fmt.Sprint("1..", periodsReach(board.Value)), lawLimits)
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
					err = cmp.Or(err, outputError(safefile.Check(data.Value)))
				}
				if err != nil {
					return err
				}
				chart, err := plots.FindPeriods(c.Ctx, board.Value, s.From, s.To, c.Progress("periods"))
				if err != nil {
					return err
				}
				files, err := periodData(c, data, chart)
				if err != nil {
					return err
				}
				if !*asText {
					return out.write(chart.Draw, files...)
				}
				if err := save(c, files...); err != nil {
					return err
				}
				columns, rows, _ := c.Size()
				return chart.DrawText(c.Console, columns, rows)
			}
		},
	}
}

// periodData prints the points of a chart, or returns the file that is to hold them, as --data asks.
func periodData(c *cli.Call, data *cli.Option[string], chart plots.PeriodChart) ([]safefile.File, error) {
	type row = plots.PeriodPoint
	layout := table.Layout[row]{Columns: []table.Column[row]{
		table.IntColumn("pebbles", func(p row) int { return p.Pebbles }),
		table.IntColumn("period", func(p row) int { return p.Period }),
	}}
	write := func(w io.Writer) error {
		return table.Write(c.Ctx, w, table.CSV, layout, table.WithoutErrors(slices.Values(chart.Points)))
	}
	switch {
	case !data.Given:
		return nil, nil
	case data.Value == "-":
		return nil, write(c.Console)
	}
	f, err := draw(c, data.Value, write)
	return []safefile.File{f}, err
}

// periodsReach returns the end of the default range.
func periodsReach(b automaton.Board) int {
	const usual = 100
	if b.HasLaw() {
		return usual
	}
	return automaton.SearchReach(b, usual)
}
