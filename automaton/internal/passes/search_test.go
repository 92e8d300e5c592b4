package passes

import "testing"

// The census gives one search many rows. These heaps take long enough for it to keep copies on the way.
func TestASearchIsNotMisledByTheRowBefore(t *testing.T) {
	hand, noMeter := Hand{Scoops: 0xfffe, Takes: 1 << 3}, func(int, int64) error { return nil }
	transientOf := func(s *Search, heap int32) int64 {
		settles, err := s.Settle([]int32{heap}, 1e9)
		if err != nil || !settles {
			t.Fatalf("%d does not settle: %v", heap, err)
		}
		transient, err := s.Transient()
		if err != nil {
			t.Fatal(err)
		}
		return transient
	}
	used := NewSearch(hand, noMeter)
	for _, heap := range []int32{400, 64, 300, 10} {
		if got, want := transientOf(used, heap), transientOf(NewSearch(hand, noMeter), heap); got != want {
			t.Errorf("%d settles after %d passes, but in a new search after %d", heap, got, want)
		}
	}
}
