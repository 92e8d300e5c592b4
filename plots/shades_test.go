package plots

import (
	"image/color"
	"strconv"
	"testing"
)

func TestEachPebbleMoreIsDarkerUntilACupIsFull(t *testing.T) {
	for _, colours := range []shades{{full: 2}, {full: 6, skipped: shadeSteps / 3}, {full: shadeSteps}} {
		lightness := func(pebbles int) uint8 { return color.GrayModel.Convert(colours.colour(pebbles)).(color.Gray).Y }
		for pebbles := range colours.full {
			if lightness(pebbles+1) >= lightness(pebbles) {
				t.Errorf("under %+v, %d pebbles are no darker than %d", colours, pebbles+1, pebbles)
			}
		}
		if colours.colour(10*colours.full) != colours.colour(colours.full) {
			t.Errorf("under %+v, an overfull cup has a shade of its own", colours)
		}
	}
}

func TestEachFullerCupIsDarkerAndTheLegendGoesFromOneToFull(t *testing.T) {
	for _, s := range []shades{{full: 4}, {full: 21}, {full: 6, skipped: shadeSteps / 3}} {
		for pebbles := range s.full {
			if s.colour(pebbles+1).R >= s.colour(pebbles).R {
				t.Errorf("in %+v, %d pebbles are no darker than %d", s, pebbles+1, pebbles)
			}
		}
		legend := s.legend(s.full)
		if first, last := legend[1], legend[len(legend)-1]; first.Label != "1" || last.Label != strconv.Itoa(s.full) || last.Mark.Colour != s.shade(shadeSteps) {
			t.Errorf("the legend of %+v goes from %v to %v", s, first, last)
		}
	}
}
