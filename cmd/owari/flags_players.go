package main

import (
	"math/rand/v2"

	"example.org/owari/cmd/owari/internal/cli"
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
	opponent *cli.Option[opponent]
	first    *cli.Option[starter]
	seed     *cli.Option[int64]
}

func playerFlags(c *cli.Call, first starter) players {
	starters := []string{youStart: "you", opponentStarts: "opponent", randomStarter: "random"}
	p := players{
		opponent: cli.ChoiceFlag[opponent](c, "opponent", "who plays against you", "computer", "friend"),
		first:    cli.ChoiceFlag[starter](c, "first", "who starts (default "+starters[first]+")", starters...),
		seed:     seedFlag(c, "makes the draw and the computer's choices repeatable"),
	}
	p.first.Value = first
	return p
}

// A toss decides, game after game, who starts.
type toss struct {
	first  starter
	random *rand.Rand
}

func (p players) newToss() toss {
	return toss{p.first.Value, rand.New(rand.NewPCG(uint64(p.seed.Value), 0))}
}

func (d toss) youStart() bool {
	if d.first == randomStarter {
		return d.random.IntN(2) == 0
	}
	return d.first == youStart
}
