package automaton

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"runtime"

	"example.org/owari/automaton/internal/passes"
)

// Under a typed rule n pebbles make endlessly many patterns. Its starts are the gapless ones, as on the plain line,
// and its groups of n pebbles are those that one of the starts ends in whole.

func (typedRule) countStarts(_ Board, n int) (*big.Int, error) { return CountStarts(Board{}, n) }

func (typedRule) lesserStart(_ Board, cups []int32) []int32 { return Board{}.lesserStart(cups) }

// DefaultCensusSteps is the passes for which a census follows one start of a typed rule, unless told otherwise.
const DefaultCensusSteps = 1_000_000

func (r typedRule) planCensus(s Survey) (censusPlan, error) {
	const mostPebbles = 32 // their starts take one core the better part of a day
	if s.To > mostPebbles {
		return censusPlan{}, fmt.Errorf("to follow every start of %d pebbles on %v would take days: ask for at most %d", s.To, s.Board, mostPebbles)
	}
	run := func(ctx context.Context, progress Progress, yield func(Census) bool) error {
		startsUpTo := func(n int) float64 { return math.Exp2(float64(n)) - math.Exp2(float64(s.From-1)) }
		for n := s.From; n <= s.To; n++ {
			before, after, all := startsUpTo(n-1), startsUpTo(n), startsUpTo(s.To)
			c, err := r.census(ctx, s, n, func(share float64) { progress.reportShare((before + share*(after-before)) / all) })
			if err != nil || !yield(c) {
				return err
			}
		}
		return nil
	}
	const bytesPerStart = 256
	return censusPlan{min(bytesPerStart<<s.To, passes.MemoryPerCore*int64(runtime.GOMAXPROCS(0))), run}, nil
}

func (r typedRule) census(ctx context.Context, s Survey, n int, report func(share float64)) (Census, error) {
	maxSteps := cmp.Or(s.MaxSteps, DefaultCensusSteps)
	survey := passes.Survey{Hand: r.engineHand(), Pebbles: n, MostPasses: maxSteps, MostWork: workOf(maxSteps, r.stepCost(Pattern{pebbles: n}))}
	survey.Memory = cmp.Or(s.MaxMemory, DefaultCensusMemory) - censusOverhead
	found, err := survey.Run(ctx, report)
	if err != nil {
		return Census{}, err
	}
	pattern := func(cups []int32) Pattern {
		if cups == nil {
			return Pattern{}
		}
		return Pattern{s.Board, cups, n}
	}
	c := Census{
		Board: s.Board, Pebbles: n, Starts: big.NewInt(1 << (n - 1)), Resting: new(big.Int),
		LongestTransient: found.LongestTransient, Slowest: pattern(found.Slowest),
		Split: found.Split, Unknown: found.Unknown, FirstUnknown: pattern(found.FirstUnknown),
	}
	for _, b := range found.Basins {
		c.Basins = append(c.Basins, Basin{Cycle: pattern(b.Name), Period: b.Period, Starts: big.NewInt(b.Starts), Shift: b.Shift})
	}
	sortBasins(c.Basins)
	return c, nil
}
