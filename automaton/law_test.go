package automaton

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
)

func families(b Board, n int) string {
	var all []string
	for f := range must(Law(b, n, n)) {
		all = append(all, fmt.Sprintf("%dx%d", f.Period, f.Cycles))
	}
	return strings.Join(all, " ")
}

// The totals are OEIS A037306, the shortest periods A054531, the longest A183110.
func TestKnownFamilies(t *testing.T) {
	for n, want := range map[int]string{
		1: "1x1", 2: "2x1", 3: "1x1", 4: "3x1", 5: "3x1", 6: "1x1", 7: "4x1", 8: "2x1 4x1", 9: "4x1", 10: "1x1",
		12: "5x2", 17: "3x1 6x2", 18: "2x1 6x3", 128: "2x1 4x1 8x8 16x800",
	} {
		if got := families(Board{}, n); got != want {
			t.Errorf("%d pebbles: %s, want %s", n, got, want)
		}
	}
	if ring, skip := must(Periods(Board{cups: 4}, 18)), must(Periods(Board{cups: 4, skip: true}, 18)); fmt.Sprint(ring, skip) != "[2 4] [1]" {
		t.Errorf("18 pebbles on 4 cups: %v, and skipping %v", ring, skip)
	}
}

func TestLawEqualsExhaustiveSearch(t *testing.T) {
	for _, c := range smallCases() {
		for n := 1; n <= c.most; n++ {
			var want []string
			perPeriod := make([]int, n+2)
			for _, cups := range everyStart(c.board, n) {
				transient, period, name := rememberAll(c.board, cups)
				g, isGroup := must(New(c.board, cups...)).Group()
				if isGroup != (transient == 0) || isGroup && !slices.Equal(g.Name().Pattern().Cups(), name) {
					t.Fatalf("%v on %v has transient %d, but Group gives %v, %v", cups, c.board, transient, g, isGroup)
				}
				if slices.Equal(cups, name) {
					want = append(want, fmt.Sprint(name, period))
					perPeriod[period]++
				}
			}
			var got, wantFamilies []string
			for g := range must(Cycles(c.board, n)) {
				got = append(got, fmt.Sprint(g.Pattern().Cups(), g.Period()))
			}
			for period, cycles := range perPeriod {
				if cycles > 0 {
					wantFamilies = append(wantFamilies, fmt.Sprintf("%dx%d", period, cycles))
				}
			}
			if !slices.Equal(got, want) || families(c.board, n) != strings.Join(wantFamilies, " ") {
				t.Errorf("%d on %v: %v and %s, want %v and %v", n, c.board, got, families(c.board, n), want, wantFamilies)
			}
		}
	}
}

// Each word of extras lies on one cycle, so periods times cycles add up to a binomial.
func TestFamiliesHoldEveryWord(t *testing.T) {
	for _, b := range []Board{{}, {cups: 36}, {cups: 37, skip: true}} {
		words := map[int]*big.Int{}
		for f := range must(Law(b, 1, 3000)) {
			if words[f.Pebbles] == nil {
				words[f.Pebbles] = new(big.Int)
			}
			words[f.Pebbles].Add(words[f.Pebbles], f.Cycles.Mul(f.Cycles, big.NewInt(int64(f.Period))))
		}
		for n, got := range words {
			g := must(FirstCycle(b, n))
			if want := new(big.Int).Binomial(int64(g.Slots()), int64(g.Filled())); got.Cmp(want) != 0 {
				t.Fatalf("%d on %v: %d words, want %d", n, b, got, want)
			}
		}
	}
}
