package worksheet

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// A chaseByHand is the cups in which sowing finds a pebble too few and one too many, and the rows that it writes.
type chaseByHand struct {
	holes, extras []int
	rows          []string
}

func chasedByHand(cups []int, order int) (c chaseByHand) {
	for rear := 0; ; rear, cups = rear+1, sownByHand(cups) {
		c.rows = append(c.rows, spaced(cups))
		isWhole := true
		for cup, pebbles := range append(slices.Clone(cups), 0) {
			switch stair := max(order-cup, 0); {
			case pebbles < stair:
				c.holes, isWhole = slices.Compact(append(c.holes, rear+cup)), false
			case pebbles > stair:
				c.extras = slices.Compact(append(c.extras, rear+cup))
			}
		}
		if isWhole {
			c.holes = append(c.holes, c.meeting()) // where it was filled as it came
			return c
		}
	}
}

func (c chaseByHand) meeting() int { return c.extras[len(c.extras)-1] }

func TestTheAnswersOnTheChase(t *testing.T) {
	checkSheets(t, Chase, func(e chaseExercise) []string {
		follow, list := chasedByHand(e.follow.start.Cups(), 3), chasedByHand(e.list.start.Cups(), 5)
		catchUp, far := chasedByHand(e.catchUp.start.Cups(), 6), chasedByHand(e.far.start.Cups(), 9)
		meets := func(c chaseByHand) string { return fmt.Sprint("They meet in cup|", c.meeting()) }
		hops := func(c chaseByHand) string { return fmt.Sprint("Hops until they meet|", len(c.holes)-1) }
		listed := func(cups []int) string { return strings.ReplaceAll(spaced(cups), " ", ", ") }
		return []string{
			"They meet in cup|16", meets(follow), fmt.Sprint("Its last pebble is in cup|", follow.meeting()),
			strings.ReplaceAll(strings.Join(follow.rows, " "), " ", "|") + "|3",
			meets(chasedByHand(e.find.start.Cups(), 4)), listed(list.holes), listed(list.extras),
			fmt.Sprint("Now|", catchUp.holes[0]-catchUp.extras[0], "|After a hop each|", catchUp.holes[1]-catchUp.extras[1]),
			hops(catchUp), hops(far), meets(far),
		}
	})
}

// lanes returns the marked squares of each row of a strip.
func (page sheetAsSeen) lanes() (all [][]int) {
	for _, grid := range page.tables() {
		if len(grid.columns) != stripCups+1 {
			continue
		}
		top, bottom := grid.rows[len(grid.rows)-2], grid.rows[len(grid.rows)-1]
		marked := []int{}
		for cup := range stripCups {
			if len(within(page.shapes, box(grid.columns[cup], bottom, grid.columns[cup+1], top))) > 0 {
				marked = append(marked, cup)
			}
		}
		all = append(all, marked)
	}
	return all
}

func TestOnlyThePageOfAnswersFollowsTheHolesAndTheExtras(t *testing.T) {
	for seed := range uint64(10) {
		s := Sheet{Topic: Chase, Seed: seed}
		e, _ := must(s.exercise()).(chaseExercise)
		follow, find := chasedByHand(e.follow.start.Cups(), 3), chasedByHand(e.find.start.Cups(), 4)
		for answers, want := range map[bool][][]int{
			false: {{0, 4, 8, 12, 16}, {1, 6, 11, 16}, follow.holes[:1], follow.extras[:1], {}, {}},
			true:  {{0, 4, 8, 12, 16}, {1, 6, 11, 16}, follow.holes, follow.extras, find.holes, find.extras},
		} {
			if got := seen(t, s, answers).lanes(); !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("seed %d (answers %v): the marks are in %v, want %v", seed, answers, got, want)
			}
		}
	}
}
