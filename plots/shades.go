package plots

import (
	"image/color"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// shades is the colour for each number of pebbles, up to a full cup.
type shades struct {
	full     int
	skipped  int  // the palest shades, where single pebbles make the picture
	ofBlocks bool // the numbers are the lengths of blocks
	palette  look.Palette
}

const shadeSteps = 64

func shadesFor(r TracedRun, fullest int) shades {
	const mostTold = 6 // under passes fuller cups are rare, and would press the rest into one shade
	switch board := r.Start.Board(); {
	case board.HasLaw():
		return shades{full: min(fullest, r.Orbit.Cycle.Cup(0)*5/4+1)}
	case board.Motion() == automaton.BoxBallPasses:
		return shades{full: fullest, skipped: shadeSteps / 6, ofBlocks: true}
	case board.StepIsAPass():
		return shades{full: min(fullest, mostTold), skipped: shadeSteps / 3}
	}
	return shades{full: fullest}
}

func (s shades) index(pebbles int) uint8 {
	if pebbles == 0 {
		return 0
	}
	return uint8(s.skipped + spacetime.Shade(pebbles, s.full, shadeSteps-s.skipped))
}

func (s shades) colour(pebbles int) color.RGBA { return s.shade(s.index(pebbles)) }

func (s shades) shade(index uint8) color.RGBA {
	share := 2 * float64(int(index)-1) / (shadeSteps - 1)
	switch {
	case index == 0:
		return look.White
	case share < 1:
		return s.palette.Blend(look.Fewest, look.Middling, share)
	}
	return s.palette.Blend(look.Middling, look.Most, share-1)
}

func (s shades) legend(fullest int) []figure.LegendEntry {
	const most = 6
	entries := []figure.LegendEntry{{Label: "pebbles in a cup"}}
	if s.ofBlocks {
		entries[0].Label = "pebbles side by side"
	}
	n := min(s.full, most)
	for i := range n {
		pebbles := 1 + i*(s.full-1)/max(n-1, 1)
		entries = append(entries, figure.LegendEntry{Mark: look.Square.In(s.colour(pebbles)), Label: words.Grouped(int64(pebbles))})
	}
	if fullest > s.full {
		entries[n].Label += " or more"
	}
	return entries
}
