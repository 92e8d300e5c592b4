package plots

import (
	"image/color"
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
