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

// 8 cards can be parted in 22 ways (OEIS A000041).
func TestEachWayToPartTheCardsIsAsLikely(t *testing.T) {
	const ways, each = 22, 1000
	drawn, draws := map[string]float64{}, 0
	for p := range must(RandomPiles(8, 1)) {
		drawn[must(p.Piles()).String()]++
		if draws++; draws == ways*each {
			break
		}
	}
	var chiSquared float64
	for _, times := range drawn {
		chiSquared += (times - each) * (times - each) / each
	}
	if len(drawn) != ways || chiSquared > 47 { // which fair draws exceed once in a thousand
		t.Errorf("chi squared is %.0f: %v", chiSquared, drawn)
	}
	if p := must(Parser{Piles: true}.Read("random:5000:7")).Pattern; p.Pebbles() != 5000 || !p.IsSorted() {
		t.Errorf("random:5000:7 is %v", p)
	}
}
