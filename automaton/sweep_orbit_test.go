package automaton

import (
	"errors"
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

func TestSeveralGroupsHaveTheOrbitOfTheirWhole(t *testing.T) {
	random := seeded(5)
	for range 200 {
		var cups []int
		for range 2 + random.IntN(3) {
			cups = slices.Concat(cups, randomRow(random, 3, 3), make([]int, 3))
		}
		p := must(New(sweepLine, cups...))
		got, want := must(p.Orbit(t.Context(), nil)), stepByStep(p)
		if want.FinalGroups = got.FinalGroups; !same(got, want) {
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
