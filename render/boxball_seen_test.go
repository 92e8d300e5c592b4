package render

import (
	"slices"
	"strconv"
	"testing"
)

// A group of three overtakes a lone pebble. These are the full cups of each step, by the rule in docs/passes.md.
var overtaking = [][]int{{0, 1, 2, 7}, {3, 4, 5, 8}, {6, 7, 9, 10}, {8, 11, 12, 13}}

func TestSpacetimeOfBoxBallHasEachPebbleInItsCupAndShadedByItsBlock(t *testing.T) {
	s := watch(t, "1 1 1 0 0 0 0 1 @line:boxball", Viewer{}).Press("t Down Down Down")
	v := sightOf(s)
	pebblesAt := func(step int) (pebbles []sighting, y int) {
		y = v.first(t, `^ +`+strconv.Itoa(step)+`\b`).y
		return v[y : y+1].all("●"), y
	}
	start, top := pebblesAt(0)
	if len(start) != 4 {
		t.Fatalf("the start should have four pebbles:\n%v", v)
	}
	pitch := start[1].left - start[0].left
	for step, want := range overtaking {
		var full []int
		pebbles, _ := pebblesAt(step)
		for _, pebble := range pebbles {
			full = append(full, (pebble.left-start[0].left)/pitch)
		}
		if !slices.Equal(full, want) {
			t.Errorf("step %d has the cups %v, want %v:\n%v", step, full, want, v)
		}
	}
	shadeOf := func(pebble int) any {
		_, style, _ := s.Screen.Get(start[pebble].left, top)
		return style
	}
	if shadeOf(0) != shadeOf(2) || shadeOf(0) == shadeOf(3) {
		t.Error("the block of three should have one shade, and the lone pebble another")
	}
}
