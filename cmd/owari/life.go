package main

import (
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/life"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/render"
)

func lifeWatchCommand() cli.Command {
	var names []string
	for _, n := range life.NamedPatterns() {
		names = append(names, n.Name)
	}
	return cli.Command{
		Name: "life watch", Arguments: "[NAME]", Summary: "see Conway's Life beside its sowing cousin",
		Details:  "The names are those of owari life patterns; the default is glider.",
		Examples: []string{"life watch", "life watch blinker --paused"},
		Words:    names,
		Setup: func(c *cli.Call) cli.Action {
			paused, display := c.Flags.Bool("paused", false, "start paused"), displayFlags(c, true)
			return func(arguments []string) error {
				name, err := c.One(arguments, "", "glider")
				if err != nil {
					return err
				}
				at := slices.Index(names, strings.ToLower(name))
				if at < 0 {
					return fmt.Errorf("%.40q is not a pattern of Life: type %s", name, cli.OneOf(names))
				}
				last, err := render.Life(c.Ctx, render.Comparison{Display: display(), Pattern: life.NamedPatterns()[at], Paused: *paused})
				return leaveScreen(c, err, "owari life patterns", last.Notation())
			}
		},
	}
}

func lifePatternsCommand() cli.Command {
	return cli.Command{
		Name: "life patterns", Summary: "list the patterns of Life, and their cousins",
		Details:  "dx and dy are how far a pattern moves in a period, rightwards and downwards.",
		Examples: []string{"life patterns"},
		Setup: func(c *cli.Call) cli.Action {
			c.WritesTable()
			return func([]string) error {
				type row struct {
					life.Named
					life.Orbit
				}
				var rows []row
				for _, n := range life.NamedPatterns() {
					orbit, err := n.Grid.Orbit(c.Ctx)
					if err != nil {
						return err
					}
					rows = append(rows, row{n, orbit})
				}
				return cli.WriteTable(c, table.Layout[row]{Columns: []table.Column[row]{
					table.TextColumn("name", func(r row) string { return r.Name }),
					table.IntColumn("period", func(r row) int64 { return r.Period }),
					table.IntColumn("dx", func(r row) int64 { return r.Shift.X }),
					table.IntColumn("dy", func(r row) int64 { return r.Shift.Y }),
					table.CupsColumn("cousin", func(r row) automaton.Pattern { return r.Cousin }),
				}}, slices.Values(rows))
			}
		},
	}
}
