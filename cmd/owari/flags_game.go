package main

import (
	"fmt"
	"strings"

	"example.org/owari/automaton/game"
	"example.org/owari/cmd/owari/internal/cli"
)

// A gameInput is the flags that say which game is meant.
type gameInput struct {
	moves   *cli.Option[game.Line]
	variant *cli.Option[game.Variant]
	playOut *bool
}

func gameFlags(c *cli.Call) gameInput {
	return gameInput{
		moves:   cli.Declare(c, cli.Flag{Name: "moves", Kind: "MOVES", Usage: "the moves so far: A to F for South, a to f for North"}, nil, game.ParseLine),
		variant: cli.ChoiceFlag[game.Variant](c, "variant", "the rule for grand slams", game.Classic.String(), game.Abapa.String()),
		playOut: c.Switch("play-out", "go on after a store has passed 24"),
	}
}

// game returns the game after the moves, from the position in the arguments or else from start.
func (in gameInput) game(arguments []string, start game.Position) (g game.Game, err error) {
	if len(arguments) > 0 {
		start, err = game.ParsePosition(strings.Join(arguments, " "))
		if err != nil {
			return g, err
		}
	}
	g, err = game.New(game.Rules{Variant: in.variant.Value, PlayOut: *in.playOut}, start).Replay(in.moves.Value)
	if err != nil && g.End() == game.ByScore {
		return g, fmt.Errorf("%w: --play-out goes on after a store has passed 24", err)
	}
	return g, err
}

const positionHelp = "A position is cups A to F and a to f, both stores, and the side to move. The\n" +
	"default is the opening, 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S."
