package main

import (
	"errors"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
)

func pilesFlag(c *cli.Call) *bool {
	return c.Switch("piles", "Bulgarian solitaire: read and write piles, not cups")
}

// checkPiles refuses --piles on a board that has none.
func checkPiles(piles bool, boards ...automaton.Board) error {
	for _, b := range boards {
		if err := b.CheckPiles(); piles && err != nil {
			return err
		}
	}
	return nil
}

type startKind uint8

const sortedStarts startKind = 1

// A startsInput is the flags that say which starts count.
type startsInput struct {
	kind  *cli.Option[startKind]
	piles *bool
}

// startsFlag declares --starts alone, for the commands that take no --piles.
func startsFlag(c *cli.Call) startsInput {
	return startsInput{cli.ChoiceFlag[startKind](c, "starts", "which starts to take", "all", "sorted"), new(false)}
}

func startsAndPilesFlags(c *cli.Call) startsInput {
	in := startsFlag(c)
	in.piles = pilesFlag(c)
	return in
}

func (in startsInput) areSorted() bool { return in.kind.Value == sortedStarts || *in.piles }

func (in startsInput) check(boards ...automaton.Board) error {
	if *in.piles && in.kind.Given && in.kind.Value != sortedStarts {
		return errors.New("only sorted starts stand for piles: leave out --starts all, or --piles")
	}
	return checkPiles(*in.piles, boards...)
}
