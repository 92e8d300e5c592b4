package main

import (
	"math/rand/v2"
	"regexp"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
)

func boardFlag(c *cli.Call) *cli.Option[automaton.Board] {
	f := cli.Flag{Name: "board", Kind: "BOARD", Usage: "line (the default), ring:M or ring:M:skip", Complete: completeBoard}
	return cli.Declare(c, f, automaton.Board{}, automaton.ParseBoard)
}

var typedRing = regexp.MustCompile(`^ring:\d+`)

// completeBoard offers the forms of the ring that is being typed, or else of the game's.
func completeBoard(typed string) []string {
	ring := typedRing.FindString(typed)
	if ring == "" || typed == "ring:1" {
		ring = "ring:12"
	}
	return []string{"line", ring, ring + ":skip"}
}

// stepFlags declares --from and --steps. Steps is negative unless it is given.
func stepFlags(c *cli.Call) (from, steps *cli.Option[int64]) {
	return c.CountFlag("from", "the first step, up to 1e15 (default 0)", 0, 0, automaton.MaxStep),
		c.CountFlag("steps", "the sowings to show (default: into the cycle and round it)", -1, 0, automaton.MaxStep)
}

// newSeed chooses a seed that is short enough to type again.
func newSeed() uint64 { return rand.Uint64N(1_000_000_000) }
