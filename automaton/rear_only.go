package automaton

import (
	"math"
	"math/big"
	"math/rand/v2"
)

// rearOnly is what the rules share whose step scoops the rear cup, and drops its pebbles in order.
// Their starts are the gapless patterns of the line, and all the patterns of a ring.
type rearOnly struct{}

func (rearOnly) checkCups([]int32, int) error      { return nil }
func (rearOnly) beats(p Pattern) int               { return 1 + p.Cup(0) }
func (rearOnly) atBeat(p Pattern, beat int) Sowing { return p.Sowing(beat - 1) }
func (rearOnly) mostRandomPebbles() int            { return MaxPebbles }
func (rearOnly) stepCost(Pattern) int64            { return 1 }

func (rearOnly) lesserStart(b Board, cups []int32) []int32 { return b.lesserStart(cups) }

func (rearOnly) countStarts(b Board, n int) (*big.Int, error) { //nolint:unparam // other rules may fail
	if b.IsRing() {
		return new(big.Int).Binomial(int64(n+b.cups-2), int64(b.cups-1)), nil
	}
	return new(big.Int).Lsh(big.NewInt(1), uint(n-1)), nil
}

// logStarts is for rings, since only they are searched.
func (rearOnly) logStarts(b Board, n int) float64 {
	above, _ := math.Lgamma(float64(n + b.cups - 1))
	below, _ := math.Lgamma(float64(n))
	return above - below
}

func (rearOnly) randomCups(b Board, n int, random *rand.Rand) []int32 {
	if b.IsRing() {
		return randomOnRing(b, n, random)
	}
	return randomGapless(n, MaxPebbles, random)
}
