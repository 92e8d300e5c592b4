package passes

import (
	"slices"
	"testing"
)

func TestARowIsLimitedByItsLengthAndNotByItsPlace(t *testing.T) {
	const farPass = 3_000_000 // whole periods of 2 0 2
	search := NewSearch(Hand{Scoops: 0xfffe, Takes: 1 << 3}, func(int, int64) error { return nil })
	want := []int32{2, 0, 2}
	if settles, err := search.Settle(want, 1e6); !settles {
		t.Fatalf("it does not settle: %v", err)
	}
	if got := Row(search.Groups(), farPass, 3); !slices.Equal(got, want) {
		t.Errorf("with room for 3 cups the row is %v", got)
	}
	if got := Row(search.Groups(), farPass, 2); got != nil {
		t.Errorf("with room for 2 cups the row is %v", got)
	}
}
