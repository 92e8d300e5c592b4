package automaton

import (
	"fmt"
	"math/bits"
	"testing"
)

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

func TestSweepRefusesACupThatReachesTooFar(t *testing.T) {
	if _, err := Parse(fmt.Sprint(MaxCups, " @line:sweep")); err != nil {
		t.Error(err)
	}
	if _, err := Parse(fmt.Sprint("1 ", MaxCups, " @line:sweep")); err == nil {
		t.Error("a cup may reach past the limit")
	}
}

// The baseline makes a million passes, which is a billionth of the way.
func BenchmarkFarStepOfStripes(b *testing.B) {
	p := parse(b, "sweep-stripes")
	compare(b, func() {
		for now, step := p, 0; step < 1e6; step++ {
			now = now.Step()
		}
	}, func() { must(advanced(b.Context(), p, MaxStep, nil)) })
}
