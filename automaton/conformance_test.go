package automaton

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
)

// These tests hold every row of the table of rules, and some typed rules, to its own plain step.

// orbitWithoutGroups is what stepByStep can be compared with.
func orbitWithoutGroups(p Pattern) Orbit {
	o := must(p.Orbit(context.Background(), nil))
	o.FinalGroups = nil
	return o
}

func TestEveryRuleKeepsItsPebbles(t *testing.T) {
	forEachStart(t, func(t *testing.T, p Pattern) {
		next := p.Step()
		again, err := New(p.board, next.Cups()...)
		if err != nil || !again.Equal(next) || again.Pebbles() != p.Pebbles() {
			t.Errorf("%s > %v (%v)", p.Notation(), next, err)
		}
	})
}

func TestEveryRuleKeepsItsStepCost(t *testing.T) {
	forEachStart(t, func(t *testing.T, p Pattern) {
		if before, after := p.StepCost(), p.Step().StepCost(); before != after {
			t.Errorf("a step of %s costs %d, and the next one %d", p.Notation(), before, after)
		}
	})
}

func TestEveryRuleSowsPebbleByPebble(t *testing.T) {
	forEachStart(t, func(t *testing.T, p Pattern) {
		if p.IsAtRest() {
			return
		}
		ground := p.Cups()
		if !p.board.IsRing() {
			ground = append(ground, make([]int, p.Pebbles())...)
		}
		hand := 0
		for beat := 1; beat <= p.Beats(); beat++ {
			s := p.AtBeat(beat)
			if s.Hand() > hand {
				hand += ground[s.At()]
				ground[s.At()] = 0
			} else {
				hand--
				ground[s.At()]++
			}
			for place, want := range ground {
				if got := s.Cup(place); got != want || s.Hand() != hand {
					t.Errorf("%s at beat %d: cup %d holds %d, want %d", p.Notation(), beat, place, got, want)
				}
			}
		}
		next := Moment{Pattern: p}.Next()
		for place, held := range ground {
			if next.Pattern.Cup(next.CupAt(int64(place))) != held {
				t.Errorf("%s leaves %v on the ground, but steps to %+v", p.Notation(), ground, next)
			}
		}
	})
}

func TestEveryRulesOrbitEqualsItsSteps(t *testing.T) {
	forEachStart(t, func(t *testing.T, p Pattern) {
		if got, want := orbitWithoutGroups(p), stepByStep(p); !same(got, want) {
			t.Errorf("on %v: got %v, want %v", p.board, got, want)
		}
	})
}

// Larger patterns have orbits that outlast the first stretches of a relay's search.
func TestEveryRulesSowerEqualsItsSteps(t *testing.T) {
	forEachRule(t, func(t *testing.T, boards []Board) {
		random := seeded(7)
		mostPebbles := []int{0: 16, 2: 5000, 3: 200, 4: 45, 5: 25, 6: 18}
		for _, b := range slices.Repeat(boards, fewerIfShort(3)) {
			p := b.randomStart(1+random.IntN(mostPebbles[b.cups]), random)
			want := stepByStep(p)
			if got := orbitWithoutGroups(p); !same(got, want) {
				t.Fatalf("on %v: got %v, want %v", b, got, want)
			}
			m := Moment{Pattern: p, Step: 5, Rear: 1}
			s := m.Sower()
			for range 4 {
				sowings := random.Int64N(3000)
				for range sowings {
					m = m.Next()
				}
				if err := s.Advance(t.Context(), sowings, nil); err != nil || !same(s.Moment(), m) || s.Hand() != m.Pattern.Cup(0) {
					t.Fatalf("%s: got %v (%v), want %v", p.Notation(), s.Moment(), err, m)
				}
			}
			if want.IsOnCycle(m.Step - 5) {
				lap := cmp.Or(want.Return(), want.Period)
				leap := MaxStep / lap * lap
				m.Step += leap
				m.Rear = b.place(m.Rear + leap/want.Period*want.Shift)
				if err := s.Advance(t.Context(), leap, nil); err != nil || !same(s.Moment(), m) {
					t.Fatalf("%s after many returns: got %v (%v), want %v", p.Notation(), s.Moment(), err, m)
				}
			}
		}
	})
}

func TestEveryRulesPredecessorsUndoIt(t *testing.T) {
	forEachRule(t, func(t *testing.T, boards []Board) {
		for _, b := range boards {
			if !b.ListsPredecessors() {
				continue
			}
			if !b.IsRing() {
				linePredecessorsUndoIt(t, b)
				continue
			}
			n := 20 - 5*b.cups/2
			want := map[string][]string{}
			for _, p := range slices.Backward(slices.Collect(must(Starts(b, n)))) {
				if !p.IsAtRest() {
					want[p.Step().String()] = append(want[p.Step().String()], fmt.Sprint(p, p.IsGapless()))
				}
			}
			for p := range must(Starts(b, n)) {
				var got []string
				for before := range p.Predecessors() {
					got = append(got, fmt.Sprint(before.Pattern(), before.IsGapless()))
				}
				if !slices.Equal(got, want[p.String()]) || p.IsGardenOfEden() != (got == nil) {
					t.Fatalf("%s: got %q, want %q", p.Notation(), got, want[p.String()])
				}
				if b.Motion() == RelaySowing && !b.skip && len(got) > 1 {
					t.Fatalf("%s is said to be reversible, but comes from %q", p.Notation(), got)
				}
			}
		}
	})
}

// linePredecessorsUndoIt cannot list all patterns, for on the line they are endlessly many.
func linePredecessorsUndoIt(t *testing.T, b Board) {
	t.Helper()
	for _, p := range smallPatterns(b, 5) {
		found := false
		for before := range p.Step().Predecessors() {
			found = found || before.Pattern().Equal(p)
			if !before.Pattern().Step().Equal(p.Step()) {
				t.Fatalf("%v does not lead to %s", before.Pattern(), p.Step().Notation())
			}
		}
		if !found && p.Cup(1) > 0 {
			t.Fatalf("%s is no predecessor of its step", p.Notation())
		}
	}
}

func TestEveryRulesCensusEqualsItsOrbits(t *testing.T) {
	forEachRule(t, func(t *testing.T, boards []Board) {
		for _, b := range boards {
			if b.CheckStateGraph() != nil {
				continue
			}
			for c, err := range must(Survey{Board: b, From: 1, To: 20 - 2*cmp.Or(b.cups, 5)}.Run(t.Context(), nil)) {
				want := censusByOrbits(b, must(c, err).Pebbles)
				if must(c.Slowest.Orbit(t.Context(), nil)).Transient == want.LongestTransient {
					want.Slowest = c.Slowest // any that is as slow will do
				}
				if !same(c, want) {
					t.Fatalf("got %v, want %v", c, want)
				}
			}
		}
	})
}

func TestEveryRulesCyclesEqualItsOrbits(t *testing.T) {
	forEachRule(t, func(t *testing.T, boards []Board) {
		for _, b := range boards {
			for n := 1; n <= SearchReach(b, 20-2*cmp.Or(b.cups, 5)); n++ {
				if got, want := searched(t, b, n), cyclesByOrbits(b, n); !same(got, want) {
					t.Fatalf("%d on %v: the search finds %v, want %v", n, b, got, want)
				}
			}
		}
	})
}

func cyclesByOrbits(b Board, n int) (cycles []Orbit) {
	for p := range must(Starts(b, n)) {
		if o := must(p.Orbit(context.Background(), nil)); o.Fate == FateCycle && o.Cycle.Equal(p) {
			cycles = append(cycles, o)
		}
	}
	return cycles
}

func censusByOrbits(b Board, n int) Census {
	c := Census{Board: b, Pebbles: n, Starts: must(CountStarts(b, n))}
	ends := map[string]int64{}
	for p := range must(Starts(b, n)) {
		o := must(p.Orbit(context.Background(), nil))
		c.LongestTransient = max(c.LongestTransient, o.Transient)
		if o.Fate == FateRest {
			ends["rest"]++
			continue
		}
		ends[o.Cycle.String()]++
	}
	c.Resting = big.NewInt(ends["rest"])
	for _, o := range cyclesByOrbits(b, n) {
		c.Basins = append(c.Basins, Basin{Cycle: o.Cycle, Period: o.Period, Starts: big.NewInt(ends[o.Cycle.String()])})
	}
	return c
}

func TestEveryRuleIsReadAsItIsPrinted(t *testing.T) {
	forEachRule(t, func(t *testing.T, boards []Board) {
		for _, b := range boards {
			for _, p := range smallPatterns(b, 3) {
				if again := parse(t, strings.ToUpper(p.Notation())); !again.Equal(p) || must(ParseBoard(b.String())) != b {
					t.Errorf("%s reads as %s", p.Notation(), again.Notation())
				}
			}
			if len(b.Explain()) > 68 && slices.ContainsFunc(Rules(), func(r Rule) bool { return r.rule == b.rule }) {
				t.Errorf("the line on %v does not fit a screen", b)
			}
		}
	})
}

func TestNothingAnswersByALawThatIsNotThere(t *testing.T) {
	forEachStart(t, func(t *testing.T, p Pattern) {
		if _, isGroup := p.Group(); isGroup && !p.board.HasLaw() {
			t.Errorf("%s is a group", p.Notation())
		}
	})
	forEachRule(t, func(t *testing.T, boards []Board) {
		b := boards[len(boards)/2]
		var errs [8]error
		_, errs[0] = Periods(b, 5)
		_, errs[1] = Law(b, 1, 5)
		_, errs[2] = Cycles(b, 5)
		_, errs[3] = CyclesOfPeriod(b, 5, 1)
		_, errs[4] = Marching(b, 2)
		_, errs[5] = FirstCycle(b, 5)
		_, errs[6] = Survey{Board: b, From: 5, To: 5, Sorted: true}.Memory()
		_, errs[7] = SortedStarts(b, 5)
		if _, err := (Parser{Board: b}).Read("augmented:10"); (err == nil) != (b.HasLaw() || b == sweepLine || b.Motion() == TypedPasses) {
			t.Errorf("an augmented group on %v: %v", b, err)
		}
		if _, err := (Parser{Board: b}).Read("marching:2"); (err == nil) == (b.Motion() == RelaySowing) {
			t.Errorf("a marching group on %v: %v", b, err)
		}
		for i, err := range errs {
			if (err == nil) != b.HasLaw() {
				t.Errorf("question %d on %v: %v", i, b, err)
			}
		}
	})
}
