package plots

import (
	"math"
	"testing"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

// 300 cups of 100 make the staircase of order 244, which they cross at cup 144.
func TestALargePatternIsAProfileAgainstItsStaircase(t *testing.T) {
	c := charttest.Chart(Still{Pattern: wholeRun("100x300").Start}.Draw)
	r, s := c.Read(t), c.Sheet(t, figure.Page{Bare: true})
	s = s.Under(s.Find(t, "the staircase").Box.Min.Y - 2)
	for name, c := range map[string]struct {
		outline   charttest.Outline
		cup, want float64
	}{
		"the staircase":        {charttest.InColour(s.Traces, look.Ink)[0], 44, 200},
		"the pebbles under it": {charttest.InColour(s.Fills, look.Amber)[0], 100, 100},
		"the pebbles up to it": {charttest.InColour(s.Fills, look.Amber)[0], 200, 44},
		"the extras":           {charttest.InColour(s.Fills, look.Blue)[0], 200, 45},
		"the strays":           {charttest.InColour(s.Fills, look.Purple)[0], 280, 100},
	} {
		if got := charttest.ValueAt(r.Y, float64(c.outline.HeightAt(charttest.PlaceOf(r.X, c.cup)))); math.Abs(got-c.want) > 0.1 {
			t.Errorf("at cup %v the height of %s is %.1f, want %v", c.cup, name, got, c.want)
		}
	}
}

func TestAProfileSaysWhatItLeavesOut(t *testing.T) {
	charttest.SkipIfShort(t)
	for text, want := range map[string]string{"1e8": "the fullest cup has 100,000,000", "1x1000": "the first 135 of 1000"} {
		charttest.Chart(Still{Pattern: wholeRun(text).Start}.Draw).Sheet(t, figure.Page{}).Says(t, want)
	}
}
