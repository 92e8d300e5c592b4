package main

import (
	"testing"

	"example.org/owari/automaton"
)

func TestEveryBoardHasAFirstPatternToWatch(t *testing.T) {
	for _, text := range []string{"line", "ring:2", "ring:3", "ring:4", "ring:12:relay", "line:sweep", "line:boxball"} {
		board := must(automaton.ParseBoard(text))
		if p, err := firstPattern(board); err != nil || p.Board() != board || p.Pebbles() == 0 {
			t.Errorf("%s begins with %v, and %v", text, p, err)
		}
	}
}
