package automaton

import (
	"encoding/csv"
	"errors"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"
)

// The values are computed by a separate program, and are from no publication.
func TestKnownSweepOrbits(t *testing.T) {
	for _, c := range []struct {
		start, cycle string
		period       int64
		groups       []int
	}{
		{"3", "3", 4, []int{3}},
		{"2 2 3", "5 2", 18, []int{7}},
		{"3 4 2 1", "5 3 2", 16, []int{10}},
		{"2 0 0 2 1 1", "2 0 0 3 1", 6, []int{2, 4}},
		{"2x8", "9 7", 2187, []int{16}},
		{"12 8", "12 8", 26_244, []int{20}},
		{"4 3 2 1 0 3 2 1 0 2 1", "4 3 2 1 0 3 2 1 0 2 1", 1, []int{10, 6, 3}},
	} {
		o := must(parse(t, c.start+" @line:sweep").Orbit(t.Context(), nil))
		if o.Fate != FateCycle || o.Transient != 0 || o.Period != c.period || o.Cycle.String() != c.cycle || !slices.Equal(o.FinalGroups.Pebbles(), c.groups) {
			t.Errorf("%s: got %+v", c.start, o)
		}
	}
}

// The triangle is Pascal's, modulo 2. By Kummer's theorem an entry is odd if adding its two
// indices needs no carry.
func TestOneHeapDrawsSierpinskisTriangle(t *testing.T) {
	const heap = 64
	p := must(New(sweepLine, heap))
	for step := range heap {
		p = p.Step()
		for cup := range heap {
			if isOdd := step&cup == 0; (p.Cup(cup) > 0) != isOdd {
				t.Fatalf("at step %d cup %d holds %d", step+1, cup, p.Cup(cup))
			}
		}
	}
	for n := 1; n < 200; n++ {
		if o := must(must(New(sweepLine, n)).Orbit(t.Context(), nil)); o.Period != 1<<bits.Len(uint(n-1)) {
			t.Errorf("a heap of %d has period %d", n, o.Period)
		}
	}
}

func TestAugmentedGroupsSweepAsInPlainSowing(t *testing.T) {
	for n := 1; n <= 30; n++ {
		for g := range must(Cycles(Board{}, n)) {
			plain, swept := g.Pattern(), parse(t, "augmented:"+g.Word()+" @line:sweep")
			for range g.Period() {
				if plain, swept = plain.Step(), swept.Step(); plain.String() != swept.String() {
					t.Fatalf("%v comes to %v, but swept to %v", g.Pattern(), plain, swept)
				}
			}
			if o := must(swept.Orbit(t.Context(), nil)); o.Period != int64(g.Period()) || len(o.FinalGroups) != 1 {
				t.Fatalf("%v: got %+v", swept, o)
			}
		}
	}
}

func TestSeveralGroupsHaveTheOrbitOfTheirWhole(t *testing.T) {
	random := seeded(5)
	for range 200 {
		var cups []int
		for range 2 + random.IntN(3) {
			cups = slices.Concat(cups, randomRow(random, 3, 3), make([]int, 3))
		}
		p := must(New(sweepLine, cups...))
		got, want := must(p.Orbit(t.Context(), nil)), stepByStep(p)
		if want.Groups, want.FinalGroups = got.Groups, got.FinalGroups; !same(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

// marchingWithOneExtra has that period.
func marchingWithOneExtra(period int) string { return "augmented:1" + strings.Repeat("0", period-1) }

func TestAPeriodPastTheLimitIsALongPeriod(t *testing.T) {
	var parts []string
	product := int64(1)
	for _, prime := range []int{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53} {
		parts = append(parts, marchingWithOneExtra(prime))
		p := parse(t, strings.Join(parts, " 0x3 ")+" @line:sweep")
		o := must(p.Orbit(t.Context(), nil))
		if prime < 53 { // the product of the primes up to 47 is below 2^63, and with 53 it is above
			product *= int64(prime)
			if o.Period != product {
				t.Fatalf("up to %d the period is %d, want %d", prime, o.Period, product)
			}
			continue
		}
		if o.Fate != FateUnknown || o.Period != 0 || len(o.FinalGroups) != len(parts) {
			t.Errorf("got the fate %v and the period %d", o.Fate, o.Period)
		}
		if got := o.LongPeriod.String(); got != "32589158477190044730" { // OEIS A002110
			t.Errorf("the long period is %s", got)
		}
		far := must(advanced(t.Context(), p, MaxStep, nil))
		last := must(advanced(t.Context(), parse(t, marchingWithOneExtra(prime)), MaxStep, nil))
		if !strings.HasSuffix(far.String(), " 0 "+last.String()) {
			t.Errorf("at the furthest step the last group is not %v", last)
		}
	}
}

func TestASweepSearchStopsAtItsLimit(t *testing.T) {
	p := parse(t, "2 1 0 2x8 @line:sweep")
	if o := must(p.OrbitWithin(t.Context(), 2186, nil)); o.Fate != FateUnknown || !slices.Equal(o.FinalGroups.Pebbles(), []int{3, 16}) {
		t.Errorf("one pass short: %+v", o)
	}
	if o := must(p.OrbitWithin(t.Context(), 2187, nil)); o.Period != 2187 {
		t.Errorf("with just enough: %+v", o)
	}
	s := NewSower(p)
	s.MaxSteps = 2186
	if err := s.Advance(t.Context(), 5000, nil); !errors.Is(err, ErrOutOfReach) {
		t.Errorf("a far step gives %v", err)
	}
	if long := parse(t, "2x1000000 @line:sweep"); long.UsualMaxSteps()*int64(long.Len()) > 2*DefaultMaxSteps {
		t.Errorf("a long row gets %d passes", long.UsualMaxSteps())
	}
}

func TestASweepSearchDoesNotAllocateForEachPass(t *testing.T) {
	allocations := func(passes int64) float64 {
		p := parse(t, "sweep-chaos")
		return testing.AllocsPerRun(3, func() { must(p.OrbitWithin(t.Context(), passes, nil)) })
	}
	if few, many := allocations(10), allocations(20_000); many > few {
		t.Errorf("%v allocations for 10 passes, and %v for 20,000", few, many)
	}
}

func TestSweepRefusesACupThatReachesTooFar(t *testing.T) {
	if _, err := Parse(fmt.Sprint(MaxCups, " @line:sweep")); err != nil {
		t.Error(err)
	}
	if _, err := Parse(fmt.Sprint("1 ", MaxCups, " @line:sweep")); err == nil {
		t.Error("a cup may reach past the limit")
	}
}

func TestLinkedPatternsAgreeWithTheTable(t *testing.T) {
	most := 14
	if *large {
		most = 22
	}
	table := must(csv.NewReader(strings.NewReader(string(must(os.ReadFile("testdata/sweep-cycles.csv"))))).ReadAll())
	for n, want := range table[1:] {
		if got := must(CountStarts(sweepLine, n+1)).String(); got != want[1] {
			t.Errorf("%d pebbles have %s linked patterns, want %s", n+1, got, want[1])
		}
	}
	for s, err := range must(SearchPeriods(t.Context(), sweepLine, 1, min(most, len(table)-1), nil)) {
		var cycles, patterns int64
		for _, f := range must(s, err).Families {
			cycles += f.Cycles.Int64()
			patterns += f.Cycles.Int64() * int64(f.Period)
		}
		longest := s.Families[len(s.Families)-1].Period
		got := []string{fmt.Sprint(s.Pebbles), fmt.Sprint(patterns), fmt.Sprint(cycles), fmt.Sprint(len(s.Families)), fmt.Sprint(longest)}
		for o := range must(EachCycle(t.Context(), sweepLine, s.Pebbles, nil)) {
			if o.Period == int64(longest) {
				got = append(got, o.Cycle.String())
				break
			}
		}
		if !slices.Equal(got, table[s.Pebbles]) {
			t.Errorf("got %q, want %q", got, table[s.Pebbles])
		}
	}
}

func TestSweepStartsAreThePatternsOfOneGroup(t *testing.T) {
	for n := 1; n <= 8; n++ {
		var want []string
		for _, cups := range everyStart(Board{cups: n + 2}, n) { // a linked pattern has at most n cups
			if p := must(New(sweepLine, cups...)); len(must(p.Orbit(t.Context(), nil)).FinalGroups) == 1 {
				want = append(want, p.String())
			}
		}
		var got []string
		for p := range must(Starts(sweepLine, n)) {
			got = append(got, p.String())
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
