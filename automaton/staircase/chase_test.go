package staircase

import (
	"slices"
	"testing"

	"example.org/owari/automaton"
)

func TestTheChaseOfEglashsPattern(t *testing.T) {
	p := parse(t, "3 4 2 1")
	c := Of(p).Chase(automaton.Moment{Pattern: p})
	if hole, extra := c.Hole.Cups(), c.Extra.Cups(); !slices.Equal(hole, []int64{0, 4, 8, 12, 16}) || !slices.Equal(extra, []int64{1, 6, 11, 16}) {
		t.Errorf("the hole comes to %v, and the extra to %v", hole, extra)
	}
	for place, want := range map[int64]Mark{4: Hole, 5: Empty, 6: Extra, 16: Plain, 20: Empty} {
		if got := c.MarkIn(place); got != want {
			t.Errorf("cup %d has the mark %v", place, got)
		}
	}
}

func TestOnlyOneHoleWithoutStraysOnThePlainLineIsAChase(t *testing.T) {
	for _, text := range []string{"4 3 2 1", "4 4 2 1", "3 4 3", "3 5 2 1", "1 0 0 1", "3 4 2 1 @ring:6", "3 4 2 1 @sweep"} {
		start := automaton.Moment{Pattern: parse(t, text)}
		if c := Of(start.Pattern).Chase(start).Until(start.Next()); c.Exists() || c.MarkIn(0) != Empty {
			t.Errorf("%s has the chase %+v", text, c)
		}
	}
}

// cupsWith returns the cups of the ground that hold a mark.
func cupsWith(mark Mark, cups []int, rear int64) (places []int64) {
	const beyondAnyStaircase = 10
	for cup := range beyondAnyStaircase {
		for height := range beyondAnyStaircase {
			if plainMark(cups, cup, height) == mark {
				places = append(places, rear+int64(cup))
			}
		}
	}
	return places
}

// startsWithOneHole returns the staircase with each hole, and each choice of extras in the other cups.
func startsWithOneHole(order int) (starts [][]int) {
	for hole := range order {
		for extras := 1; extras < 1<<(order+1); extras++ {
			cups := make([]int, order+1)
			for cup := range cups {
				cups[cup] = order - cup + extras>>cup&1
			}
			cups[hole]--
			if extras>>hole&1 == 0 {
				starts = append(starts, cups)
			}
		}
	}
	return starts
}

func TestAChaseGoesWhereSowingByHandTakesItsHoleAndItsExtra(t *testing.T) {
	for order := 2; order <= 6; order++ {
		for _, cups := range startsWithOneHole(order) {
			p, err := automaton.New(automaton.Board{}, cups...)
			if err != nil {
				t.Fatal(err)
			}
			checkChase(t, automaton.Moment{Pattern: p, Rear: -7}, cups)
		}
	}
}

func checkChase(t *testing.T, now automaton.Moment, cups []int) {
	t.Helper()
	start, whole := now.Pattern, Of(now.Pattern).Chase(now)
	var holes, extras []int64
	for ; len(cupsWith(Hole, cups, now.Rear)) > 0; now, cups = now.Next(), plainSow(cups) {
		soFar := whole.Until(now)
		holes = slices.Compact(append(holes, cupsWith(Hole, cups, now.Rear)...))
		extras = slices.Compact(append(extras, soFar.Extra.Last()))
		if !slices.Equal(soFar.Hole.Cups(), holes) || !slices.Contains(cupsWith(Extra, cups, now.Rear), soFar.Extra.Last()) {
			t.Fatalf("%v at step %d is %v, but the chase is %+v", start, now.Step, cups, soFar)
		}
	}
	meeting := whole.Hole.Last()
	hasFallen := meeting == extras[len(extras)-1] && !slices.Contains(cupsWith(Extra, cups, now.Rear), meeting)
	if !hasFallen || !slices.Equal(whole.Extra.Cups(), extras) || whole.Until(now) != whole || whole.Until(now.Next()) != whole {
		t.Fatalf("%v settles as %v at step %d, but the chase is %+v", start, cups, now.Step, whole)
	}
}
