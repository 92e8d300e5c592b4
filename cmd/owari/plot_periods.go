package main

import (
	"errors"
	"io"
	"path/filepath"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/plots"
)

func plotPeriodsCommand() command {
	return command{
		name: "plot periods", arguments: "[A..B]", summary: "chart period against pebble count",
		details:  "By default it shows 1..100.",
		examples: []string{"plot periods", "plot periods 1..300 -o periods.pdf --data periods.csv", "plot periods 1..36 --text"},
		setup: func(c *call) action {
			board, out := c.boardFlag(), c.chartFlags("periods")
			data := c.textFlag(flagName{"data", "", "FILE"}, "also write the points, as CSV; - is standard output", "")
			asText := c.flags.Bool("text", false, "draw it in the terminal instead")
			return func(arguments []string) error {
				s, err := c.span(arguments, "1..100", lawLimits)
				switch {
				case err != nil:
					return err
				case *asText && out.name.given:
					return errors.New("--text draws in the terminal, and writes no picture: leave out --text or -o")
				case !*asText && filepath.Clean(data.value) == filepath.Clean(out.name.value):
					return errors.New("--data and the picture have the same name: choose another for one of them")
				}
				var files []safefile.File
				if data.value == "-" {
					if err := writePeriodData(c, c.console, board.value, s); err != nil {
						return err
					}
				} else if data.given {
					f, err := c.draw(data.value, func(w io.Writer) error { return writePeriodData(c, w, board.value, s) })
					if err != nil {
						return err
					}
					files = append(files, f)
				}
				if !*asText {
					return out.write(func(w io.Writer, page plots.Page) error {
						return plots.Periods(c.ctx, w, page, board.value, s.from, s.to)
					}, files...)
				}
				if err := c.save(files...); err != nil {
					return err
				}
				columns, rows, _ := c.size()
				return plots.PeriodsText(c.ctx, c.console, board.value, s.from, s.to, columns, rows)
			}
		},
	}
}

func writePeriodData(c *call, w io.Writer, b automaton.Board, s span) error {
	type point struct{ pebbles, period int }
	layout := table.Layout[point]{Columns: []table.Column[point]{
		intColumn("pebbles", func(p point) int { return p.pebbles }),
		intColumn("period", func(p point) int { return p.period }),
	}}
	return table.Write(c.ctx, w, table.CSV, layout, func(yield func(point, error) bool) {
		for n := s.from; n <= s.to; n++ {
			periods, _ := automaton.Periods(b, n) // the span is within the law's limits
			for _, period := range periods {
				if !yield(point{n, period}, nil) {
					return
				}
			}
		}
	})
}
