package main

import (
	"strings"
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

func TestAMessageCannotDriveTheTerminal(t *testing.T) {
	_, said, _ := owari(t, "", "orbit", "--file", "a\x1b[2J\nb")
	if !strings.HasPrefix(said, "owari: a [2J b:") {
		t.Errorf("it says %q", said)
	}
}

func FuzzParseBoardRange(f *testing.F) {
	for _, seed := range []string{"ring:4..8", "RING:2..3:skip:relay", "line", "ring:1e1..12"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		boards, err := parseBoardRange(text)
		if err == nil && boards.last().Cups()-boards[0].Cups() != len(boards)-1 {
			t.Errorf("%q gives %v", text, boards)
		}
	})
}
