package automaton

import "testing"

// The search judges a cycle of thousands of sowings in another way than a short one.
func TestASearchGivesTheShiftOfLongCyclesToo(t *testing.T) {
	const long = 5000
	b := board("ring:6:endless")
	longAndShifted := 0
	for _, o := range searched(t, b, 23) {
		hand := newHandSower(b, o.Cycle.Cups())
		for range o.Period {
			hand.sow()
		}
		if o.Shift != int64(hand.at) {
			t.Errorf("%v has the shift %d, but after a period the hand is at cup %d", o.Cycle, o.Shift, hand.at)
		}
		if o.Period > long && hand.at > 0 {
			longAndShifted++
		}
	}
	if longAndShifted == 0 {
		t.Error("no long cycle with a shift was found")
	}
}
