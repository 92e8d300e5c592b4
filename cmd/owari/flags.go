package main

import (
	"fmt"
	"math/rand/v2"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/render"
)

func boardFlag(c *cli.Call) *cli.Option[automaton.Board] {
	return cli.Declare(c, cli.FlagName{Long: "board", Kind: "BOARD"}, "line (the default), ring:M or ring:M:skip",
		automaton.Board{}, automaton.ParseBoard, "line", "ring:12", "ring:12:skip")
}

// stepFlags declares --from and --steps. Steps is negative unless it is given.
func stepFlags(c *cli.Call) (from, steps *cli.Option[int64]) {
	return c.CountFlag("from", "the first step, up to 1e15 (default 0)", 0, 0, automaton.MaxStep),
		c.CountFlag("steps", "the sowings to show (default: into the cycle and round it)", -1, 0, automaton.MaxStep)
}

// displayFlags declares --ascii, and for a screen that sows --speed.
func displayFlags(c *cli.Call, sows bool) func() render.Display {
	ascii, speed := c.Flags.Bool("ascii", false, "draw with ASCII alone"), new(cli.Option[float64])
	if sows {
		speed = c.NumberFlag(cli.FlagName{Long: "speed", Kind: "N"}, fmt.Sprintf("pebbles a second (default %d)", render.DefaultSpeed), render.MinSpeed, render.MaxSpeed)
	}
	return func() render.Display { return render.Display{ASCII: *ascii, Speed: speed.Value} }
}

// newSeed chooses a seed that is short enough to type again.
func newSeed() uint64 { return rand.Uint64N(1_000_000_000) }
