package fates

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// walk is the oracle: it remembers the whole way from one state.
func walk(next []uint32, state uint32) (depth int, cycle []uint32) {
	var path []uint32
	for ; next[state] != Halt; state = next[state] {
		if entry := slices.Index(path, state); entry >= 0 {
			return entry, path[entry:]
		}
		path = append(path, state)
	}
	return len(path), nil
}

func TestFatesOfRandomMaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	table := NewTable[uint16](60)
	for range 300 {
		next := make([]uint32, 1+random.IntN(60))
		for i := range next {
			next[i] = uint32(random.IntN(len(next)))
			if random.IntN(15) == 0 {
				next[i] = Halt
			}
		}
		table.Reset(next)
		for state := range uint32(len(next)) {
			var f Fate[uint16]
			var inherited bool
			if next[state] != Halt {
				f, inherited = table.Inherit(state)
			}
			followed, err := table.Follow(state)
			depth, want := walk(next, state)
			var got []uint32
			if followed.End != Halts {
				got = slices.Sorted(table.States(table.Cycles[followed.End-FirstCycle]))
			}
			slices.Sort(want)
			if err != nil || inherited && f != followed || int(followed.Depth) != depth || !slices.Equal(got, want) {
				t.Fatalf("state %d of %v: %+v on %v (%v), want depth %d on %v", state, next, followed, got, err, depth, want)
			}
		}
	}
}

func TestAPathTooLongForItsWidthIsAnError(t *testing.T) {
	next := make([]uint32, 70_000)
	for i := range next {
		next[i] = uint32(min(i+1, len(next)-1))
	}
	narrow, wide := NewTable[uint16](len(next)), NewTable[uint32](len(next))
	narrow.Reset(next)
	wide.Reset(next)
	if f, err := narrow.Follow(0); err == nil {
		t.Errorf("16 bits gave %+v", f)
	}
	if f, err := wide.Follow(0); err != nil || f.Depth != 69_999 {
		t.Errorf("32 bits gave %+v (%v)", f, err)
	}
}
