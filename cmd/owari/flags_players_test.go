package main

import (
	"testing"

	"example.org/owari/cmd/owari/internal/cli"
)

func TestWhoStarts(t *testing.T) {
	const games = 400
	for first, want := range map[starter][2]int{youStart: {games, games}, opponentStarts: {0, 0}, randomStarter: {160, 240}} {
		who := players{first: &cli.Option[starter]{Value: first}, seed: &cli.Option[int64]{Value: 1}}
		toss, yours := who.newToss(), 0
		for range games {
			if toss.youStart() {
				yours++
			}
		}
		if yours < want[0] || yours > want[1] {
			t.Errorf("with --first %d you start %d of %d games", first, yours, games)
		}
	}
}
