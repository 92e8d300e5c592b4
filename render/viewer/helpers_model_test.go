package viewer

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
)

// A plainGround is sown one pebble at a time, and shares no code with the rules.
type plainGround struct {
	cups    []int // by place; the line is a ring too long to get round
	rear    int
	isRelay bool

	hand, over int // over is the place under the hand
}

func groundOf(t *testing.T, text string) *plainGround {
	t.Helper()
	const lengthOfTheLine = 1000
	start := pattern(t, text)
	g := &plainGround{cups: start.Cups(), isRelay: start.Board().Motion() == automaton.RelaySowing}
	if !start.Board().IsRing() {
		g.cups = append(g.cups, make([]int, lengthOfTheLine)...)
	}
	return g
}

// at takes any place, also one behind the first.
func (g *plainGround) at(place int) int {
	return g.cups[(place%len(g.cups)+len(g.cups))%len(g.cups)]
}

func (g *plainGround) fullest(firstPlace, places int) (most int) {
	for i := range places {
		most = max(most, g.at(firstPlace+i))
	}
	return most
}

// drop moves one pebble. An empty hand first scoops the rear cup.
func (g *plainGround) drop() {
	if g.hand == 0 {
		g.hand, g.over = g.cups[g.rear], g.rear
		g.cups[g.rear] = 0
	}
	g.over = (g.over + 1) % len(g.cups)
	g.cups[g.over]++
	g.hand--
	switch {
	case g.hand > 0:
	case g.isRelay:
		g.rear = g.over
	default:
		g.rear = (g.rear + 1) % len(g.cups)
	}
}

func (g *plainGround) sow() {
	g.drop()
	for g.hand > 0 {
		g.drop()
	}
}

// groundsOf returns the ground at the steps from 0 on.
func groundsOf(t *testing.T, text string, steps int) (all []plainGround) {
	t.Helper()
	g := groundOf(t, text)
	for range steps {
		now := *g
		now.cups = slices.Clone(g.cups)
		all = append(all, now)
		g.sow()
	}
	return all
}

// periodsByNecklaces tries every way to put the spare pebbles of a count in the slots of its marching group.
func periodsByNecklaces(pebbles int) (periods []int) {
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

func nextGenerationOf(cells map[image.Point]bool) map[image.Point]bool {
	inBlock := map[image.Point]int{} // the live cells of the three by three round each
	for cell := range cells {
		for i := range 9 {
			inBlock[cell.Add(image.Pt(i%3-1, i/3-1))]++
		}
	}
	next := map[image.Point]bool{}
	for cell, count := range inBlock {
		if count == 3 || count == 4 && cells[cell] {
			next[cell] = true
		}
	}
	return next
}

// periodsOf counts necklaces: past the largest triangle of order n, the other pebbles lie in n+1 slots.
func periodsOf(pebbles int) (periods []int) {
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

// groundAfter sows a line by hand, and returns the cups from place 0 on.
func groundAfter(cups []int, steps int) []int {
	ground := append(slices.Clone(cups), make([]int, steps+1000)...)
	for rear := range steps {
		for i := range ground[rear] {
			ground[rear+1+i]++
		}
		ground[rear] = 0
	}
	return ground
}

// sweepByHand makes one pass, and returns the cups from the new rear on.
func sweepByHand(cups []int) []int {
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

func pebblesOn(g plainGround) (pebbles int) {
	for _, cup := range g.cups {
		pebbles += cup
	}
	return pebbles
}

// plainMark names what is at the top of a cup, against the staircase of an order.
func plainMark(order, cup, pebbles int) string {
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
