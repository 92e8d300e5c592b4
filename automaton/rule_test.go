package automaton

import (
	"testing"
)

func TestAChosenRuleTakesTheCupsThatFitIt(t *testing.T) {
	byName := map[string]Rule{}
	for _, r := range Rules() {
		byName[r.Name] = r
		if r.First.Pebbles() == 0 || r.First.Board().Rule().Name != r.Name {
			t.Errorf("the first pattern of %s is %s", r.Name, r.First.Notation())
		}
	}
	for _, c := range []struct{ from, rule, want string }{
		{"3 4 2 1", "sweep", "3 4 2 1 @line:sweep"},
		{"3 1 @ring:5:skip", "sweep", "3 1 @line:sweep"},
		{"3 1 @ring:3:skip", "relay", "3 1 0 @ring:3:skip:relay"},
		{"1 0 1 @line:boxball", "plain", "1 0 1"},
		{"3 1", "boxball", ""},
		{"3 1", "relay", ""},
	} {
		p, err := byName[c.rule].Take(parse(t, c.from))
		if (err != nil) != (c.want == "") || err == nil && p.Notation() != c.want {
			t.Errorf("%s under %s gives %s (%v), want %q", c.from, c.rule, p.Notation(), err, c.want)
		}
	}
}

func TestAChosenRuleKeepsItsHand(t *testing.T) {
	b := board("line:S1+/T3")
	if p := must(b.Rule().Take(parse(t, "1 3"))); p.Board() != b || p.Step().String() != "1 1 1 1" {
		t.Errorf("%v steps to %v", p, p.Step())
	}
}
