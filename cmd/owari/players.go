package main

import (
	"math/rand/v2"

	"example.org/owari/automaton"
)

type (
	opponent uint8
	starter  uint8
)

const friend opponent = 1

const (
	youStart starter = iota
	opponentStarts
	randomStarter
)

// players are the flags that both games share.
type players struct {
	opponent *option[opponent]
	first    *option[starter]
	seed     *option[int64]
}

func (c *call) playerFlags(first starter) players {
	starters := []string{youStart: "you", opponentStarts: "opponent", randomStarter: "random"}
	p := players{
		opponent: choiceFlag[opponent](c, "opponent", "who plays against you", "computer", "friend"),
		first:    choiceFlag[starter](c, "first", "who starts (default "+starters[first]+")", starters...),
		seed:     c.countFlag("seed", "makes the draw and the computer's choices repeatable", int64(newSeed()), 0, automaton.MaxSeed),
	}
	p.first.value = first
	return p
}

// toss returns a function that says, game after game, whether you start.
func (p players) toss() func() bool {
	random := rand.New(rand.NewPCG(uint64(p.seed.value), 0))
	return func() bool { return p.first.value == youStart || p.first.value == randomStarter && random.IntN(2) == 0 }
}
