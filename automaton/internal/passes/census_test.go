package passes

import "testing"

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
