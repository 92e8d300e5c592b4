package staircase

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.org/owari/automaton"
)

func parse(t *testing.T, text string) automaton.Pattern {
	t.Helper()
	p, err := automaton.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// plainMark goes by the definition, and shares no code with the package.
func plainMark(cups []int, cup, height int) Mark {
	pebbles, order := 0, 0
	for _, held := range cups {
		pebbles += held
	}
	for ; pebbles > order; order++ {
		pebbles -= order + 1
	}
	isFull, layer := cup < len(cups) && height < cups[cup], cup+height+1
	switch {
	case !isFull && layer <= order:
		return Hole
	case !isFull:
		return Empty
	case layer <= order:
		return Plain
	case layer == order+1:
		return Extra
	}
	return Stray
}

func plainSow(cups []int) []int {
	next := append(slices.Clone(cups[1:]), make([]int, max(cups[0]+1-len(cups), 0))...)
	for i := range cups[0] {
		next[i]++
	}
	return next
}

// plainTransient returns the first step whose cups come again.
func plainTransient(cups []int) int {
	seen := map[string]int{}
	for step := 0; ; step, cups = step+1, plainSow(cups) {
		if first, again := seen[fmt.Sprint(cups)]; again {
			return first
		}
		seen[fmt.Sprint(cups)] = step
	}
}

// The values were computed by a separate program.
func TestHolesAndStraysStepByStep(t *testing.T) {
	ones := func(n int) []int { return slices.Repeat([]int{1}, n) }
	for text, want := range map[string][2][]int{
		"3 4 2 1":       {ones(13), {}},
		"12":            {{6, 6, 5, 4, 3, 2, 1}, {7, 7, 6, 5, 4, 3, 2, 1}},
		"1 2 1 2 1 1 2": {append([]int{5, 3, 2}, ones(15)...), {3, 2, 1}},
		"1 0 0 1":       {{}, {1, 1}},
	} {
		p := parse(t, text)
		marks := Of(p)
		for step := range 25 {
			at := func(counts []int) int { return append(slices.Clone(counts), make([]int, 25)...)[step] }
			if got := marks.Count(p); got.Holes != at(want[0]) || got.Strays != at(want[1]) {
				t.Errorf("%s has %+v at step %d", text, got, step)
			}
			p = p.Step()
		}
	}
}

func randomCups(random *rand.Rand) []int {
	cups := []int{1 + random.IntN(12)}
	for range random.IntN(9) {
		cups = append(cups, random.IntN(1+random.IntN(12)))
	}
	for cups[len(cups)-1] == 0 {
		cups = cups[:len(cups)-1]
	}
	return cups
}

func eachStepOfRandomRuns(t *testing.T, check func(cups []int, p automaton.Pattern, toGo int)) {
	t.Helper()
	random := rand.New(rand.NewPCG(29, 1))
	for range 200 {
		cups := randomCups(random)
		for toGo := plainTransient(cups); toGo > -3; toGo-- {
			p, err := automaton.New(automaton.Board{}, cups...)
			if err != nil {
				t.Fatal(err)
			}
			check(cups, p, toGo)
			cups = plainSow(cups)
		}
	}
}

func TestEachPlaceHasTheMarkOfItsLayer(t *testing.T) {
	eachStepOfRandomRuns(t, func(cups []int, p automaton.Pattern, _ int) {
		tally := map[Mark]int{}
		for cup := range 30 {
			pile := Of(p).Pile(cup, p.Cup(cup))
			for height := range 30 {
				want := plainMark(cups, cup, height)
				tally[want]++
				if pile.At(height) != want || pile.Pebbles() != p.Cup(cup) {
					t.Fatalf("cup %d of %v is %+v, but has %d at height %d", cup, p, pile, want, height)
				}
			}
		}
		if got, want := Of(p).Count(p), (Count{tally[Hole], tally[Extra], tally[Stray]}); got != want {
			t.Fatalf("%v has %+v, want %+v", p, got, want)
		}
	})
}

func TestHolesAndStraysNeverGrowAndAreGoneJustAtTheTransient(t *testing.T) {
	eachStepOfRandomRuns(t, func(_ []int, p automaton.Pattern, toGo int) {
		now, next := Of(p).Count(p), Of(p).Count(p.Step())
		if next.Holes > now.Holes || next.Strays > now.Strays || now.IsSettled() != (toGo <= 0) {
			t.Fatalf("%v has %+v and then %+v, with %d sowings to go", p, now, next, toGo)
		}
	})
}

func TestEachHoleThatGoesIsOneFall(t *testing.T) {
	eachStepOfRandomRuns(t, func(cups []int, p automaton.Pattern, _ int) {
		marks, falls := Of(p), map[Mark]int{}
		for cup := -1; cup < 30; cup++ {
			falls[marks.Fallen(p, cup)]++
		}
		now, next := marks.Count(p), marks.Count(p.Step())
		if falls[Hole] != now.Holes-next.Holes || falls[Extra] > now.Strays-next.Strays {
			t.Fatalf("%v has the falls %v, and goes from %+v to %+v", cups, falls, now, next)
		}
	})
	p := parse(t, "2 0 0 0 1")
	if stray := parse(t, "2 1 0 1"); Of(stray).Fallen(stray, 2) != Extra || Of(p).Fallen(p, 2) != Empty {
		t.Error("the stray of 2 1 0 1 falls into the last slot, and that of 2 0 0 0 1 into none")
	}
}

func TestTheHandCarriesEachPebbleWithinItsLayer(t *testing.T) {
	eachStepOfRandomRuns(t, func(_ []int, p automaton.Pattern, _ int) {
		marks := Of(p)
		for dropped := range p.Cup(0) + 1 {
			s := p.Sowing(dropped)
			piles := []Pile{marks.Hand(s)}
			for cup := range 30 {
				piles = append(piles, marks.During(s, cup))
			}
			var got Count
			for _, pile := range piles {
				got.Holes += pile.Holes
				got.Strays += pile.Strays
				if pile.HasExtra {
					got.Extras++
				}
			}
			if want := marks.Count(p); got != want || piles[0].Pebbles() != s.Hand() {
				t.Fatalf("after %d pebbles of %v there are %+v, want %+v", dropped, p, got, want)
			}
		}
	})
}

func TestOtherBoardsAndQuizzesHaveNoStaircase(t *testing.T) {
	ring := parse(t, "4 2 2 @ring:6")
	if marks := Of(ring); marks.HasStaircase() || marks.Slots() != 4 || marks.Pile(0, 4).Top() != Extra || marks.Pile(1, 2).Top() != Plain {
		t.Errorf("a ring has %+v", marks)
	}
	if hand := Of(ring).Hand(ring.Sowing(1)); hand != (Pile{Plain: 2, HasExtra: true}) {
		t.Errorf("on a ring the hand holds %+v", hand)
	}
	for _, marks := range []Marks{Of(parse(t, "3 4 2 1 @ring:6")), Of(parse(t, "3 4 2 1 @line:sweep")), Of(parse(t, "3 4 2 1")).Unless(true)} {
		if marks.HasStaircase() || marks.Pile(0, 3) != (Pile{Plain: 3}) || marks.Pile(1, 4) != (Pile{Plain: 4}) {
			t.Errorf("%+v marks something", marks)
		}
	}
}
