package game

import (
	"fmt"
	"slices"
)

// A Game is a start, the rules, and the moves so far. It is immutable: playing a
// move gives a new Game. The zero Game has no pebbles, and is over.
type Game struct {
	rules     Rules
	positions []Position // the start, and one after each move
	moves     []Move
}

// New returns the game that begins at start.
func New(rules Rules, start Position) Game {
	return Game{rules: rules, positions: []Position{start}}
}

// history is g.positions, with the empty board for the zero Game.
func (g Game) history() []Position {
	if g.positions == nil {
		return []Position{{}}
	}
	return g.positions
}

// Rules returns the rules of g.
func (g Game) Rules() Rules { return g.rules }

// Start returns the position before the first move.
func (g Game) Start() Position { return g.history()[0] }

// Position returns the present position. At the end that is before each side
// takes its own row.
func (g Game) Position() Position { return g.history()[len(g.moves)] }

// Played returns the moves so far, in a new slice.
func (g Game) Played() []Move { return slices.Clone(g.moves) }

// Line returns the cups that were played so far.
func (g Game) Line() Line {
	line := make(Line, len(g.moves))
	for i, m := range g.moves {
		line[i] = m.Cup
	}
	return line
}

// End says whether the game is over, and why.
func (g Game) End() End {
	p := g.Position()
	_, moves := p.legal()
	return g.rules.end(g.history(), moves)
}

// Score returns what s has captured, and at the end its own row too.
func (g Game) Score(s Side) int {
	p := g.Position()
	if g.End() == NotOver {
		return p.Store(s)
	}
	return p.finalScore(min(s, North))
}

// Moves returns the cups that may be played: none once the game is over.
func (g Game) Moves() []Cup {
	if g.End() != NotOver {
		return nil
	}
	p := g.Position()
	cups, n := p.legal()
	return cups[:n]
}

// Play returns the game after cup c is sown and what that did, or the reason why
// it may not be.
func (g Game) Play(c Cup) (Game, Move, error) {
	if err := g.checkMove(c); err != nil {
		return g, Move{}, err
	}
	p := g.Position()
	m := g.rules.play(&p, c)
	g.positions = append(slices.Clip(g.positions), p)
	g.moves = append(slices.Clip(g.moves), m)
	return g, m, nil
}

func (g Game) checkMove(c Cup) error {
	p := g.Position()
	switch legal := g.Moves(); {
	case legal == nil:
		return fmt.Errorf("the game is over (%v)", g.End())
	case c.Side() != p.turn:
		return fmt.Errorf("it is %v's turn, and %[1]v's cups are %v to %v", p.turn, p.turn.Cup(0), p.turn.Cup(RowCups-1))
	case p.cups[c] == 0:
		return fmt.Errorf("cup %v is empty", c)
	case !slices.Contains(legal, c):
		return fmt.Errorf("%v's row is empty and must be fed, but cup %v does not reach it", p.turn.Other(), c)
	}
	return nil
}

// Replay returns the game after a line of moves. The error names the first that
// is illegal, by its number in the line, and the game is then the one before it.
func (g Game) Replay(line Line) (Game, error) {
	for i, c := range line {
		next, _, err := g.Play(c)
		if err != nil {
			return g, fmt.Errorf("move %d (%v) is illegal: %w", i+1, c, err)
		}
		g = next
	}
	return g, nil
}
