package nim

import "slices"

// A Player is one of the two, by the order in which they move.
type Player uint8

// The players.
const (
	First Player = iota
	Second
)

// Other returns the opponent of p.
func (p Player) Other() Player {
	if p == First {
		return Second
	}
	return First
}

// A Turn is a move that was played.
type Turn struct {
	Player        Player
	Move          Move
	Before, After Position
}

// A Game is a start, a convention and the turns so far. It is immutable: playing a
// move gives a new Game. The zero Game has no counters, and is over.
type Game struct {
	convention Convention
	start      Position
	turns      []Turn
}

// NewGame returns the game that begins at start.
func NewGame(start Position, c Convention) Game { return Game{convention: c, start: start} }

// Start returns the piles with which g began.
func (g Game) Start() Position { return g.start }

// Convention says what the last counter means in g.
func (g Game) Convention() Convention { return g.convention }

// Turns returns the turns so far, in a new slice.
func (g Game) Turns() []Turn { return slices.Clone(g.turns) }

// Position returns the present piles.
func (g Game) Position() Position {
	if len(g.turns) == 0 {
		return g.start
	}
	return g.turns[len(g.turns)-1].After
}

// ToMove returns whose turn it is.
func (g Game) ToMove() Player { return Player(len(g.turns) % 2) }

// Play returns the game after m, or g and the reason why m is illegal.
func (g Game) Play(m Move) (Game, error) {
	before := g.Position()
	after, err := before.Play(m)
	if err != nil {
		return g, err
	}
	g.turns = append(slices.Clip(g.turns), Turn{g.ToMove(), m, before, after})
	return g, nil
}

// Winner returns who has won, or in a game that goes on, who wins if both play perfectly.
func (g Game) Winner() Player {
	if g.Position().IsSafe(g.convention) {
		return g.ToMove().Other()
	}
	return g.ToMove()
}

// Slip finds the last turn at which the loser could still have won. It returns the
// place of that turn, counted from 0, and a turn that would have won instead.
func (g Game) Slip() (at int, better Turn, found bool) {
	for i, played := range slices.Backward(g.turns) {
		earlier := Game{g.convention, g.start, g.turns[:i]}
		if wins := earlier.WinningTurns(); played.Player != g.Winner() && len(wins) > 0 {
			return i, wins[0], true
		}
	}
	return 0, Turn{}, false
}

// WinningTurns returns what each of the [Position.WinningMoves] would do.
func (g Game) WinningTurns() []Turn {
	var turns []Turn
	p := g.Position()
	for _, m := range p.WinningMoves(g.convention) {
		turns = append(turns, Turn{g.ToMove(), m, p, p.after(m)})
	}
	return turns
}
