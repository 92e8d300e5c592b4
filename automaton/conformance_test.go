package automaton

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
)

// These tests hold every row of the table of rules to its own plain step.

// forEachRule runs a test on each rule, with its rings of 2 to 6 cups.
func forEachRule(t *testing.T, test func(t *testing.T, boards []Board)) {
	t.Helper()
	for _, r := range rules {
		var boards []Board
		for cups := 2; cups <= 6; cups++ {
			named := ruleNamed(r.facts().name)
			boards = append(boards, Board{cups: cups, rule: named}, Board{cups: cups, skip: true, rule: named})
		}
		t.Run(r.facts().name, func(t *testing.T) { test(t, boards) })
	}
}

// forEachStart runs a test on every start of up to 8 pebbles, on those rings.
func forEachStart(t *testing.T, test func(t *testing.T, p Pattern)) {
	t.Helper()
	forEachRule(t, func(t *testing.T, boards []Board) {
		for _, b := range boards {
			for n := 1; n <= 8; n++ {
				for p := range must(Starts(b, n)) {
					if !t.Failed() {
						test(t, p)
					}
				}
			}
		}
	})
}

// stepByStep finds an orbit by remembering every moment.
func stepByStep(p Pattern) Orbit {
	var trail []Moment
	seen := map[string]int{}
	for m := (Moment{Pattern: p}); ; m = m.Next() {
		if m.Pattern.IsAtRest() {
			return Orbit{Start: p, Fate: FateRest, Transient: m.Step, Cycle: m.Pattern}
		}
		if entry, again := seen[m.Pattern.String()]; again {
			name := slices.MaxFunc(trail[entry:], func(a, b Moment) int { return slices.Compare(a.Pattern.cups, b.Pattern.cups) })
			shift := int64(trail[entry].CupAt(m.Rear))
			return Orbit{Start: p, Transient: int64(entry), Period: m.Step - int64(entry), Cycle: name.Pattern, Shift: shift}
		}
		seen[m.Pattern.String()] = len(trail)
		trail = append(trail, m)
	}
}

func same[T Orbit | Moment | Census | []Orbit](a, b T) bool { return fmt.Sprint(a) == fmt.Sprint(b) }

func TestEveryRuleKeepsItsPebbles(t *testing.T) {
	forEachStart(t, func(t *testing.T, p Pattern) {
		next := p.Step()
		again, err := New(p.board, next.Cups()...)
		if err != nil || !again.Equal(next) || again.Pebbles() != p.Pebbles() {
			t.Errorf("%s > %v (%v)", p.Notation(), next, err)
		}
	})
}

func TestEveryRuleSowsPebbleByPebble(t *testing.T) {
	forEachStart(t, func(t *testing.T, p Pattern) {
		if p.IsAtRest() {
			return
		}
		ground := p.Cups()
		ground[0] = 0
		for dropped := 1; dropped <= p.Cup(0); dropped++ {
			ground[p.Sowing(dropped).At()]++
			for place, want := range ground {
				if got := p.Sowing(dropped).Cup(place); got != want {
					t.Errorf("%s after %d pebbles: cup %d holds %d, want %d", p.Notation(), dropped, place, got, want)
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
		if got, want := must(p.Orbit(t.Context(), nil)), stepByStep(p); !same(got, want) {
			t.Errorf("on %v: got %v, want %v", p.board, got, want)
		}
	})
}

// Larger patterns have orbits that outlast a cycleFinder's first stretches.
func TestEveryRulesSowerEqualsItsSteps(t *testing.T) {
	forEachRule(t, func(t *testing.T, boards []Board) {
		random := seeded(7)
		mostPebbles := []int{2: 5000, 3: 200, 4: 45, 5: 25, 6: 18}
		for _, b := range slices.Repeat(boards, 3) {
			p := b.randomStart(1+random.IntN(mostPebbles[b.cups]), random)
			want := stepByStep(p)
			if got := must(p.Orbit(t.Context(), nil)); !same(got, want) {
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
				leap := MaxStep / want.Return() * want.Return()
				m.Step += leap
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
				if b.IsRelay() && !b.skip && len(got) > 1 {
					t.Fatalf("%s is said to be reversible, but comes from %q", p.Notation(), got)
				}
			}
		}
	})
}

func TestEveryRulesCensusAndCyclesEqualItsOrbits(t *testing.T) {
	forEachRule(t, func(t *testing.T, boards []Board) {
		for _, b := range boards {
			for c, err := range must(Survey{Board: b, From: 1, To: 20 - 2*b.cups}.Run(t.Context(), nil)) {
				want, cycles := censusByOrbits(b, must(c, err).Pebbles)
				if must(c.Slowest.Orbit(t.Context(), nil)).Transient == want.LongestTransient {
					want.Slowest = c.Slowest // any that is as slow will do
				}
				if !same(c, want) {
					t.Fatalf("got %v, want %v", c, want)
				}
				if got := searched(t, b, c.Pebbles).Cycles; !same(got, cycles) {
					t.Fatalf("%d on %v: the search finds %v, want %v", c.Pebbles, b, got, cycles)
				}
			}
		}
	})
}

func censusByOrbits(b Board, n int) (c Census, cycles []Orbit) {
	c = Census{Board: b, Pebbles: n, Starts: must(CountStarts(b, n))}
	ends := map[string]int64{}
	for p := range must(Starts(b, n)) {
		o := must(p.Orbit(context.Background(), nil))
		c.LongestTransient = max(c.LongestTransient, o.Transient)
		if o.Fate == FateRest {
			ends["rest"]++
			continue
		}
		ends[o.Cycle.String()]++
		if o.Cycle.Equal(p) {
			cycles = append(cycles, o)
		}
	}
	c.Resting = big.NewInt(ends["rest"])
	for _, o := range cycles {
		c.Basins = append(c.Basins, Basin{o.Cycle, o.Period, big.NewInt(ends[o.Cycle.String()])})
	}
	return c, cycles
}

func searched(t testing.TB, b Board, n int) CycleList {
	t.Helper()
	for list, err := range must(SearchCycles(t.Context(), b, n, n, nil)) {
		return must(list, err)
	}
	t.Fatal("the search gave nothing")
	return CycleList{}
}

func TestEveryRuleIsReadAsItIsPrinted(t *testing.T) {
	for _, r := range rules {
		for _, skip := range []bool{false, true} {
			b := Board{cups: 5, skip: skip, rule: ruleNamed(r.facts().name)}
			p := must(New(b, 3, 0, 2))
			if again := parse(t, strings.ToUpper(p.Notation())); !again.Equal(p) || must(ParseBoard(b.String())) != b {
				t.Errorf("%s reads as %s", p.Notation(), again.Notation())
			}
			if len(b.Explain()) > 68 {
				t.Errorf("the line on %v does not fit a screen", b)
			}
		}
	}
}

func TestNothingAnswersByALawThatIsNotThere(t *testing.T) {
	forEachStart(t, func(t *testing.T, p Pattern) {
		if _, isGroup := p.Group(); isGroup && !p.board.HasLaw() {
			t.Errorf("%s is a group", p.Notation())
		}
	})
	forEachRule(t, func(t *testing.T, boards []Board) {
		b := boards[4]
		var errs [9]error
		_, errs[0] = Periods(b, 5)
		_, errs[1] = Law(b, 1, 5)
		_, errs[2] = Cycles(b, 5)
		_, errs[3] = CyclesOfPeriod(b, 5, 1)
		_, errs[4] = Marching(b, 2)
		_, errs[5] = Augmented(b, 1, []bool{true, false})
		_, errs[6] = Parser{Board: b}.Read("marching:2")
		_, errs[7] = Parser{Board: b}.Read("augmented:10")
		_, errs[8] = Survey{Board: b, From: 5, To: 5, Sorted: true}.Memory()
		for i, err := range errs {
			if (err == nil) != b.HasLaw() {
				t.Errorf("question %d on %v: %v", i, b, err)
			}
		}
	})
}
