package automaton

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"testing"
)

func namesOf(cycles []Orbit) (names []string) {
	for _, o := range cycles {
		names = append(names, fmt.Sprint(o.Cycle.Cups(), o.Period))
	}
	return names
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
		if n > 28 && !*large || n > 20 && testing.Short() {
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

// The search judges a cycle of thousands of sowings in another way than a short one.
func TestASearchGivesTheShiftOfLongCyclesToo(t *testing.T) {
	const long = 5000
	b := board("ring:6:endless")
	longAndShifted := 0
	for _, o := range searched(t, b, 23) {
		hand := newHandSower(b, o.Cycle.Cups())
		for range o.Period {
			hand.sow()
		}
		if o.Shift != int64(hand.at) {
			t.Errorf("%v has the shift %d, but after a period the hand is at cup %d", o.Cycle, o.Shift, hand.at)
		}
		if o.Period > long && hand.at > 0 {
			longAndShifted++
		}
	}
	if longAndShifted == 0 {
		t.Error("no long cycle with a shift was found")
	}
}

func BenchmarkCycles22AgainstEveryStart(b *testing.B) {
	twelve := board("ring:12:relay")
	compare(b, func() { tryEveryStart(twelve, 22) }, func() { searched(b, twelve, 22) })
}

func BenchmarkCycles36AgainstPlainLazySearch(b *testing.B) {
	twelve := board("ring:12:relay")
	compare(b, func() { plainLazyCycles(twelve, 36) }, func() { searched(b, twelve, 36) })
}
