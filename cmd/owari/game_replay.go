package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/game"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

// A ply is a move, and the game after it.
type ply struct {
	number int
	game.Move
	after game.Game
}

func (p ply) result() string {
	if p.after.End() == game.NotOver {
		return ""
	}
	return fmt.Sprintf("%d-%d", p.after.Score(game.South), p.after.Score(game.North))
}

func gameReplayCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "replay [POSITION]",
		Short:   "show a game move by move",
		Long:    "The result is South's pebbles, then North's, after each has taken its own row.\n" + positionHelp,
		Example: cli.Examples("game replay --moves FfBe", "game replay 0-0-0-2-1-0-0-0-0-0-0-1-22-22-S --moves DfEaF --play-out"),
	}
	c := cli.NewCall(console, cmd)
	in := gameFlags(c)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		if !in.moves.Given {
			return c.Missing("--moves")
		}
		whole, err := in.game(arguments, game.Opening())
		if err != nil {
			return err
		}
		all, err := plies(whole)
		if err != nil {
			return err
		}
		return cli.WriteTable(c, table.Layout[ply]{Columns: []table.Column[ply]{
			table.IntColumn("ply", func(p ply) int { return p.number }),
			table.TextColumn("move", func(p ply) string { return p.Cup.String() }),
			table.IntColumn("captured", func(p ply) int { return p.Captured }),
			table.TextColumn("position", func(p ply) string { return p.after.Position().String() }),
			table.TextColumn("end", func(p ply) string { return p.after.End().String() }),
			table.TextColumn("result", ply.result),
		}}, slices.Values(all))
	}
	return cmd
}

// plies plays a game again from its start, to have it as it stood after each move.
func plies(whole game.Game) ([]ply, error) {
	var all []ply
	g := game.New(whole.Rules(), whole.Start())
	for i, cup := range whole.Line() {
		next, move, err := g.Play(cup)
		if err != nil {
			return nil, err
		}
		all = append(all, ply{i + 1, move, next})
		g = next
	}
	return all, nil
}
