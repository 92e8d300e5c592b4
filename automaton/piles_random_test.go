package automaton

import "testing"

func TestEachSortedStartOfARingIsAsLikely(t *testing.T) {
	const pebbles, ways, each = 12, 19, 1000
	ring := must(ParseBoard("ring:3"))
	draw, random := newSortedDraw(ring, pebbles), seeded(1)
	drawn := map[string]float64{}
	for range ways * each {
		drawn[draw.start(random).Notation()]++
	}
	var chiSquared float64
	for p := range must(SortedStarts(ring, pebbles)) {
		off := drawn[p.Notation()] - each
		chiSquared += off * off / each
	}
	if len(drawn) != ways || chiSquared > 42 { // which fair draws exceed once in a thousand
		t.Errorf("chi squared is %.0f: %v", chiSquared, drawn)
	}
}
