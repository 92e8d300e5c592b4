package plots

import (
	"fmt"
	"image/color"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A reading is a chart as a person reads it: by its tick labels, and by where the
// coloured shapes lie between the ticks. It is made from the SVG alone.
type reading struct {
	x, y   []tick
	shapes []filledShape // those that are drawn after the axes
}

type tick struct{ place, value float64 }

type filledShape struct {
	colour string
	x, y   []float64 // of its corners, on the page
}

var (
	svgElement = regexp.MustCompile(`(?s)<text [^>]*>([^<]*)</text>|<path d="([^"]*)" style="([^"]*)"`)
	svgCorner  = regexp.MustCompile(`[ML](-?[\d.e+-]+),(-?[\d.e+-]+)`)
)

func hex(c color.RGBA) string { return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B) }

// read relies on the order in which an axis is drawn: its labels, and then as many ticks.
func (c chart) read(t *testing.T) reading {
	t.Helper()
	var r reading
	var labels []float64
	for _, element := range svgElement.FindAllStringSubmatch(string(c.on(t, figure.Page{Format: figure.SVG, Bare: true})), -1) {
		text, path, style := element[1], element[2], element[3]
		var s filledShape
		for _, corner := range svgCorner.FindAllStringSubmatch(path, -1) {
			s.x = append(s.x, must(strconv.ParseFloat(corner[1], 64)))
			s.y = append(s.y, must(strconv.ParseFloat(corner[2], 64)))
		}
		value, notANumber := strconv.ParseFloat(strings.NewReplacer(",", "", "%", "").Replace(text), 64)
		isTick := strings.Contains(style, "stroke:"+hex(look.Grey)) && len(labels) > 0
		switch {
		case path == "" && notANumber == nil:
			labels = append(labels, value)
		case path == "":
			labels = nil
		case isTick && s.x[0] == s.x[1]:
			r.x = append(r.x, tick{s.x[0], labels[0]})
			labels = labels[1:]
		case isTick:
			r.y = append(r.y, tick{s.y[0], labels[0]})
			labels = labels[1:]
		case len(r.y) > 0 && strings.HasPrefix(style, "fill:#"):
			s.colour = strings.TrimPrefix(style, "fill:")
			r.shapes = append(r.shapes, s)
		}
	}
	if len(r.x) < 2 || len(r.y) < 2 {
		t.Fatalf("the axes have the ticks %v and %v", r.x, r.y)
	}
	return r
}

// valueAt reads an axis. It is logarithmic if its ticks are 1, 10, 100 and so on.
func valueAt(axis []tick, place float64) float64 {
	first, last := axis[0], axis[len(axis)-1]
	share := (place - first.place) / (last.place - first.place)
	if first.value == 1 && axis[1].value == 10 {
		return math.Pow(last.value, share)
	}
	return first.value + share*(last.value-first.value)
}

func mean(all []float64) (sum float64) {
	for _, x := range all {
		sum += x / float64(len(all))
	}
	return sum
}

// centres returns "x:y" for each mark of a colour, in the chart's own units.
func (r reading) centres(colour color.RGBA, format string) string {
	var all []string
	for _, s := range r.shapes {
		if s.colour == hex(colour) {
			all = append(all, fmt.Sprintf(format, valueAt(r.x, mean(s.x)), math.Abs(valueAt(r.y, mean(s.y)))))
		}
	}
	return strings.Join(all, " ")
}

func (r reading) hasMarks(t *testing.T, colour color.RGBA, want string) {
	t.Helper()
	if got := r.centres(colour, "%.0f:%.0f"); got != want {
		t.Errorf("the marks in %s are at %q, want %q", hex(colour), got, want)
	}
}
