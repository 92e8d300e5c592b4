package figure_test

import (
	"math"
	"strconv"
	"testing"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func TestALegendWrapsAndEachMarkStandsJustBeforeItsLabel(t *testing.T) {
	f := figure.Figure{Title: "Title", Paint: func(a figure.Area) { look.FillRectangle(a.Canvas, look.Green, a.Min, a.Max) }}
	for i := range 12 {
		shape := []look.Shape{look.Dash, look.Disc, look.Square}[i%3]
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: shape.In(look.Blue), Label: "entry " + strconv.Itoa(i)})
	}
	s := charttest.Chart(f.Write).Sheet(t, figure.Page{})
	marks, labels, data := charttest.InColour(s.Fills, look.Blue), s.Matching(`entry.*`), charttest.InColour(s.Fills, look.Green)[0].Box()
	for i, label := range labels {
		mark := marks[i].Box()
		if gap := label.Box.Min.X - mark.Max.X; gap < 1 || gap > 6 || math.Abs(float64(marks[i].Middle().Y-label.Middle().Y)) > 1 || mark.Min.X < data.Min.X-0.1 {
			t.Errorf("%q takes %v, and its mark %v", label.Words, label.Box, mark)
		}
		if label.Box.Min.Y < data.Max.Y+2 || label.Box.Max.X > data.Max.X || label.Box.Max.Y > s.Find(t, "Title").Box.Min.Y {
			t.Errorf("%q takes %v, over the data in %v", label.Words, label.Box, data)
		}
		if i > 0 && label.Box.Min.Y == labels[i-1].Box.Min.Y && mark.Min.X < labels[i-1].Box.Max.X+6 {
			t.Errorf("the mark of %q is too near to the label before", label.Words)
		}
	}
	if len(labels) != 12 || labels[5].Box.Min.Y != labels[0].Box.Min.Y || labels[11].Box.Min.Y >= labels[0].Box.Min.Y {
		t.Errorf("the legend is %v", labels)
	}
}
