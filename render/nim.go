package render

import (
	"context"
	"errors"

	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/nimscreen"
)

// NimMatch says what [Nim] plays.
type NimMatch struct {
	Display
	Piles      nim.Position
	Convention nim.Convention
	Friend     bool // a second person plays, in place of the computer
	Seed       uint64
	// YouStart is asked before each game. If nil, you do.
	YouStart func() bool
	// Moves are those of both players, with which the first game has begun.
	Moves []nim.Move
	// Moved is told the game at the start, and whenever it changes. It may be nil.
	Moved func(nim.Game, Bookmark)
}

// Nim plays Nim, and returns the piles as they stand at the end.
func Nim(ctx context.Context, m NimMatch) (nim.Position, error) {
	if m.Piles.IsOver() {
		return m.Piles, errors.New("there are no counters to play with")
	}
	settings := nimscreen.Settings{
		Piles: m.Piles, Convention: m.Convention, Friend: m.Friend, Seed: m.Seed, YouStart: m.YouStart, Moves: m.Moves, Moved: m.Moved,
	}
	s, err := show(ctx, m.Display, func(l *ui.Loop) *nimscreen.Screen { return nimscreen.New(l, settings) })
	if s == nil {
		return m.Piles, err
	}
	return s.Piles(), err
}
