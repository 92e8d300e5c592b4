package passes

import (
	"errors"
	"runtime"
	"testing"
)

func TestACensusStopsWhenItsBasinsOutgrowItsMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes two censuses")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	survey := Survey{Hand: Hand{Scoops: 0xfffe, Takes: 1 << 9}, Pebbles: 16, MostPasses: 1e6, MostWork: 1e8, Memory: 1 << 30}
	c, err := survey.Run(t.Context(), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	const leastPerBasin = 100 // bytes
	survey.Memory = leastPerBasin * int64(len(c.Basins))
	if _, err := survey.Run(t.Context(), func(float64) {}); !errors.Is(err, errTooManyBasins) {
		t.Errorf("%d basins in %d bytes give %v", len(c.Basins), survey.Memory, err)
	}
}

// The census takes two rows with one code for the same row.
func TestRowsThatDifferInAGapNeverShareACode(t *testing.T) {
	const pebbles = 5
	gapOf := map[uint64]int64{}
	for gap := int64(1); gap < 100; gap++ {
		code := codeOf([]cup{{place: 7, held: 2}, {place: 7 + gap, held: 3}}, pebbles)
		if fits := gap+pebbles <= 64; fits != (code != 0) {
			t.Errorf("a gap of %d has the code %b", gap, code)
		}
		if other, isTaken := gapOf[code]; isTaken && code != 0 {
			t.Errorf("gaps of %d and %d have the same code", other, gap)
		}
		gapOf[code] = gap
	}
}
