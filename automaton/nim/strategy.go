package nim

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"
)

// A Convention says what taking the last counter means.
type Convention uint8

// The conventions.
const (
	Normal Convention = iota // the last counter wins
	Misere                   // the last counter loses
)

// Other returns the opposite convention.
func (c Convention) Other() Convention {
	if c == Normal {
		return Misere
	}
	return Normal
}

// Describe returns "the last counter wins" or "the last counter loses".
func (c Convention) Describe() string {
	if c == Misere {
		return "the last counter loses"
	}
	return "the last counter wins"
}

// BigPiles returns the number of piles with two or more counters.
func (p Position) BigPiles() (big int) {
	for _, n := range p.piles {
		if n > 1 {
			big++
		}
	}
	return big
}

// IsSafe reports whether the player who must move from p loses. The safe positions
// are the balanced ones, except that misère play reverses this when no pile is big.
func (p Position) IsSafe(c Convention) bool {
	balanced := p.OddColumns() == 0
	if c == Misere && p.BigPiles() == 0 {
		return !balanced
	}
	return balanced
}

// WinningMoves returns every move that leaves a safe position, in the order of the piles.
func (p Position) WinningMoves(c Convention) []Move {
	var moves []Move
	for pile, n := range p.piles {
		if keep := p.safeSize(pile, c); keep < n {
			moves = append(moves, Move{pile, n - keep})
		}
	}
	return moves
}

// safeSize returns the one size of a pile that makes p safe, with the other piles as they are.
func (p Position) safeSize(pile int, c Convention) int64 {
	balancing := p.OddColumns() ^ p.piles[pile]
	otherBigPiles := p.BigPiles()
	if p.piles[pile] > 1 {
		otherBigPiles--
	}
	if c == Misere && otherBigPiles == 0 {
		return 1 - balancing // leave 0 or 1, so that the lone counters are odd in number
	}
	return balancing
}

// Choose returns a winning move if there is one. Otherwise it makes the opponent's
// task hard: it takes few counters, so that winning replies are the smallest share
// of all replies. The seed decides between equals. There is no move if p is over.
func (p Position) Choose(c Convention, seed uint64) (Move, bool) {
	moves := p.WinningMoves(c)
	if moves == nil {
		moves = p.trickiest(c)
	}
	if moves == nil {
		return Move{}, false
	}
	random := rand.New(rand.NewPCG(seed, uint64(p.counters())))
	return moves[random.IntN(len(moves))], true
}

func (p Position) trickiest(c Convention) (moves []Move) {
	const few = 4
	least := math.Inf(1)
	for pile, n := range p.piles {
		for take := int64(1); take <= min(n, few); take++ {
			next := p.after(Move{pile, take})
			share := float64(len(next.WinningMoves(c))) / float64(max(next.counters(), 1))
			if share < least {
				least, moves = share, nil
			}
			if share == least {
				moves = append(moves, Move{pile, take})
			}
		}
	}
	return moves
}

// Safe returns the safe positions that play from p can reach, p included. Each
// has its piles ascending, and they come in ascending order, one at a time.
func (p Position) Safe(c Convention) iter.Seq[Position] {
	return func(yield func(Position) bool) {
		most := slices.Sorted(slices.Values(p.piles))
		q := Position{make([]int64, len(most))}
		last := len(most) - 1
		// All piles but the last count up like an odometer; the last then has no choice.
		for more := last >= 0; more; more = nextAscending(q.piles[:last], most) {
			q.piles[last] = q.safeSize(last, c)
			if q.piles[last] <= most[last] && slices.IsSorted(q.piles) && !yield(Position{q.Piles()}) {
				return
			}
		}
	}
}

// nextAscending changes piles to the next ascending row within most, and reports whether there is one.
func nextAscending(piles, most []int64) bool {
	for i := len(piles) - 1; i >= 0; i-- {
		if piles[i] < most[i] {
			piles[i]++
			for later := i + 1; later < len(piles); later++ {
				piles[later] = piles[i]
			}
			return true
		}
	}
	return false
}
