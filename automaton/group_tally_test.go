package automaton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"
)

func tallyOf(t testing.TB, family string, maxSteps int64) []RuleTally {
	t.Helper()
	tally := GroupTally{MaxSteps: maxSteps}
	if err := tally.Add(t.Context(), must(Parser{}.ReadSeries(family)).Members(), nil); err != nil {
		t.Fatal(err)
	}
	return tally.Rules()
}

func kindsInWords(r RuleTally) string {
	var kinds []string
	for _, k := range r.Kinds {
		kinds = append(kinds, fmt.Sprintf("%v: %d/%d, %d from %d", k.Cycle, k.Shift, k.Period, k.Count, k.First.K))
	}
	return strings.Join(kinds, "; ")
}

// The values are computed, by a separate program that makes every pass.
func TestTheTallyOfOneCrashAtEveryGap(t *testing.T) {
	r := tallyOf(t, "2 0 2 0x1..40 2 @S1+/T3", 0)[0]
	const want = "1: 1/1, 21 from 1; 3 1 0 1: 18/14, 21 from 1; 2: 2/2, 19 from 3; 2 0 2: 4/3, 19 from 3"
	if kindsInWords(r) != want || r.Starts != 40 || r.LongestTransient != 118 || r.Slowest.Name != "2 0 2 0x40 2 @line:S1+/T3" || r.LongestPeriod() != 14 {
		t.Errorf("it has %s, and the slowest is %v with %d", kindsInWords(r), r.Slowest, r.LongestTransient)
	}
}

func TestATallyIsTheSumOfItsOrbits(t *testing.T) {
	for family, maxSteps := range map[string]int64{
		"random:40:1..40 @S1..3+/T3..4": 0, "random:60:1..60 @S2+/T3": 150, "random:9..14:1..5": 0,
		"random:12:1..20 @sweep": 0, "random:12:1..20 @sweep ": 30, "random:9:1..20 @boxball": 0,
	} {
		rules := map[Board]RuleTally{}
		for _, r := range tallyOf(t, family, maxSteps) {
			rules[r.Board] = r
		}
		type facts struct {
			starts, unknown, longest int64
			slowest, firstUnknown    string
			counts                   map[string]int64
			firsts                   map[string]string
		}
		wanted := map[Board]*facts{}
		for m, err := range must(Parser{}.ReadSeries(family)).Members() {
			must(m, err)
			if wanted[m.Pattern.board] == nil {
				wanted[m.Pattern.board] = &facts{counts: map[string]int64{}, firsts: map[string]string{}}
			}
			want, o := wanted[m.Pattern.board], must(m.Pattern.OrbitWithin(t.Context(), cmp.Or(maxSteps, m.Pattern.UsualMaxSteps()), nil))
			want.starts++
			if o.Fate == FateUnknown {
				want.unknown, want.firstUnknown = want.unknown+1, cmp.Or(want.firstUnknown, m.Name)
				continue
			}
			if want.slowest == "" || o.Transient > want.longest {
				want.longest, want.slowest = o.Transient, m.Name
			}
			if o.FinalGroups == nil {
				o.FinalGroups = FinalGroups{{Cycle: o.Cycle}}
			}
			for _, g := range o.FinalGroups {
				want.counts[g.Cycle.String()]++
				want.firsts[g.Cycle.String()] = cmp.Or(want.firsts[g.Cycle.String()], m.Name)
			}
		}
		for board, want := range wanted {
			r := rules[board]
			got := &facts{r.Starts, r.Unknown, r.LongestTransient, r.Slowest.Name, r.FirstUnknown.Name, map[string]int64{}, map[string]string{}}
			for i, k := range r.Kinds {
				got.counts[k.Cycle.String()], got.firsts[k.Cycle.String()] = k.Count, k.First.Name
				if i > 0 && k.Count > r.Kinds[i-1].Count {
					t.Errorf("%s: %v is commoner than the kind before it", family, k.Cycle)
				}
			}
			if !reflect.DeepEqual(got, want) || maxSteps > 0 && (want.unknown == 0 || want.unknown == want.starts) {
				t.Errorf("%s on %v has %+v, want %+v", family, board, got, want)
			}
		}
	}
}

func TestATallyIsTheSameOnAnyNumberOfCores(t *testing.T) {
	const family = "random:80:1..150 @S2..3+/T4"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	want := tallyOf(t, family, 2000)
	runtime.GOMAXPROCS(7)
	if got := tallyOf(t, family, 2000); !reflect.DeepEqual(got, want) || len(got) != 2 || got[0].Board.String() != "line:S2+/T4" {
		t.Errorf("on seven cores it has\n%v\nand on one\n%v", got, want)
	}
}

func TestAnInterruptedTallyHasTheStartsSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var tally GroupTally
	err := tally.Add(ctx, must(Parser{}.ReadSeries("random:30:1..1e6 @S1+/T3")).Members(), func(done, _ int64) {
		if done > 50 {
			cancel()
		}
	})
	r, pebbles := tally.Rules()[0], int64(0)
	for _, k := range r.Kinds {
		pebbles += k.Count * int64(k.Pebbles)
	}
	if !errors.Is(err, context.Canceled) || r.Starts < 40 || r.Starts == MaxMembers || pebbles != 30*r.Starts {
		t.Errorf("after %v it has %d starts, and %d pebbles in their groups", err, r.Starts, pebbles)
	}
}

func TestATallyRefusesARing(t *testing.T) {
	var tally GroupTally
	if err := tally.Add(t.Context(), must(Parser{}.ReadSeries("1..9 @ring:4")).Members(), nil); !errors.Is(err, errGroupsOfARing) || tally.Rules() != nil {
		t.Errorf("it gives %v", err)
	}
}

// BenchmarkGroupTally has the orbit of each start as its baseline. Run it with -cpu 1,2.
func BenchmarkGroupTally(b *testing.B) {
	const family = "random:200:1..2000 @line:S3+/T4"
	b.Run("orbits", func(b *testing.B) {
		for b.Loop() {
			for m, err := range must(Parser{}.ReadSeries(family)).Members() {
				must(m, err)
				must(m.Pattern.Orbit(b.Context(), nil))
			}
		}
	})
	b.Run("tally", func(b *testing.B) {
		for b.Loop() {
			tallyOf(b, family, 0)
		}
	})
}

// Its late crashes bring many new kinds. A search by itself must learn each of those at little cost, as a tally with its catalogue does.
func TestAnOrbitGetsAsFarAsATally(t *testing.T) {
	want := tallyOf(t, "random:500:4040..4049 @S3+/T4", 0)[0]
	p := want.Slowest.Pattern
	if o := must(p.OrbitWithin(t.Context(), p.UsualMaxSteps(), nil)); o.Transient != want.LongestTransient || o.Transient < 1e11 {
		t.Errorf("the orbit of %v has the transient %d, and the tally %d", want.Slowest, o.Transient, want.LongestTransient)
	}
}

// The first member has yet to collide after 100 passes, and the second is on its cycle from the start.
func TestTheSlowestStartMayFollowAnUnknownOne(t *testing.T) {
	tally := GroupTally{MaxSteps: 100}
	for _, text := range []string{"2 0 2 0x3000 1 @S1+/T3", "1 @S1+/T3"} { // one at a time, so that they are counted in this order
		one := func(yield func(Member, error) bool) { yield(Member{Pattern: must(Parse(text)), Name: text}, nil) }
		if err := tally.Add(t.Context(), one, nil); err != nil {
			t.Fatal(err)
		}
	}
	if got := tally.Rules()[0]; got.Unknown != 1 || got.Slowest.Name != "1 @S1+/T3" {
		t.Errorf("%d are unknown, and the slowest is %q", got.Unknown, got.Slowest.Name)
	}
}
