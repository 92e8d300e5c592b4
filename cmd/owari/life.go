package main

import (
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/life"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/render"
)

func lifeWatchCommand() command {
	var names []string
	for _, n := range life.NamedPatterns() {
		names = append(names, n.Name)
	}
	return command{
		name: "life watch", arguments: "[NAME]", summary: "see Conway's Life beside its sowing cousin",
		details:  "The names are those of owari life patterns; the default is glider.",
		examples: []string{"life watch", "life watch blinker --paused"},
		words:    names,
		setup: func(c *call) action {
			paused, display := c.flags.Bool("paused", false, "start paused"), c.displayFlags(true)
			return func(arguments []string) error {
				name, err := c.one(arguments, "", "glider")
				if err != nil {
					return err
				}
				at := slices.Index(names, strings.ToLower(name))
				if at < 0 {
					return fmt.Errorf("%.40q is not a pattern of Life: type %s", name, oneOf(names))
				}
				last, err := render.Life(c.ctx, render.Comparison{Display: display(), Pattern: life.NamedPatterns()[at], Paused: *paused})
				return c.leaveScreen(err, "owari life patterns", last.Notation())
			}
		},
	}
}

func lifePatternsCommand() command {
	return command{
		name: "life patterns", summary: "list the patterns of Life, and their cousins",
		details:  "dx and dy are how far a pattern moves in a period, rightwards and downwards.",
		examples: []string{"life patterns"},
		setup: func(c *call) action {
			c.writesTable()
			return func([]string) error {
				type row struct {
					life.Named
					life.Orbit
				}
				var rows []row
				for _, n := range life.NamedPatterns() {
					orbit, err := n.Grid.Orbit(c.ctx)
					if err != nil {
						return err
					}
					rows = append(rows, row{n, orbit})
				}
				return writeTable(c, table.Layout[row]{Columns: []table.Column[row]{
					textColumn("name", func(r row) string { return r.Name }),
					intColumn("period", func(r row) int64 { return r.Period }),
					intColumn("dx", func(r row) int64 { return r.Shift.X }),
					intColumn("dy", func(r row) int64 { return r.Shift.Y }),
					cupsColumn("cousin", func(r row) automaton.Pattern { return r.Cousin }),
				}}, slices.Values(rows))
			}
		},
	}
}
