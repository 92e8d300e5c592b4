package worksheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton/nim"
)

// A nimSearch finds the winning moves by trying all play, and remembers them.
type nimSearch struct {
	lastLoses bool
	known     map[[3]int64][]string
}

func (s nimSearch) winningMoves(piles [3]int64) []string {
	moves, known := s.known[piles]
	if known {
		return moves
	}
	for pile, counters := range piles {
		for take := int64(1); take <= counters; take++ {
			left := piles
			left[pile] -= take
			tookTheLast := left == [3]int64{}
			if tookTheLast && !s.lastLoses || !tookTheLast && s.winningMoves(left) == nil {
				moves = append(moves, fmt.Sprintf("%d|from pile|%c", take, 'A'+pile))
			}
		}
	}
	s.known[piles] = moves
	return moves
}

func (s nimSearch) of(p nim.Position) []string {
	var piles [3]int64
	copy(piles[:], p.Piles())
	return s.winningMoves(piles)
}

func TestTheAnswersOnNim(t *testing.T) {
	normal, misere := nimSearch{false, map[[3]int64][]string{}}, nimSearch{true, map[[3]int64][]string{}}
	checkSheets(t, Nim, func(e nimExercise) []string {
		return slices.Concat(
			[]string{"Safe?|" + yesOrNo(normal.of(e.twoPiles) == nil), "Safe?|" + yesOrNo(normal.of(e.threePiles) == nil)},
			normal.of(e.move), normal.of(e.largeMove), normal.of(e.threeMoves)[:3],
			normal.of(e.misere), []string{"Does it still win?|no"}, misere.of(e.misere))
	})
}

func TestEachPileOfNimIsARowOfCounters(t *testing.T) {
	s := Sheet{Topic: Nim, Seed: 1}
	e, _ := must(s.exercise()).(nimExercise)
	want := slices.Concat(e.example.Piles(), e.twoPiles.Piles(), e.threePiles.Piles(), e.move.Piles(),
		e.largeMove.Piles(), e.threeMoves.Piles(), e.misere.Piles())
	got := runs(seen(t, s, false).shapes, func(a, b mark) bool { return a.Min.Y == b.Min.Y && a.Max.X < b.Min.X })
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the rows have %v counters, want %v", got, want)
	}
}

// 3, 4 and 5 are 0011, 0100 and 0101, so only the twos are odd, and taking 2 from the first pile wins.
func TestTheExampleOfNimIsWorkedOnBothPages(t *testing.T) {
	s := Sheet{Topic: Nim, Seed: 1}
	for _, answers := range []bool{false, true} {
		page := strings.ReplaceAll(printed(t, s, must(s.exercise()), answers), "|", " ")
		for _, want := range []string{"8 4 2 1 A B C", "0 0 1 1 0 1 0 0 0 1 0 1 even even odd even", "size 2", "take 2 from pile A", "1, 4 and 5"} {
			if !strings.Contains(page, want) {
				t.Errorf("%q is not on the page: %s", want, page)
			}
		}
	}
}

func TestEachTableOfNimHasItsSizesAboveAndItsPilesBeside(t *testing.T) {
	page := seen(t, Sheet{Topic: Nim, Seed: 1}, true)
	for i, grid := range page.tables() {
		rows, columns := grid.rows, grid.columns
		piles, left := len(rows)-2, columns[0]-51*vg.Millimeter
		for column := range 4 {
			if got := page.read(box(columns[column], rows[0], columns[column+1], rows[0]+5*vg.Millimeter)); got != strconv.Itoa(8>>column) {
				t.Errorf("table %d has %q above column %d", i, got, column)
			}
		}
		for pile := range piles {
			beside := box(left, rows[pile+1], columns[0], rows[pile])
			digits := page.read(box(columns[0], rows[pile+1], columns[4], rows[pile]))
			if counters := within(page.shapes, beside); digits != fmt.Sprintf("%04b", len(counters)) || page.read(beside) != "ABC"[pile:pile+1] {
				t.Errorf("table %d has %q with %d counters beside %s", i, page.read(beside), len(counters), digits)
			}
		}
		if page.read(box(left, rows[piles+1], columns[0], rows[piles])) == "" {
			t.Errorf("the last row of table %d has no name", i)
		}
	}
}
