package main

import (
	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots/stategraph"
)

// A statesInput is the flags that say which state graph is meant.
type statesInput struct {
	*cli.Call
	board  *cli.Option[automaton.Board]
	starts startsInput
	basin  basinInput
}

func statesFlags(c *cli.Call) statesInput {
	return statesInput{Call: c, board: boardFlag(c), starts: startsAndPilesFlags(c), basin: basinFlag(c)}
}

func (in statesInput) states(arguments []string) (s stategraph.States, err error) {
	s = stategraph.States{Board: in.board.Value, Sorted: in.starts.areSorted(), Piles: *in.starts.piles}
	if err := in.starts.check(s.Board); err != nil {
		return s, err
	}
	if !in.basin.Given {
		s.Pebbles, err = in.Count(arguments, "a number of pebbles", "", automaton.MaxPebbles)
		return s, err
	}
	s.Basin, err = in.basin.pattern(arguments, automaton.Parser{Board: s.Board, OnlyBoard: in.board.Given, Piles: s.Piles})
	s.Board, s.Pebbles = s.Basin.Board(), s.Basin.Pebbles()
	return s, err
}
