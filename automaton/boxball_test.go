package automaton

import (
	"slices"
	"strings"
	"testing"
)

// The first start, its next step and its groups are from Project Euler's problem 426. The rest
// is computed by a separate program.
func TestKnownBoxBallOrbits(t *testing.T) {
	if next := parse(t, "1 1 0 0 1 1 0 1 1 @line:boxball").Step(); next.String() != "1 1 0 0 1 0 0 1 1 1" {
		t.Errorf("the next step is %v", next)
	}
	for _, c := range []struct {
		start  string
		apart  int64
		groups []int
	}{
		{"1 1 0 0 1 1 0 1 1", 3, []int{1, 2, 3}},
		{"1x4 0x6 1 1 0 0 0 1", 5, []int{1, 2, 4}},
		{"1 1 1 0 0 0 0 1", 3, []int{1, 3}},
	} {
		o := must(parse(t, c.start+" @line:boxball").Orbit(t.Context(), nil))
		if o.Fate != FateApart || o.Transient != c.apart || o.Period != 0 || !slices.Equal(o.FinalGroups.Pebbles(), c.groups) {
			t.Errorf("%s: got %+v", c.start, o)
		}
	}
}

func TestBoxBallGroupsAreThoseThatComeOut(t *testing.T) {
	random := seeded(9)
	for range 500 {
		ground := randomRow(random, 40, 1)
		p := must(New(boxBallLine, ground...))
		var passes int64
		for ; !areApart(ground); passes++ {
			ground = boxBallByHand(ground)
		}
		cups, _ := fromTheRear(ground)
		groups, _ := runsOfOnes(ground)
		want := Orbit{Start: p, Fate: FateApart, Transient: passes, Cycle: must(New(boxBallLine, cups...))}
		for _, pebbles := range groups {
			want.FinalGroups = append(want.FinalGroups, &FinalGroup{pebbles, 1, int64(pebbles), must(New(boxBallLine, slices.Repeat([]int{1}, pebbles)...))})
		}
		if groups[0] == groups[len(groups)-1] {
			want.Fate, want.Period, want.Shift = FateCycle, 1, int64(groups[0])
		}
		if got := must(p.Orbit(t.Context(), nil)); !same(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		if early := must(p.OrbitWithin(t.Context(), max(passes-1, 0), nil)); passes > 0 && early.Fate != FateUnknown || !slices.Equal(early.FinalGroups.Pebbles(), groups) {
			t.Fatalf("one pass short: %v", early)
		}
	}
}

func TestBoxBallNotation(t *testing.T) {
	if p := parse(t, "marching:3 0x4 marching:1 @line:boxball"); p.String() != "1 1 1 0 0 0 0 1" {
		t.Errorf("got %v", p)
	}
	if p := parse(t, "random:3000:1 @line:boxball"); p.Pebbles() != 3000 || p.Fullest() != 1 || p.Len() < 8500 || p.Len() > 9500 {
		t.Errorf("a random start has %d pebbles in %d cups", p.Pebbles(), p.Len())
	}
	for text, cause := range map[string]string{"4 @line:boxball": "1x4", "augmented:01 @line:boxball": "law", "1 @ring:4:boxball": "line:boxball"} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", text, err)
		}
	}
	if lengths := parse(t, "1 1 1 0 1 0 0 1 1 @line:boxball").BlockLengths(); lengths.String() != "3 3 3 0 1 0 0 2 2" {
		t.Errorf("the blocks are %v", lengths)
	}
}

// The baseline is a single pass.
func BenchmarkBoxBallGroups1e6(b *testing.B) {
	p := parse(b, "random:1e6:1 @line:boxball")
	compare(b, func() { p.Step() }, func() { boxBallGroups(p) })
}
