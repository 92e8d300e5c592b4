package automaton

import (
	"slices"
	"testing"
)

func TestStartsListsEveryStart(t *testing.T) {
	for _, c := range smallCases() {
		for n := 1; n <= c.most; n++ {
			var got [][]int
			for p := range must(Starts(c.board, n)) {
				got = append(got, p.Cups())
			}
			want := everyStart(c.board, n)
			if !slices.EqualFunc(got, want, slices.Equal) || must(CountStarts(c.board, n)).Int64() != int64(len(want)) {
				t.Fatalf("%d on %v: %d starts, want %d", n, c.board, len(got), len(want))
			}
		}
	}
}

func TestRandomStartsAreUniform(t *testing.T) {
	const each = 1000 // with a standard deviation of about 31
	for _, b := range []Board{{}, {cups: 3}, {cups: 5, skip: true}} {
		starts := everyStart(b, 5)
		seen, draws := map[string]int{}, 0
		for p := range must(RandomStarts(b, 5, 1)) {
			seen[p.String()]++
			if draws == each*len(starts) {
				break
			}
			draws++
		}
		for _, cups := range starts {
			if n := seen[must(New(b, cups...)).String()]; n < each-130 || n > each+130 || len(seen) != len(starts) {
				t.Errorf("%v on %v was drawn %d times, among %d starts", cups, b, n, len(seen))
			}
		}
	}
}

func TestSortedStartsAreThoseThatNeverIncrease(t *testing.T) {
	for _, c := range smallCases() {
		want := slices.DeleteFunc(everyStart(c.board, c.most), func(cups []int) bool {
			return !slices.IsSortedFunc(cups, func(a, b int) int { return b - a })
		})
		got := slices.Collect(must(SortedStarts(c.board, c.most)))
		if !slices.EqualFunc(got, want, func(p Pattern, cups []int) bool { return slices.Equal(p.Cups(), cups) }) {
			t.Errorf("on %v they are %v, want %v", c.board, got, want)
		}
	}
}
