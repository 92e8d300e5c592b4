package render

import (
	"slices"

	"example.org/owari/automaton/nim"
)

// A nimGame is immutable. Player 0 is you.
type nimGame struct {
	convention nim.Convention
	starter    int
	positions  []nim.Position // the start, and one after each move
	moves      []nim.Move
}

func (g nimGame) now() nim.Position  { return g.positions[len(g.moves)] }
func (g nimGame) mover(move int) int { return (g.starter + move) % 2 }
func (g nimGame) turn() int          { return g.mover(len(g.moves)) }

// winner returns who has won a game that is over.
func (g nimGame) winner() int {
	if g.now().IsSafe(g.convention) {
		return 1 - g.turn()
	}
	return g.turn()
}

func (g nimGame) play(m nim.Move) (nimGame, error) {
	next, err := g.now().Play(m)
	g.positions, g.moves = append(slices.Clip(g.positions), next), append(slices.Clip(g.moves), m)
	return g, err
}
