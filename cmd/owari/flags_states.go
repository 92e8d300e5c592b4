package main

import (
	"fmt"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots"
)

// A statesInput is the flags that say which state graph is meant.
type statesInput struct {
	*cli.Call
	board  *cli.Option[automaton.Board]
	starts *cli.Option[startKind]
	basin  *cli.Option[string]
}

func statesFlags(c *cli.Call) statesInput {
	basin := cli.Flag{Name: "basin", Kind: "PATTERN", Usage: "only the basin that it lies in, as in 4,2,2", Complete: completePattern}
	return statesInput{Call: c, board: boardFlag(c), starts: startsFlag(c), basin: c.TextFlag(basin, "")}
}

// states reads the count. Any further arguments are more cups of the basin's pattern.
func (in statesInput) states(arguments []string) (plots.States, error) {
	basin := in.basin.Value
	if in.basin.Given && len(arguments) > 1 {
		basin += " " + strings.Join(arguments[1:], " ")
		arguments = arguments[:1]
	}
	n, err := in.Count(arguments, "a number of pebbles", "", automaton.MaxPebbles)
	if err != nil {
		return plots.States{}, err
	}
	s := plots.States{Board: in.board.Value, Pebbles: n, Sorted: in.starts.Value == sortedStarts}
	if !in.basin.Given {
		return s, nil
	}
	r, err := automaton.Parser{Board: s.Board, OnlyBoard: in.board.Given}.Read(basin)
	if err != nil {
		return plots.States{}, fmt.Errorf("--basin: %w", err)
	}
	s.Board, s.Basin = r.Pattern.Board(), r.Pattern
	return s, nil
}
