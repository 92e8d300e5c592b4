package main

import "testing"

// smallPhones are what small phones leave under their browser's bars.
var smallPhones = []device{{"narrow", 320, 568, 2, true}, {"low", 375, 553, 2, true}, {"low and sideways", 667, 331, 2, true}}

func TestSmallPhonesLoseNoText(t *testing.T) {
	for _, d := range smallPhones {
		page := open(t, d, "#pattern=1&paused").withMeasures()
		for _, c := range []struct{ address, keys, inSight, withinReach string }{
			{"#screen=game&moves=FdEbCfAaEeBcCaBbAdEcFbDf", "", "24. North sows f and captures 7", "South 8, North 40."},
			{"#screen=nim&pattern=2-1-1&misere", "b", "The rule has turned round", "Take any number"},
			{"#screen=nim&pattern=1-2-3-4-5-6-7-8-9-10-11-12-13", "b", "", "Take any number"},
			{"#pattern=3-4-2-1&paused", "", "1 hole, 1 extra", "in its staircase"},
			{"#pattern=4-3-2-1&paused", "", "cycle 4 3 2 1", "the law allows only period 1"},
			{"#screen=lab&pattern=4-2-2&quiz", "", "", "periods found, by pebbles"},
			{"#pattern=1000&paused", "", "period 45", "it settles once"},
		} {
			page.goTo(c.address).press(c.keys).sees(c.withinReach)
			if c.inSight != "" {
				page.finds(`isWhollyInSight("` + c.inSight + `")`)
			}
			if faults := evaluate[[]string](page, "faultsOfLayout()"); len(faults) > 0 {
				t.Errorf("%s at %s: %q", d.name, c.address, faults)
			}
		}
	}
}
