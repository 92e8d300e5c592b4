package game

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

// The levels of the computer player go from 1 to MaxLevel.
const (
	DefaultLevel = 3
	MaxLevel     = 5
)

// depths are the moves that each level looks ahead. Level 1 sees its own
// captures and not its opponent's.
var depths = [MaxLevel]int{1, 3, 8, 11, 14}

// Choose returns the best move that an alpha-beta search finds at that level.
// The seed decides between equals.
func (g Game) Choose(ctx context.Context, level int, seed uint64) (Cup, error) {
	moves := g.Moves()
	switch {
	case level < 1 || level > MaxLevel:
		return 0, fmt.Errorf("the levels are 1 to %d, not %d", MaxLevel, level)
	case moves == nil:
		return 0, errors.New("the game is over")
	}
	random := rand.New(rand.NewPCG(seed, uint64(len(g.moves))))
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })

	depth := depths[level-1]
	s := newSearch(ctx, g, depth)
	best, bestValue := moves[0], -infinity
	for _, c := range moves {
		s.push(c)
		if value := -s.value(depth-1, -infinity, -bestValue); value > bestValue {
			best, bestValue = c, value
		}
		s.pop()
	}
	return best, ctx.Err()
}

const (
	infinity = 1 << 20
	winValue = 1 << 16
)

// A search walks the tree of moves on a stack of positions, and allocates nothing.
type search struct {
	cancelled func() error
	rules     Rules
	history   []Position
}

func newSearch(ctx context.Context, g Game, depth int) *search {
	return &search{ctx.Err, g.rules, slices.Grow(slices.Clone(g.history()), depth)}
}

func (s *search) top() *Position { return &s.history[len(s.history)-1] }

func (s *search) push(c Cup) {
	s.history = append(s.history, *s.top())
	s.rules.play(s.top(), c)
}

func (s *search) pop() { s.history = s.history[:len(s.history)-1] }

// value is the worth of the top position to its mover, exact between alpha and beta.
func (s *search) value(depth, alpha, beta int) int {
	p := s.top()
	mover, opponent := p.turn, p.turn.Other()
	cups, n := p.legal()
	if s.rules.end(s.history, n) != NotOver {
		// A win is better the sooner it comes, and then the larger it is.
		lead := p.finalScore(mover) - p.finalScore(opponent)
		return cmp.Compare(lead, 0)*(winValue+2*pebbles*depth) + lead
	}
	const worthInterrupting = 5 // a shallower search ends at once anyway
	if depth == 0 || depth > worthInterrupting && s.cancelled() != nil {
		// Pebbles in one's own row are worth a little: they are moves to spare.
		return 16*(p.Store(mover)-p.Store(opponent)) + (p.row(mover)-p.row(opponent))/2
	}
	for _, c := range slices.Backward(cups[:n]) {
		s.push(c)
		alpha = max(alpha, -s.value(depth-1, -beta, -alpha))
		s.pop()
		if alpha >= beta {
			break
		}
	}
	return alpha
}
