package main

import (
	"errors"
	"io"
	"path/filepath"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/plots"
)

func plotPeriodsCommand() cli.Command {
	return cli.Command{
		Name: "plot periods", Arguments: "[A..B]", Summary: "chart period against pebble count",
		Details:  "By default it shows 1..100.",
		Examples: []string{"plot periods", "plot periods 1..300 -o periods.pdf --data periods.csv", "plot periods 1..36 --text"},
		Setup: func(c *cli.Call) cli.Action {
			board, out := boardFlag(c), chartFlags(c, "periods")
			data := c.TextFlag(cli.Flag{Name: "data", Kind: "FILE", Usage: "also write the points, as CSV; - is standard output"}, "")
			asText := c.Switch("text", "draw it in the terminal instead")
			return func(arguments []string) error {
				s, err := c.Range(arguments, "1..100", lawLimits)
				switch {
				case err != nil:
					return err
				case *asText && out.name.Given:
					return errors.New("--text draws in the terminal, and writes no picture: leave out --text or -o")
				case !*asText && filepath.Clean(data.Value) == filepath.Clean(out.name.Value):
					return errors.New("--data and the picture have the same name: choose another for one of them")
				}
				var files []safefile.File
				if data.Value == "-" {
					if err := writePeriodData(c, c.Console, board.Value, s); err != nil {
						return err
					}
				} else if data.Given {
					f, err := draw(c, data.Value, func(w io.Writer) error { return writePeriodData(c, w, board.Value, s) })
					if err != nil {
						return err
					}
					files = append(files, f)
				}
				if !*asText {
					return out.write(func(w io.Writer, page plots.Page) error {
						return plots.Periods(c.Ctx, w, page, board.Value, s.From, s.To)
					}, files...)
				}
				if err := save(c, files...); err != nil {
					return err
				}
				columns, rows, _ := c.Size()
				return plots.PeriodsText(c.Ctx, c.Console, board.Value, s.From, s.To, columns, rows)
			}
		},
	}
}

func writePeriodData(c *cli.Call, w io.Writer, b automaton.Board, s cli.Range) error {
	type point struct{ pebbles, period int }
	layout := table.Layout[point]{Columns: []table.Column[point]{
		table.IntColumn("pebbles", func(p point) int { return p.pebbles }),
		table.IntColumn("period", func(p point) int { return p.period }),
	}}
	return table.Write(c.Ctx, w, table.CSV, layout, func(yield func(point, error) bool) {
		for n := s.From; n <= s.To; n++ {
			periods, _ := automaton.Periods(b, n) // the span is within the law's limits
			for _, period := range periods {
				if !yield(point{n, period}, nil) {
					return
				}
			}
		}
	})
}
