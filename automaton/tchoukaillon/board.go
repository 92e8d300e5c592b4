// Package tchoukaillon solves the solitaire behind Owari's determined endgames
// (Broline and Loeb).
//
// Pits 1, 2, ... stand before a store. Pit i may be played only when it holds
// exactly i pebbles: one falls in each pit below it, and the last in the store.
// The aim is to clear the board, and each number of pebbles has exactly one
// board on which that can be done.
package tchoukaillon

import (
	"fmt"
	"slices"
)

// MaxPebbles is the most pebbles that [Winning] takes.
const MaxPebbles = 1_000_000

// A Board is a winning board. The zero Board is the cleared one.
type Board struct {
	pits []int
}

// Winning returns the winning board of n pebbles (OEIS A028933). Pit i holds
// what the pits below it leave of n, modulo i+1.
func Winning(n int) (Board, error) {
	if n < 0 || n > MaxPebbles {
		return Board{}, fmt.Errorf("a board has 0 to %d pebbles, not %d", MaxPebbles, n)
	}
	var pits []int
	for pit := 1; n > 0; pit++ {
		pits = append(pits, n%(pit+1))
		n -= n % (pit + 1)
	}
	return Board{pits}, nil
}

// Pits returns the pebbles in each pit, from pit 1 to the last full one.
func (b Board) Pits() []int { return slices.Clone(b.pits) }

// Moves returns the pits to play, one for each pebble. It is always the lowest
// pit that can be played, because a higher one would overfill it for good.
func (b Board) Moves() []int {
	pits := b.Pits()
	var moves []int
	for pit := lowestPlayable(pits); pit > 0; pit = lowestPlayable(pits) {
		moves = append(moves, pit)
		pits[pit-1] = 0
		for below := range pit - 1 {
			pits[below]++
		}
	}
	return moves
}

// lowestPlayable returns the first pit that holds its own number, or 0.
func lowestPlayable(pits []int) int {
	for i, held := range pits {
		if held == i+1 {
			return i + 1
		}
	}
	return 0
}
