package render

import (
	"context"
	"fmt"

	"example.org/owari/automaton/game"
	"example.org/owari/render/gamescreen"
	"example.org/owari/render/internal/ui"
)

// Match says what [Game] plays.
type Match struct {
	Display
	Game   game.Game // with the moves so far
	You    game.Side
	Friend bool // a second person takes the other side, in place of the computer
	Level  int  // of the computer; 0 means game.DefaultLevel
	Seed   uint64
	Lesson game.Lesson // the zero Lesson is none
	// Moved is told the game at the start, and whenever it changes. It may be nil.
	Moved func(game.Game, Bookmark)
}

// Game plays the two-player game, and returns it as it stands at the end.
func Game(ctx context.Context, m Match) (game.Game, error) {
	if m.Level < 0 || m.Level > game.MaxLevel {
		return m.Game, fmt.Errorf("the levels are 1 to %d, not %d", game.MaxLevel, m.Level)
	}
	settings := gamescreen.Settings{
		Game: m.Game, You: m.You, Friend: m.Friend, Level: m.Level, Seed: m.Seed, Lesson: m.Lesson, Speed: m.speed(), Moved: m.Moved,
	}
	s, err := show(ctx, m.Display, func(l *ui.Loop) *gamescreen.Screen { return gamescreen.New(l, settings) })
	if s == nil {
		return m.Game, err
	}
	return s.Game(), err
}
