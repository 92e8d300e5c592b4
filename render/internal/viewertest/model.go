package viewertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
)

// A Ground is sown one pebble at a time, and shares no code with the rules.
type Ground struct {
	Cups    []int // by place; the line is a ring too long to get round
	Rear    int
	isRelay bool

	Hand, Over int // Over is the place under the hand
}

// GroundOf returns the ground of a start.
func GroundOf(t *testing.T, text string) *Ground {
	t.Helper()
	const lengthOfTheLine = 1000
	start := Pattern(t, text)
	g := &Ground{Cups: start.Cups(), isRelay: start.Board().Motion() == automaton.RelaySowing}
	if !start.Board().IsRing() {
		g.Cups = append(g.Cups, make([]int, lengthOfTheLine)...)
	}
	return g
}

// At takes any place, also one behind the first.
func (g *Ground) At(place int) int {
	return g.Cups[(place%len(g.Cups)+len(g.Cups))%len(g.Cups)]
}

// Fullest returns the most pebbles in some places.
func (g *Ground) Fullest(firstPlace, places int) (most int) {
	for i := range places {
		most = max(most, g.At(firstPlace+i))
	}
	return most
}

// Drop moves one pebble. An empty hand first scoops the rear cup.
func (g *Ground) Drop() {
	if g.Hand == 0 {
		g.Hand, g.Over = g.Cups[g.Rear], g.Rear
		g.Cups[g.Rear] = 0
	}
	g.Over = (g.Over + 1) % len(g.Cups)
	g.Cups[g.Over]++
	g.Hand--
	switch {
	case g.Hand > 0:
	case g.isRelay:
		g.Rear = g.Over
	default:
		g.Rear = (g.Rear + 1) % len(g.Cups)
	}
}

// Sow makes one sowing.
func (g *Ground) Sow() {
	g.Drop()
	for g.Hand > 0 {
		g.Drop()
	}
}

// GroundsOf returns the ground at the steps from 0 on.
func GroundsOf(t *testing.T, text string, steps int) (all []Ground) {
	t.Helper()
	g := GroundOf(t, text)
	for range steps {
		now := *g
		now.Cups = slices.Clone(g.Cups)
		all = append(all, now)
		g.Sow()
	}
	return all
}

// PeriodsByNecklaces tries every way to put the spare pebbles of a count in the slots of its marching group.
func PeriodsByNecklaces(pebbles int) (periods []int) {
	slots, extras := 1, pebbles
	for extras >= slots {
		extras -= slots
		slots++
	}
	for choice := range 1 << slots {
		if word := fmt.Sprintf("%0*b", slots, choice); strings.Count(word, "1") == extras {
			periods = append(periods, 1+strings.Index((word + word)[1:], word))
		}
	}
	slices.Sort(periods)
	return slices.Compact(periods)
}

// PeriodsOf counts necklaces: past the largest triangle of order n, the other pebbles lie in n+1 slots.
func PeriodsOf(pebbles int) (periods []int) {
	slots := 1
	for ; pebbles >= slots; slots++ {
		pebbles -= slots
	}
	for period := 1; period <= slots; period++ {
		if slots%period == 0 && pebbles*period%slots == 0 && (period == 1) == (pebbles == 0) {
			periods = append(periods, period)
		}
	}
	return periods
}

// GroundAfter sows a line by hand, and returns the cups from place 0 on.
func GroundAfter(cups []int, steps int) []int {
	ground := append(slices.Clone(cups), make([]int, steps+1000)...)
	for rear := range steps {
		for i := range ground[rear] {
			ground[rear+1+i]++
		}
		ground[rear] = 0
	}
	return ground
}

// SweepByHand makes one pass, and returns the cups from the new rear on.
func SweepByHand(cups []int) []int {
	next := make([]int, 2*len(cups)+cups[0])
	copy(next, cups)
	for at := 0; at < len(next); at++ {
		if hand := next[at]; hand > 0 {
			next[at] = 0
			for ; hand > 0; hand-- {
				at++
				next[at]++
			}
		}
	}
	for next[len(next)-1] == 0 {
		next = next[:len(next)-1]
	}
	return next[1:]
}

// PebblesOn counts those on the ground, without the hand.
func PebblesOn(g Ground) (pebbles int) {
	for _, cup := range g.Cups {
		pebbles += cup
	}
	return pebbles
}

// PlainMark names what is at the top of a cup, against the staircase of an order.
func PlainMark(order, cup, pebbles int) string {
	switch topLayer := cup + pebbles; {
	case cup >= 0 && topLayer < order:
		return "hole"
	case pebbles == 0:
		return ""
	case topLayer == order:
		return "plain"
	case topLayer == order+1:
		return "extra"
	}
	return "stray"
}
