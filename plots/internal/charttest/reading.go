package charttest

import (
	"fmt"
	"image/color"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A Reading is a chart as a person reads it: by its tick labels, and by where the
// coloured shapes lie between the ticks. It is made from the SVG alone.
type Reading struct {
	X, Y   []Tick
	Shapes []FilledShape // those that are drawn after the axes
}

// A Tick is a value on an axis, and its place on the page.
type Tick struct{ Place, Value float64 }

// A FilledShape is a coloured shape between the axes.
type FilledShape struct {
	Colour string
	X, Y   []float64 // of its corners, on the page
}

var (
	svgElement = regexp.MustCompile(`(?s)<text [^>]*>([^<]*)</text>|<path d="([^"]*)" style="([^"]*)"`)
	svgCorner  = regexp.MustCompile(`[ML](-?[\d.e+-]+),(-?[\d.e+-]+)`)
)

// Hex writes a colour as an SVG does.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B) }

// Read reads a chart by its axes. It relies on the order in which an axis is drawn: its labels, and then as many ticks.
func (c Chart) Read(t *testing.T) Reading {
	t.Helper()
	var r Reading
	var labels []float64
	followsMark := false // as a number in the legend does
	for _, element := range svgElement.FindAllStringSubmatch(string(c.On(t, figure.Page{Format: figure.SVG, Bare: true})), -1) {
		text, path, style := element[1], element[2], element[3]
		var s FilledShape
		for _, corner := range svgCorner.FindAllStringSubmatch(path, -1) {
			s.X = append(s.X, must(strconv.ParseFloat(corner[1], 64)))
			s.Y = append(s.Y, must(strconv.ParseFloat(corner[2], 64)))
		}
		value, notANumber := strconv.ParseFloat(strings.NewReplacer(",", "", "%", "").Replace(text), 64)
		isTick := strings.Contains(style, "stroke:"+Hex(look.Grey)) && len(labels) > 0
		switch {
		case path == "" && notANumber == nil && !followsMark:
			labels = append(labels, value)
		case path == "":
			labels = nil
		case isTick && s.X[0] == s.X[1]:
			r.X = append(r.X, Tick{s.X[0], labels[0]})
			labels = labels[1:]
		case isTick:
			r.Y = append(r.Y, Tick{s.Y[0], labels[0]})
			labels = labels[1:]
		case len(r.Y) > 0 && strings.HasPrefix(style, "fill:#"):
			s.Colour = strings.TrimPrefix(style, "fill:")
			r.Shapes = append(r.Shapes, s)
		}
		followsMark = strings.HasPrefix(style, "fill:#") && style != "fill:"+Hex(look.White)
	}
	if len(r.X) < 2 || len(r.Y) < 2 {
		t.Fatalf("the axes have the ticks %v and %v", r.X, r.Y)
	}
	return r
}

// ValueAt reads an axis. It is logarithmic if its ticks are 1, 10, 100 and so on.
func ValueAt(axis []Tick, place float64) float64 {
	first, last := axis[0], axis[len(axis)-1]
	share := (place - first.Place) / (last.Place - first.Place)
	if first.Value == 1 && axis[1].Value == 10 {
		return math.Pow(last.Value, share)
	}
	return first.Value + share*(last.Value-first.Value)
}

// Mean returns the mean of some numbers.
func Mean(all []float64) (sum float64) {
	for _, x := range all {
		sum += x / float64(len(all))
	}
	return sum
}

// Centres returns "x:y" for each mark of a colour, in the chart's own units.
func (r Reading) Centres(colour color.RGBA, format string) string {
	var all []string
	for _, s := range r.Shapes {
		if s.Colour == Hex(colour) {
			all = append(all, fmt.Sprintf(format, ValueAt(r.X, Mean(s.X)), math.Abs(ValueAt(r.Y, Mean(s.Y)))))
		}
	}
	return strings.Join(all, " ")
}

// HasMarks checks the places of the marks of a colour, written as by Centres.
func (r Reading) HasMarks(t *testing.T, colour color.RGBA, want string) {
	t.Helper()
	if got := r.Centres(colour, "%.0f:%.0f"); got != want {
		t.Errorf("the marks in %s are at %q, want %q", Hex(colour), got, want)
	}
}

// PointOf returns the place of two values on the page.
func (r Reading) PointOf(x, y float64) vg.Point {
	return vg.Point{X: PlaceOf(r.X, x), Y: PlaceOf(r.Y, y)}
}
