package tchoukaillon

import (
	"math"
	"slices"
	"testing"
)

func TestMovesClearTheBoard(t *testing.T) {
	for n := range 300 {
		b, err := Winning(n)
		if err != nil {
			t.Fatal(err)
		}
		pits, stored := b.Pits(), 0
		for _, pit := range b.Moves() {
			if pits[pit-1] != pit {
				t.Fatalf("%d pebbles: pit %d played with %d", n, pit, pits[pit-1])
			}
			pits[pit-1] = 0
			for i := range pit - 1 {
				pits[i]++
			}
			stored++
		}
		if stored != n || slices.ContainsFunc(pits, func(p int) bool { return p > 0 }) {
			t.Fatalf("%d pebbles: %d stored, %v left", n, stored, pits)
		}
	}
}

func TestLeast(t *testing.T) {
	for i, want := range []int64{1, 2, 4, 6, 10, 12, 18, 22, 30, 34} { // OEIS A002491
		if got := least(int64(i + 1)); got != want {
			t.Errorf("pit %d: %d, want %d", i+1, got, want)
		}
	}
	for pit := int64(1); pit < 3_000_000; pit += 1 + pit/20 {
		want := pit
		for k := pit - 1; k > 0; k-- {
			want = (want + k - 1) / k * k
		}
		if got := least(pit); got != want {
			t.Fatalf("pit %d: %d, but rounding up one at a time gives %d", pit, got, want)
		}
	}
	for pit := 1; pit <= 200; pit++ {
		at, _ := Winning(int(least(int64(pit))))
		before, _ := Winning(int(least(int64(pit))) - 1)
		if len(at.pits) != pit || len(before.pits) != pit-1 {
			t.Fatalf("pit %d is not first needed at its threshold", pit)
		}
	}
	if ratio := (Threshold{MaxPit, least(MaxPit)}).Ratio(); math.Abs(ratio-math.Pi) > 1e-5 {
		t.Errorf("the ratio at the last pit is %v", ratio)
	}
}

func TestLimits(t *testing.T) {
	for _, pits := range [][2]int{{0, 1}, {3, 2}, {MaxPit, MaxPit + 1}, {1, MaxPit}} {
		if _, err := Least(pits[0], pits[1]); err == nil {
			t.Errorf("pits %v accepted", pits)
		}
	}
	if _, err := Winning(MaxPebbles + 1); err == nil {
		t.Error("too many pebbles accepted")
	}
}
