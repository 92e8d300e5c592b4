package automaton

import "testing"

// On the line each undone sowing takes a pebble for the start's own cup. Without that bound the search is slower.
func TestTheSearchForAStartLeavesOutPatternsWithTooFewPebbles(t *testing.T) {
	s := backwardSearch{least: 1, failed: map[string]int{}}
	s.findStart(must(Parse("9 4 4 2 1 1")), 17)
	for text, sowings := range s.failed {
		if must(Parse(text)).Pebbles() <= sowings {
			t.Errorf("it has tried to undo %d sowings from %s", sowings, text)
		}
	}
	if len(s.failed) < 2 {
		t.Errorf("it has turned back only at %v", s.failed)
	}
}
