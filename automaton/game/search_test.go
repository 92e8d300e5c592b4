package game

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
)

type player func(Game, *rand.Rand) Cup

func atRandom(g Game, random *rand.Rand) Cup { return g.Moves()[random.IntN(len(g.Moves()))] }

// grabbing takes the largest capture, and chooses at random among equals.
func grabbing(g Game, random *rand.Rand) Cup {
	best, most := Cup(0), -1.0
	for _, c := range g.Moves() {
		_, m, _ := g.Play(c)
		if worth := float64(m.Captured) + random.Float64(); worth > most {
			best, most = c, worth
		}
	}
	return best
}

func computer(level int) player {
	return func(g Game, random *rand.Rand) Cup {
		c, _ := g.Choose(context.Background(), level, random.Uint64())
		return c
	}
}

// wins plays 100 games from four random moves, changing sides each time.
func wins(t *testing.T, us, them player) (won int) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 100 {
		g, side := New(Rules{}, Opening()), Side(round%2)
		for g.End() == NotOver {
			mover := them
			if len(g.moves) < 4 {
				mover = atRandom
			} else if g.Position().turn == side {
				mover = us
			}
			g = replay(t, g, mover(g, random).String())
		}
		if g.Score(side) > pebbles/2 {
			won++
		}
	}
	return won
}

func TestStrength(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays 400 games")
	}
	for _, match := range []struct {
		name     string
		us, them player
		least    int
	}{
		{"default against random", computer(DefaultLevel), atRandom, 99},
		{"default against grabbing", computer(DefaultLevel), grabbing, 95},
		{"grabbing against level 1", grabbing, computer(1), 20},
		{"level 2 against level 1", computer(2), computer(1), 75},
	} {
		won := wins(t, match.us, match.them)
		t.Logf("%s: %d of 100", match.name, won)
		if won < match.least {
			t.Errorf("want at least %d", match.least)
		}
	}
}

func TestChooseStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New(Rules{}, Opening()).Choose(ctx, MaxLevel, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkChoose(b *testing.B) {
	for level := 1; level <= MaxLevel; level++ {
		b.Run(fmt.Sprint("level", level), func(b *testing.B) {
			for g := replay(b, New(Rules{}, Opening()), "CfBe"); b.Loop(); {
				if _, err := g.Choose(b.Context(), level, 1); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
