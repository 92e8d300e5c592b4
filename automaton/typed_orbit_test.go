package automaton

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"
)

// The values are computed, by a separate program.
func TestTypedOrbitsEqualThoseOfAnotherProgram(t *testing.T) {
	for text, want := range map[string]string{
		"3 1 0 1 @line:S1+/T3":              "cycle 0 [5] [14] [18]",
		"2 0 2 0x6 1 @line:S1+/T3":          "apart 16 [1 4] [1 3] [1 4]",
		"2 0 2 0x6 2 @line:S1+/T3":          "apart 16 [1 5] [1 14] [1 18]",
		"2 0 2 0x7 2 @line:S1+/T3":          "apart 17 [2 4] [2 3] [2 4]",
		"3 4 2 1 @line:S1+/T3":              "apart 8 [3 2 5] [4 2 14] [4 2 18]",
		"2 1 0x3 1 0 0 1 0 0 1 @line:S2+/T": "cycle 17 [6] [1] [1]",
		"5 @line:S2+/T":                     "cycle 1 [1 1 1 1 1] [1 1 1 1 1] [0 0 0 0 0]",
		"3 3 1 0x6 2 1 @line:S2+/T3":        "cycle 13 [6 4] [1 3] [1 3]",
		"2 2 1 1 1 3 @line:S1+/T5":          "apart 197 [2 2 6] [2 2 7] [2 2 8]",
	} {
		o := must(parse(t, text).Orbit(t.Context(), nil))
		var periods, shifts []int64
		for _, g := range o.FinalGroups {
			periods, shifts = append(periods, g.Period), append(shifts, g.Shift)
		}
		if got := fmt.Sprint(o.Fate, o.Transient, o.FinalGroups.Pebbles(), periods, shifts); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestTypedOrbitsEqualTheModel(t *testing.T) {
	compared := 0
	check := func(p Pattern, model modelRule) {
		fate, isKnown := model.fate(p.Cups(), 2048)
		if !isKnown {
			return
		}
		compared++
		if got, want := tellOrbit(must(p.Orbit(t.Context(), nil))), model.tell(fate); got != want {
			t.Errorf("%s:\ngot  %swant %s", p.Notation(), got, want)
		}
	}
	forEachTypedRow(t, fewerIfShort(1500), 14, check)
	forEachTypedRow(t, fewerIfShort(60), 70, check)
	if compared < fewerIfShort(1400) {
		t.Errorf("only %d rows were compared", compared)
	}
}

// The engine keeps long runs of still pebbles in stretches. Groups run into these, and leave more behind.
func TestRowsWithManyStillPebblesEqualTheModel(t *testing.T) {
	random := seeded(31)
	compared, rows := 0, fewerIfShort(24)
	for i := range rows {
		hand := randomHand(random)
		hand.Scoops = CountsFrom(2 + i%3)
		still := func() []int { return randomRow(random, 1500, 1+i%3) }
		cups := slices.Concat(still(), randomRow(random, 6, 5), still(), []int{random.IntN(2) * 600})
		p, model := must(New(hand.Board(), cups...)), readModelRule(hand.String())
		row, sower := modelRow{cups: p.Cups()}, NewSower(p)
		for _, passes := range []int64{1, 20, 300} {
			for range passes {
				row, _ = model.pass(row, p.pebbles)
			}
			if err := sower.Advance(t.Context(), passes, nil); err != nil || !slices.Equal(sower.Pattern().Cups(), row.cups) {
				t.Fatalf("%s: got %v (%v), want %v", p.Notation(), sower.Pattern(), err, row)
			}
		}
		if fate, isKnown := model.fate(p.Cups(), 4096); isKnown {
			compared++
			if got, want := tellOrbit(must(p.Orbit(t.Context(), nil))), model.tell(fate); got != want {
				t.Fatalf("%s:\ngot  %swant %s", p.Notation(), got, want)
			}
		}
	}
	if compared < rows/4 {
		t.Errorf("only %d fates were compared", compared)
	}
}

// generally returns p under a typed rule with the same hand, and so for the general engine.
func generally(p Pattern) Pattern {
	hand, _ := p.board.PassingHand()
	p.board.rule = newTypedRule(hand)
	return p
}

func TestTheGeneralEngineAgreesWithThoseOfTheSweepRuleAndBoxBall(t *testing.T) {
	random := seeded(5)
	patterns := []Pattern{parse(t, "sweep-stripes"), parse(t, "sweep-triangle"), parse(t, "random:500:1 @line:boxball")}
	for range fewerIfShort(300) {
		patterns = append(patterns, must(New(sweepLine, randomRow(random, 24, 3)...)), must(New(boxBallLine, randomRow(random, 60, 1)...)))
	}
	for _, p := range patterns {
		want := must(p.OrbitWithin(t.Context(), 20_000, nil))
		if want.Fate == FateUnknown {
			continue
		}
		if got := must(generally(p).Orbit(t.Context(), nil)); !same(got, want) {
			t.Fatalf("%s: got %v, want %v", p.Notation(), got, want)
		}
		const far = 100_003
		if got, want := must(advanced(t.Context(), generally(p), far, nil)), must(advanced(t.Context(), p, far, nil)); !slices.Equal(got.cups, want.cups) {
			t.Fatalf("%s comes to %s, want %s", p.Notation(), got.Abridged(80), want.Abridged(80))
		}
	}
}

// A group of speed 4/3 gains a cup in three passes, and so meets the lone pebble in the same phase.
func TestGroupsFarApartMeetWithoutPassesBetween(t *testing.T) {
	var passesSeen int
	o := must(parse(t, "2 0 2 0x3000006 1 @line:S1+/T3").Orbit(t.Context(), func(_, _ int64) { passesSeen++ }))
	if o.Fate != FateApart || o.Transient != 16+3*3_000_000 || passesSeen > 0 {
		t.Errorf("%v after %d passes, with %d reports of work", o.Fate, o.Transient, passesSeen)
	}
}

func TestATypedFateIsUnknownPastALimitThatIsSet(t *testing.T) {
	p := parse(t, "2 2 1 1 1 3 @line:S1+/T5")
	for maxSteps, want := range map[int64]Fate{0: FateUnknown, 196: FateUnknown, 197: FateApart} {
		if o := must(p.OrbitWithin(t.Context(), maxSteps, nil)); o.Fate != want || (o.FinalGroups == nil) != (want == FateUnknown) {
			t.Errorf("within %d passes: %v", maxSteps, o)
		}
	}
	if o := must(generally(parse(t, "sweep-chaos")).OrbitWithin(t.Context(), 5000, nil)); o.Fate != FateUnknown {
		t.Errorf("a row that does not come back has the fate %v", o.Fate)
	}
}

func TestATypedSearchEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reports := 0
	_, err := parse(t, "random:20000:1 @line:S1+/T3").Orbit(ctx, func(_, _ int64) {
		reports++
		cancel()
	})
	if !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("it ends with %v after %d reports", err, reports)
	}
}

// Marching groups with one extra have the periods 2, 3, 4 and so on.
func TestAJointPeriodPast64BitsIsGivenInFull(t *testing.T) {
	var cups []int
	want := big.NewInt(1)
	for order := 1; order < 50; order++ {
		cups = slices.Concat(cups, must(Marching(Board{}, order)).Toggle(0).Pattern().Cups(), []int{0, 0, 0})
		want = leastCommonMultiple(want, big.NewInt(int64(order+1)))
	}
	o := must(generally(must(New(sweepLine, cups...))).Orbit(t.Context(), nil))
	if o.Fate != FateUnknown || o.LongPeriod.Cmp(want) != 0 || len(o.FinalGroups) != 49 {
		t.Errorf("%v with the period %v, want %v", o.Fate, o.LongPeriod, want)
	}
}

// The baseline is told how many passes the row takes to settle, and only makes them.
func BenchmarkTypedFate(b *testing.B) {
	var starts []Pattern
	var transients []int64
	for seed := range 8 {
		p := parse(b, fmt.Sprintf("random:1000:%d @line:S1+/T3", seed))
		starts, transients = append(starts, p), append(transients, must(p.Orbit(b.Context(), nil)).Transient)
	}
	compare(b, func() {
		for i, p := range starts {
			makePasses(p, transients[i])
		}
	}, func() {
		for _, p := range starts {
			must(p.Orbit(b.Context(), nil))
		}
	})
}

// makePasses sows every cup from the rear to the front, in two buffers.
func makePasses(p Pattern, passes int64) {
	var buffers [2][]int32
	r := p.board.sowing()
	for pass := range passes {
		buffers[pass%2] = slices.Grow(buffers[pass%2][:0], p.Len()+p.pebbles)
		p.cups, _ = r.sow(p, buffers[pass%2])
	}
}

// The baseline is the first of the nine million passes, over all the cups.
func BenchmarkTypedFarMeeting(b *testing.B) {
	far := parse(b, "2 0 2 0x3000000 1 @line:S1+/T3")
	compare(b, func() { far.Step() }, func() { must(far.Orbit(b.Context(), nil)) })
}

// The baseline is the sweep rule giving up. Both rows take the whole of their usual limit.
func BenchmarkTypedGivingUp(b *testing.B) {
	giveUp := func(p Pattern) func() {
		return func() {
			if o := must(p.Orbit(b.Context(), nil)); o.Fate != FateUnknown {
				b.Errorf("the fate is %v", o.Fate)
			}
		}
	}
	compare(b, giveUp(parse(b, "sweep-chaos")), giveUp(parse(b, "random:100000:1 @line:S1+/T3")))
}
