package spacetime

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
)

func parse(t testing.TB, text string) automaton.Pattern {
	t.Helper()
	p, err := automaton.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestACellHasTheFullestCupAndTheGreatestMarkOfItsCups(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{"3 4 2 1", "40", "1 0x9 7 0 2", "random:200:3", "9 0 1 @ring:7", "4 2 2 @ring:5", "2x9 @line:sweep"} {
		p := parse(t, text)
		for range 100 {
			scale := Scale{CupsPerCell: 1 + random.IntN(4), Marks: staircase.Of(p)}
			lead, ring := random.IntN(5), p.Board().Cups()
			var want []Cell
			for cup := range max(p.Reach(), scale.Marks.Order()) {
				place := lead + cup
				if ring > 0 {
					place %= ring
				}
				at := place / scale.CupsPerCell
				want = append(want, make([]Cell, max(at+1-len(want), 0))...)
				want[at].Pebbles = max(want[at].Pebbles, int32(p.Cup(cup)))
				want[at].Mark = max(want[at].Mark, scale.Marks.Pile(cup, p.Cup(cup)).Top())
			}
			if got := scale.Cells(p, lead, 1000); !slices.Equal(got, want) || !slices.Equal(scale.Cells(p, lead, 1), want[:1]) {
				t.Fatalf("%v, %d cups in, at %d a cell: %v, want %v", p, lead, scale.CupsPerCell, got, want)
			}
			p = p.Step()
		}
	}
}

func TestBlocksCountAsTheirLength(t *testing.T) {
	var got []int32
	for _, cell := range (Scale{CupsPerCell: 1, CountsBlocks: true}).Cells(parse(t, "1 1 1 0 1 @line:boxball"), 0, 9) {
		got = append(got, cell.Pebbles)
	}
	if !slices.Equal(got, []int32{3, 3, 3, 0, 1}) {
		t.Errorf("the cells are %v", got)
	}
}

func TestAReaderStopsAtRest(t *testing.T) {
	r := NewReader(automaton.NewSower(parse(t, "relay-opening")))
	for step, want := range [][2]int64{{2, 2}, {100, 5}} {
		if m, err := r.Read(t.Context(), want[0], 12); err != nil || m.Step != want[1] || r.Step() != want[0] {
			t.Errorf("read %d gives step %d (%v)", step, m.Step, err)
		}
	}
}
