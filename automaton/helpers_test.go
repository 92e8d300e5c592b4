package automaton

import (
	"cmp"
	"context"
	"encoding/csv"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// These helpers serve the tests of several files. The plain methods that the tests compare with are in oracle*_test.go.

// TestMain seeds the property tests; -rapid.seed chooses another seed.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1927"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// fewerIfShort returns how many random cases to try.
func fewerIfShort(cases int) int {
	if testing.Short() {
		return (cases + 5) / 6
	}
	return cases
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it is slow")
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(t testing.TB, text string) Pattern {
	t.Helper()
	p, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func board(text string) Board { return must(ParseBoard(text)) }

func same[T Orbit | Moment | Census | []Orbit](a, b T) bool { return printed(a) == printed(b) }

// printed is fmt.Sprint, with the groups of an orbit in place of their addresses.
func printed(value any) (text string) {
	switch v := value.(type) {
	case Orbit:
		groups := valuesOf(v.FinalGroups)
		v.FinalGroups = nil
		return fmt.Sprintln(v, groups)
	case []Orbit:
		for _, o := range v {
			text += printed(o)
		}
		return text
	}
	return fmt.Sprint(value)
}

func valuesOf(groups FinalGroups) (values []FinalGroup) {
	for _, g := range groups {
		values = append(values, *g)
	}
	return values
}

// A smallCase is a board and a pebble count with few enough starts to visit.
type smallCase struct {
	board Board
	most  int
}

func smallCases() []smallCase {
	cases := []smallCase{{Board{}, 13}}
	for cups, most := range map[int]int{2: 30, 3: 24, 4: 18, 5: 12, 6: 9, 7: 8, 11: 4} {
		cases = append(cases, smallCase{Board{cups: cups}, most}, smallCase{Board{cups: cups, skip: true}, most})
	}
	if testing.Short() {
		for i := range cases {
			cases[i].most = cases[i].most * 3 / 4
		}
	}
	return cases
}

func anyPattern() *rapid.Generator[Pattern] {
	return rapid.Custom(func(t *rapid.T) Pattern {
		b, most := Board{}, 30
		if rapid.Bool().Draw(t, "ring") {
			most = rapid.IntRange(2, 20).Draw(t, "cups")
			b = Board{cups: most, skip: rapid.Bool().Draw(t, "skip")}
		}
		cup := rapid.OneOf(rapid.IntRange(0, 3), rapid.IntRange(0, 3), rapid.IntRange(0, 200))
		cups := rapid.SliceOfN(cup, 1, most).Draw(t, "cups")
		cups[0]++
		return must(New(b, cups...))
	})
}

func readTable(t *testing.T, name string) [][]string {
	t.Helper()
	return must(csv.NewReader(strings.NewReader(string(must(os.ReadFile(name))))).ReadAll())[1:]
}

// advanced returns p after that many steps of a Sower.
func advanced(ctx context.Context, p Pattern, steps int64, progress Progress) (Pattern, error) {
	s := NewSower(p)
	err := s.Advance(ctx, steps, progress)
	return s.Pattern(), err
}

// searched returns the cycles of n pebbles that the search finds.
func searched(t testing.TB, b Board, n int) []Orbit {
	t.Helper()
	return slices.Collect(must(SearchCycles(t.Context(), b, n, nil)))
}

// withExtras returns the group of the line that has an extra in each slot that is true.
func withExtras(extras ...bool) Group {
	g := must(Marching(Board{}, len(extras)-1))
	for slot, hasExtra := range extras {
		if hasExtra {
			g = g.Toggle(slot)
		}
	}
	return g
}

// compare runs fast and its baseline side by side, and reports how many times
// faster fast is.
func compare(b *testing.B, baseline, fast func()) {
	b.Helper()
	measure := func(b *testing.B, work func()) float64 {
		b.ReportAllocs()
		for b.Loop() {
			work()
		}
		return b.Elapsed().Seconds() / float64(b.N)
	}
	var slow float64
	b.Run("baseline", func(b *testing.B) { slow = measure(b, baseline) })
	b.Run("owari", func(b *testing.B) { b.ReportMetric(slow/measure(b, fast), "x-baseline") })
}

var relayEndings = []string{":relay", ":skip:relay", ":endless", ":skip:endless"}

// forEachRule runs a test on each named rule, on the listed typed rules and on some random ones, with
// the boards that it fits: rings of 2 to 6 cups, and the line.
func forEachRule(t *testing.T, test func(t *testing.T, boards []Board)) {
	t.Helper()
	all := slices.Clone(rules)
	for _, b := range TypedBoards() {
		all = append(all, b.rule)
	}
	random := seeded(11)
	for range 4 {
		all = append(all, newTypedRule(randomHand(random)))
	}
	for _, r := range all {
		var boards []Board
		for cups := 2; cups <= 6 && r.facts().fitsRings; cups++ {
			boards = append(boards, Board{cups: cups}.under(r), Board{cups: cups, skip: true}.under(r))
		}
		if r.facts().fitsLine {
			boards = append(boards, Board{}.under(r))
		}
		t.Run(r.facts().name, func(t *testing.T) { test(t, boards) })
	}
}

// smallPatterns returns those of n pebbles that fit a board. On the line they have up to 7 cups, also empty ones.
func smallPatterns(b Board, n int) (patterns []Pattern) {
	for _, cups := range everyStart(Board{cups: cmp.Or(b.cups, 7)}, n) {
		if p, err := New(b, cups...); err == nil {
			patterns = append(patterns, p)
		}
	}
	return patterns
}

// forEachStart runs a test on the small patterns of up to 8 pebbles, or 6 in a short run, on those boards.
func forEachStart(t *testing.T, test func(t *testing.T, p Pattern)) {
	t.Helper()
	most := 8
	if testing.Short() {
		most = 6
	}
	forEachRule(t, func(t *testing.T, boards []Board) {
		for _, b := range boards {
			for n := 1; n <= most; n++ {
				for _, p := range smallPatterns(b, n) {
					if !t.Failed() {
						test(t, p)
					}
				}
			}
		}
	})
}

var (
	sweepLine   = Board{rule: sweep}
	boxBallLine = Board{rule: boxBall}
)

// randomRow has a full first cup, and about as many empty cups as full ones.
func randomRow(random *rand.Rand, mostCups, mostHeld int) []int {
	cups := make([]int, 1+random.IntN(mostCups))
	for i := range cups {
		if i == 0 || random.IntN(2) == 0 {
			cups[i] = 1 + random.IntN(mostHeld)
		}
	}
	return cups
}

func tallies(t testing.TB, s Survey, by Measure) (last map[int64]int64) {
	t.Helper()
	for d, err := range must(s.Distributions(t.Context(), by, nil)) {
		last = map[int64]int64{}
		for _, tally := range must(d, err).Tallies {
			last[tally.Value] = tally.Starts
		}
	}
	return last
}

func alternating(k int) string { return "augmented:" + strings.Repeat("10", k) }

// randomHand mostly scoops what it finds, for otherwise little would move. It is never that of the sweep rule.
func randomHand(random *rand.Rand) PassingHand {
	h := PassingHand{Scoops: everyCount}
	for count := 1; count <= GreaterCounts; count++ {
		if random.IntN(6) == 0 {
			h.Scoops = h.Scoops.Toggle(count)
		}
		if random.IntN(4) == 0 {
			h.Takes = h.Takes.Toggle(count)
		}
	}
	if h == sweep.hand {
		return randomHand(random)
	}
	return h
}

// forEachTypedRow runs a test on seeded rows, under the listed rules and random ones.
func forEachTypedRow(t *testing.T, rows, mostCups int, test func(p Pattern, model modelRule)) {
	t.Helper()
	random := seeded(30)
	for i := 0; i < rows && !t.Failed(); i++ {
		hand := randomHand(random)
		if i%2 == 0 {
			hand = listedRules[random.IntN(len(listedRules))].hand
		}
		cups := randomRow(random, mostCups, 4)
		if i%3 == 0 { // a wide gap makes the line jump
			cups = slices.Concat(cups[:len(cups)/2+1], make([]int, random.IntN(100)), cups[len(cups)/2:])
		}
		test(must(New(hand.Board(), cups...)), readModelRule(hand.String()))
	}
}
