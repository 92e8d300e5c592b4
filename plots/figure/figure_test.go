package figure_test

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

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

func TestAPageReplacesTheLabelsAndDropsTheLegend(t *testing.T) {
	paint := func(figure.Area) {}
	single := figure.Figure{
		Legend: []figure.LegendEntry{{Mark: look.Disc.In(look.Blue), Label: "a key"}, {Mark: look.Diamond.In(look.Green), Label: "another"}},
		X:      figure.Spanning("pebbles", 1, 9), Y: figure.UpTo("period", 5), Paint: paint,
	}
	panels := single
	panels.Panels = []figure.Panel{{Title: "one", Paint: paint}, {Title: "two", Paint: paint}}
	for _, f := range []figure.Figure{single, panels} {
		chart := charttest.Chart(f.Write)
		chart.Sheet(t, figure.Page{}).Says(t, "pebbles", "period", "a key")
		own := figure.Page{XLabel: new("cards <n> & $x$"), YLabel: new("moves\nmade"), NoLegend: true}
		chart.Sheet(t, own).Says(t, "cards <n> & $x$", "moves made").Omits(t, "pebbles", "period", "a key")
		chart.Sheet(t, figure.Page{XLabel: new(""), YLabel: new("")}).Says(t, "8", "a key").Omits(t, "pebbles", "period")
	}
}

func TestALongLabelWrapsWithinThePage(t *testing.T) {
	const width = 85
	f := figure.Figure{X: figure.Spanning("pebbles", 1, 9), Y: figure.UpTo("period", 5), Paint: func(figure.Area) {}}
	lines := charttest.Chart(f.Write).Sheet(t, figure.Page{Width: width, XLabel: new(strings.Repeat("cards ", 20))}).Matching("cards.*")
	for _, line := range lines {
		if line.Box.Min.X < 0 || line.Box.Max.X > width*vg.Millimeter {
			t.Errorf("%q takes %v", line.Words, line.Box)
		}
	}
	if len(lines) < 2 {
		t.Errorf("the label is %v", lines)
	}
}

func TestAnAxisHasAsManyTicksAsFitInOneStyle(t *testing.T) {
	charttest.SkipIfShort(t)
	axes := []figure.Axis{
		figure.Logarithmic("a", 5e16), figure.Logarithmic("a", math.MaxInt64), figure.Logarithmic("a", 60), figure.Logarithmic("a", 50_000),
		figure.UpTo("a", 5e16), figure.UpTo("a", math.MaxInt64), figure.UpTo("a", 12_000), figure.Spanning("a", 999_001, 1_000_000), figure.Downwards("a", 3, 40),
	}
	oneStyle := regexp.MustCompile(`^( 1e\d+)+$|^( \d{1,4})+$|^( \d{1,3}(,\d{3})*)+$`)
	noTicks := figure.Axis{Label: "b", High: 1, Ticks: func(_, _ float64, _ int) []plot.Tick { return []plot.Tick{{Label: "b"}} }}
	for _, axis := range axes {
		for _, page := range []figure.Page{{}, {Width: 85}, {Width: 20}, {Width: 180, Height: 30}, {Width: 30, Height: 180}} {
			for _, f := range []figure.Figure{{X: axis, Y: noTicks}, {X: noTicks, Y: axis}} {
				f.Title, f.Paint = "Title", func(figure.Area) {}
				ticks, labels := charttest.Chart(f.Write).Sheet(t, page).Matching(`\d.*`), ""
				for i, tick := range ticks {
					labels += " " + tick.Words
					if i > 0 && charttest.BoxesMeet(tick.Box, ticks[i-1].Box) {
						t.Errorf("on %+v %s covers %s", page, tick.Words, ticks[i-1].Words)
					}
				}
				isWide := len(labels) > 12*len(ticks)
				if !oneStyle.MatchString(labels) || len(ticks) < 5 && !isWide {
					t.Errorf("on %+v the ticks are%s", page, labels)
				}
			}
		}
	}
}
