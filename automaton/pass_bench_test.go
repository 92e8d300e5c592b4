package automaton

import (
	"slices"
	"testing"
)

// followEachLinked counts the cycles on one goroutine. It follows each linked pattern until it
// recurs or a greater one does.
func followEachLinked(n int) (cycles int) {
	start, now := make([]int32, n+1), make([]int32, n+1)
	for cups := []int32{int32(n)}; cups != nil; cups = sweep.lesserStart(sweepLine, cups) {
		reach := 0
		for i, held := range cups {
			reach = max(reach, i+int(held))
		}
		start = padded(start[:0], cups, reach)
		now = append(now[:0], start...)
		order := -1
		for order < 0 {
			sweepInPlace(now)
			order = slices.Compare(now, start)
		}
		if order == 0 {
			cycles++
		}
	}
	return cycles
}

func BenchmarkSweepCycles19(b *testing.B) {
	const cycles = 895_154
	check := func(found int) {
		if found != cycles {
			b.Fatalf("%d cycles", found)
		}
	}
	compare(b, func() { check(followEachLinked(19)) }, func() {
		found := 0
		for range must(EachCycle(b.Context(), sweepLine, 19, nil)) {
			found++
		}
		check(found)
	})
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

// The baseline is a single pass.
func BenchmarkBoxBallGroups1e6(b *testing.B) {
	p := parse(b, "random:1e6:1 @line:boxball")
	compare(b, func() { p.Step() }, func() { boxBallGroups(p) })
}

func BenchmarkGivingUp(b *testing.B) {
	for _, text := range []string{"sweep-chaos", "random:1e6:1 @line:sweep", "random:1e6:1 @line:boxball"} {
		b.Run(text, func(b *testing.B) {
			b.ReportAllocs()
			for p := parse(b, text); b.Loop(); {
				must(p.Orbit(b.Context(), nil))
			}
		})
	}
}
