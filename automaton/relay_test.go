package automaton

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// A handSower is the oracle and the baseline of relay sowing. It keeps the cups on the
// ground, drops each pebble, and shares no code with the package.
type handSower struct {
	cups        []int
	at          int
	skip, rests bool // rests: a lone pebble is not scooped
}

func newHandSower(b Board, cups []int) *handSower {
	return &handSower{cups: slices.Clone(cups), skip: b.skip, rests: b.rule == relaySowing}
}

func (h *handSower) atRest() bool { return h.rests && h.cups[h.at] == 1 }

func (h *handSower) sow() {
	cups, origin, at := h.cups, h.at, h.at
	hand := cups[origin]
	cups[origin] = 0
	for hand > 0 {
		at++
		if at == len(cups) {
			at = 0
		}
		if !h.skip || at != origin {
			cups[at]++
			hand--
		}
	}
	h.at = at
}

// compare compares the cups, from the hand on, with a pattern.
func (h *handSower) compare(cups []int) int {
	at := h.at
	for _, held := range cups {
		if h.cups[at] != held {
			return h.cups[at] - held
		}
		at++
		if at == len(cups) {
			at = 0
		}
	}
	return 0
}

// periodAsName sows on, and returns the period if start comes back before any greater
// pattern does. With skip it gives up after `patience` sowings.
func (h *handSower) periodAsName(start []int, patience int) int {
	for period := 1; !h.atRest() && (!h.skip || period <= patience); period++ {
		h.sow()
		switch order := h.compare(start); {
		case order == 0:
			return period
		case order > 0:
			return 0
		}
	}
	return 0
}

// tryEveryStart returns each name with its period, greatest first.
func tryEveryStart(b Board, n int) (found []string) {
	start := make([]int, b.cups)
	h := newHandSower(b, start)
	patience := int(must(CountStarts(b, n)).Int64())
	var fill func(cup, left int)
	fill = func(cup, left int) {
		if cup < b.cups-1 {
			for start[cup] = left; start[cup] >= 0 && start[0] > 0; start[cup]-- {
				fill(cup+1, left-start[cup])
			}
			return
		}
		start[cup] = left
		copy(h.cups, start)
		h.at = 0
		if period := h.periodAsName(start, patience); period > 0 {
			found = append(found, fmt.Sprint(start, period))
		}
	}
	fill(0, n)
	return found
}

func namesOf(cycles []Orbit) (names []string) {
	for _, o := range cycles {
		names = append(names, fmt.Sprint(o.Cycle.Cups(), o.Period))
	}
	return names
}

var relayEndings = []string{":relay", ":skip:relay", ":endless", ":skip:endless"}

func TestRelayDropsEachPebble(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cups := rapid.SliceOfN(rapid.OneOf(rapid.IntRange(0, 4), rapid.IntRange(0, 3000)), 2, 20).Draw(t, "cups")
		cups[0]++
		b := board(fmt.Sprint("ring:", len(cups), rapid.SampledFrom(relayEndings).Draw(t, "rule")))
		m, h := Moment{Pattern: must(New(b, cups...))}, newHandSower(b, cups)
		s := m.Sower()
		for range 40 {
			if m.Pattern.IsAtRest() != h.atRest() || m.Rear != int64(h.at) || h.compare(m.Pattern.Cups()) != 0 || !same(s.Moment(), m) {
				t.Fatalf("got %v and %v, want %+v", m, s.Moment(), h)
			}
			if !h.atRest() {
				h.sow()
			}
			m = m.Next()
			if err := s.Advance(context.Background(), 1, nil); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// The returns are published as noted. All other figures come from a separate program.
func TestKnownRelayOrbits(t *testing.T) {
	for start, want := range map[string]string{
		"5 4 1 @ring:3:endless":                          "cycle 0 17 2 51",     // OEIS A216476
		"9 9 9 @ring:3:endless":                          "cycle 0 219 1 657",   // Angelini
		"2 9 9 9 @ring:4:endless":                        "cycle 0 2175 1 8700", // Angelini
		"4 6 1 2 1 0 5 0 3 0 1 0 4 5 0 1 @ring:16:relay": "cycle 0 228 0 228",   // de Voogt's move
		"2 0 1 @ring:3:relay":                            "cycle 0 1 2 3",
		"3 1 0 1 @ring:4:relay":                          "cycle 0 2 1 8",
		"4x8 @ring:8:endless":                            "cycle 0 91070 7 728560",
		"4x6 @ring:6:skip:endless":                       "cycle 1 26319 2 78957",
		"4x12 @ring:12:relay":                            "rest 5 0 0 0",
		"2x6 @ring:6:relay":                              "rest 3 0 0 0",
		"1 5 @ring:2:relay":                              "rest 0 0 0 0",
	} {
		o := must(parse(t, start).Orbit(t.Context(), nil))
		if got := fmt.Sprint(o.Fate, o.Transient, o.Period, o.Shift, o.Return()); got != want {
			t.Errorf("%s: %s, want %s", start, got, want)
		}
	}
	if o := must(parse(t, "4x12 @ring:12:relay").Orbit(t.Context(), nil)); o.Cycle.String() != "1 6 1 6 6 6 0 1 6 6 2 7" {
		t.Errorf("the opening rests as %v", o.Cycle)
	}
	if o := must(parse(t, "4x10 @ring:10:endless").Orbit(t.Context(), nil)); o.Period != 13_066_860 {
		t.Errorf("4x10 has period %d", o.Period)
	}
}

// From Mancala World, "Stones in Cups": a row for 1 to 4 pebbles in each of 2 to 5 cups.
func TestPublishedReturnsOfEndless(t *testing.T) {
	for row, returns := range [][]int64{{4, 15, 12, 75}, {6, 21, 164, 115}, {12, 45, 164, 260}, {8, 132, 124, 3825}} {
		for column, want := range returns {
			p := parse(t, fmt.Sprintf("%dx%d @ring:%[2]d:endless", row+1, column+2))
			if got := must(p.Orbit(t.Context(), nil)).Return(); got != want {
				t.Errorf("%s returns after %d, want %d", p.Notation(), got, want)
			}
		}
	}
}

func TestAFateIsKnownJustWithinMaxSteps(t *testing.T) {
	for start, needs := range map[string]int64{
		"4x12 @ring:12:relay": 5, "5 4 1 @ring:3:endless": 17, "4x8 @ring:8:endless": 91070, "4x6 @ring:6:skip:endless": 1 + 26319,
	} {
		p := parse(t, start)
		enough, tooFew := must(p.OrbitWithin(t.Context(), needs, nil)), must(p.OrbitWithin(t.Context(), needs-1, nil))
		if enough.Transient+enough.Period != needs || !same(tooFew, Orbit{Start: p, Fate: FateUnknown}) {
			t.Errorf("%s: %v, and with a sowing less %v", start, enough, tooFew)
		}
	}
	s := NewSower(parse(t, "4x12 @ring:12:endless"))
	s.MaxSteps = 10_000
	if near, far := s.Advance(t.Context(), 10_000, nil), s.Advance(t.Context(), MaxStep, nil); near != nil || !errors.Is(far, ErrOutOfReach) {
		t.Errorf("within reach: %v; beyond: %v", near, far)
	}
}

// The figures come from a separate program: starts at rest, cycles, longest period and transient.
func TestRelayCensusOfSixCups(t *testing.T) {
	for i, want := range []string{"4298 5 25 32", "4334 5 11 21", "0 74 747 0", "0 18 3639 1"} {
		for c, err := range must(Survey{Board: board("ring:6" + relayEndings[i]), From: 12, To: 12}.Run(t.Context(), nil)) {
			longest := slices.MaxFunc(must(c, err).Basins, func(a, b Basin) int { return cmp.Compare(a.Period, b.Period) })
			if got := fmt.Sprint(c.Resting, len(c.Basins), longest.Period, c.LongestTransient); got != want || c.Starts.Int64() != 4368 {
				t.Errorf("%v: %s of %d starts, want %s", c.Board, got, c.Starts, want)
			}
		}
	}
}

func TestTheLazySearchEqualsTryingEveryStart(t *testing.T) {
	for cups, most := range map[int]int{2: 40, 3: 40, 4: 30, 5: 20, 7: 13, 12: 9, 64: 3, 65: 3} {
		for _, ending := range relayEndings {
			b := board(fmt.Sprint("ring:", cups, ending))
			for n := 1; n <= most; n++ {
				if got, want := namesOf(searched(t, b, n)), tryEveryStart(b, n); !slices.Equal(got, want) {
					t.Fatalf("%d on %v: got %q, want %q", n, b, got, want)
				}
			}
		}
	}
}

var large = flag.Bool("large", false, "also search for the cycles of 48 pebbles")

func TestTheNeverEndingMovesOfTheRealBoard(t *testing.T) {
	for _, row := range readTable(t, "testdata/relay-cycles.csv") {
		n := must(strconv.Atoi(row[1]))
		if n > 28 && !*large {
			continue
		}
		cycles, longest := searched(t, board(row[0]), n), int64(0)
		for _, o := range cycles {
			longest = max(longest, o.Period)
		}
		if got := fmt.Sprint(len(cycles), longest); got != row[2]+" "+row[3] {
			t.Errorf("%v: got %s", row, got)
		}
	}
}

func TestASearchKeepsFinishedCountsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var got []string
	for list, err := range must(SearchPeriods(ctx, board("ring:12:relay"), 9, 48, nil)) {
		got = append(got, fmt.Sprint(list.Pebbles, err))
		if list.Pebbles == 10 {
			cancel()
		}
	}
	if want := []string{"9 <nil>", "10 <nil>", "0 context canceled"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASearchOfDaysIsRefused(t *testing.T) {
	for text, pebbles := range map[string]int{"ring:12:relay": 200, "ring:12:endless": 100, "ring:100:relay": 60, "ring:40:relay": 10_000} {
		if _, err := SearchPeriods(t.Context(), board(text), 1, pebbles, nil); err == nil || !strings.Contains(err.Error(), "at most") {
			t.Errorf("%d on %s: %v", pebbles, text, err)
		}
	}
}

// restOrReturn sows by hand until p rests or comes back, or for some millions of sowings.
func restOrReturn(p Pattern) (transient, period int64) {
	start := p.Cups()
	h := newHandSower(p.board, start)
	for step := int64(1); step < 4e6; step++ {
		h.sow()
		switch {
		case h.atRest():
			return step, 0
		case h.compare(start) == 0:
			return 0, step
		}
	}
	return -1, -1
}
