package automaton

import (
	"fmt"
	"slices"
	"testing"
)

// dropInPlace sows one cup of n pebbles that many times, pebble by pebble.
func dropInPlace(cups []int32, n int, sowings int64) {
	cups[0] = int32(n)
	for at := range int(sowings) {
		filled := cups[at+1:][:cups[at]]
		for i := range filled {
			filled[i]++
		}
	}
}

// bareDifferences does the same on the differences between cups, and looks for no cycle.
func bareDifferences(rise []int32, n int, sowings int64) {
	rise[0], rise[1] = int32(n), int32(-n)
	hand := int32(0)
	for at := range int(sowings) {
		hand += rise[at]
		rise[at+1]++
		rise[at+1+int(hand)]--
	}
}

// benchmarkOrbit gives the baseline memory that is already in use, so that it is not
// charged for page faults.
func benchmarkOrbit(b *testing.B, n int, baseline func(cups []int32, n int, sowings int64)) {
	b.Helper()
	p := must(New(Board{}, n))
	sowings := must(p.Orbit(b.Context(), nil)).Transient
	cups := slices.Repeat([]int32{1}, n+n/16)
	compare(b, func() { clear(cups); baseline(cups, n, sowings) }, func() { must(p.Orbit(b.Context(), nil)) })
}

func BenchmarkOrbitAgainstDropping1e6(b *testing.B)    { benchmarkOrbit(b, 1e6, dropInPlace) }
func BenchmarkOrbitAgainstDifferences1e8(b *testing.B) { benchmarkOrbit(b, 1e8, bareDifferences) }

func BenchmarkOrbitGrowth(b *testing.B) {
	for n := 100_000; n <= MaxPebbles; n *= 10 {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			for p := must(New(Board{}, n)); b.Loop(); {
				must(p.Orbit(b.Context(), nil))
			}
		})
	}
}
