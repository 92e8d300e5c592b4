package passes

import "testing"

// The tests of the whole engine are in package automaton, where a plain model is its oracle.

// someKinds returns groups of S1+/T3 with the speeds 1, 9/7 and 4/3, several of each but 9/7.
func someKinds(t *testing.T) (kinds []*Kind) {
	t.Helper()
	known := newCatalogue(Hand{Scoops: 0xfffe, Takes: 1 << 3})
	for _, row := range [][]int32{{1}, {2}, {3}, {3, 1}, {3, 0, 0, 2}, {3, 1, 0, 1}, {2, 0, 2}, {3, 3, 1}} {
		g, err := known.learn(appendFull(nil, row), 0, 10_000, func(int) error { return nil })
		if err != nil || g.Kind == nil {
			t.Fatalf("%v is no group: %v", row, err)
		}
		kinds = append(kinds, g.Kind)
	}
	return kinds
}

// touchByTrying returns the first pass from 0 at which two groups touch, going either way in time.
func touchByTrying(behind, ahead Group, direction int64) int64 {
	const enough = 2000 // for the nearest speeds to close the widest gap
	for pass := int64(0); pass*direction < enough; pass += direction {
		if behind.reachAt(pass) >= ahead.rearAt(pass) {
			return pass
		}
	}
	return never
}

func TestTheBoundsOnTouchingHoldForEveryPhaseAndGap(t *testing.T) {
	kinds := someKinds(t)
	for _, rear := range kinds {
		for _, front := range kinds {
			for i := range 25 * rear.Period {
				behind, ahead := Group{Kind: rear}.Later(i%rear.Period), Group{Kind: front}
				ahead.place = behind.rearAt(0) + 1 + i/rear.Period
				want := touchByTrying(behind, ahead, 1)
				got, _ := firstTouch(behind, ahead, 0)
				if got > want || rear.gainOn(front) == 0 && (got == never) != (want == never) {
					t.Fatalf("%v and %v, case %d: they touch at %d, but are said not to before %d", rear.Name(), front.Name(), i, want, got)
				}
				if last := touchByTrying(behind, ahead, -1); want == never && last != never && apartSince(behind, ahead, 0, -5000) != last+1 {
					t.Fatalf("%v and %v, case %d: they last touched at %d", rear.Name(), front.Name(), i, last)
				}
			}
		}
	}
}
