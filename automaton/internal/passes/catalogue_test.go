package passes

import (
	"slices"
	"testing"
)

// Under S2+/T2, 2xK 1 has the least period m for which 2K+1 divides 2^m-1 or 2^m+1.
func TestAKindOfManyCupsKeepsFewShapes(t *testing.T) {
	if testing.Short() {
		t.Skip("the group is large")
	}
	const period, twos = 19, 1 << 18
	cups := appendFull(nil, append(slices.Repeat([]int32{2}, twos), 1))
	known := newCatalogue(Hand{Scoops: 0xfffc, Takes: 1 << 2})
	g, err := known.learn(cups, 0, 1e9, func(int) error { return nil })
	if err != nil || g.Kind == nil || g.Period != period {
		t.Fatalf("it is no group of that period: %v", err)
	}
	if known.size > 2*manyCups {
		t.Errorf("the catalogue keeps %d cups", known.size)
	}
	if !slices.Equal(g.appendCups(nil, 0), cups) {
		t.Error("the group does not have the cups that it was learnt from")
	}
}
