package charttest

import (
	"cmp"
	"html"
	"image/color"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A Sheet is all that an SVG shows, in the order of drawing. As on paper, y runs up.
type Sheet struct {
	Size          vg.Point
	Texts         []Inscription
	Fills, Traces []Outline
}

// An Inscription is a piece of text and its place.
type Inscription struct {
	Words string
	Box   vg.Rectangle // from the baseline to the top of a digit
}

// An Outline is a line, or the edge of a filled shape.
type Outline struct {
	Colour  string
	Corners []vg.Point
}

var (
	sheetSize = regexp.MustCompile(`viewBox="0 0 (\S+) (\S+)"`)
	sheetText = regexp.MustCompile(`(<g transform="rotate\(90\)">\s*)?<text x="(\S+)" y="(\S+)"[^>]*font-size:([\d.]+)px[^>]*>([^<]*)</text>(\s*</g>)?`)
	sheetPath = regexp.MustCompile(`<path d="([^"]*)" +(?:style="(fill|fill:none;stroke):(#\w+)|/>)`) // without a style it is filled in black
)

func lengthOf(text string) vg.Length { return vg.Length(must(strconv.ParseFloat(text, 64))) }

// Sheet draws the chart as an SVG, and reads it back.
func (c Chart) Sheet(t *testing.T, page figure.Page) (s Sheet) {
	t.Helper()
	page.Format = figure.SVG
	svg := string(c.On(t, page))
	size := sheetSize.FindStringSubmatch(svg)
	s.Size = vg.Point{X: lengthOf(size[1]), Y: lengthOf(size[2])}
	isUpright := false
	for _, text := range sheetText.FindAllStringSubmatch(svg, -1) {
		words, typeSize := html.UnescapeString(text[5]), lengthOf(text[4])
		start := vg.Point{X: lengthOf(text[2]), Y: -lengthOf(text[3])}
		end := start.Add(vg.Point{X: look.TypeStyle(typeSize, look.Ink).Width(words), Y: 0.7 * typeSize})
		if isUpright = isUpright || text[1] != ""; isUpright {
			start, end = vg.Point{X: -end.Y, Y: start.X}, vg.Point{X: -start.Y, Y: end.X}
		}
		isUpright = isUpright && text[6] == ""
		s.Texts = append(s.Texts, Inscription{words, vg.Rectangle{Min: start, Max: end}})
	}
	for _, path := range sheetPath.FindAllStringSubmatch(svg, -1) {
		o := Outline{Colour: cmp.Or(path[3], "#000000"), Corners: cornersOf(path[1])}
		if cmp.Or(path[2], "fill") == "fill" {
			s.Fills = append(s.Fills, o)
		} else {
			s.Traces = append(s.Traces, o)
		}
	}
	return s
}

var sheetPoint = regexp.MustCompile(`(-?[\d.]+(?:e[+-]\d+)?),(-?[\d.]+(?:e[+-]\d+)?)`)

// cornersOf takes the handles of a curve for corners too.
func cornersOf(path string) (corners []vg.Point) {
	for _, point := range sheetPoint.FindAllStringSubmatch(path, -1) {
		corners = append(corners, vg.Point{X: lengthOf(point[1]), Y: lengthOf(point[2])})
	}
	return corners
}

// Box returns the smallest box round the outline.
func (o Outline) Box() vg.Rectangle {
	box := vg.Rectangle{Min: o.Corners[0], Max: o.Corners[0]}
	for _, at := range o.Corners {
		box.Min = vg.Point{X: min(box.Min.X, at.X), Y: min(box.Min.Y, at.Y)}
		box.Max = vg.Point{X: max(box.Max.X, at.X), Y: max(box.Max.Y, at.Y)}
	}
	return box
}

// Middle returns the middle of its box.
func (o Outline) Middle() vg.Point { return MiddleOfBox(o.Box()) }

// Middle returns the middle of its box.
func (i Inscription) Middle() vg.Point { return MiddleOfBox(i.Box) }

// MiddleOfBox returns the middle of a box.
func MiddleOfBox(box vg.Rectangle) vg.Point { return box.Min.Add(box.Max).Scale(0.5) }

// GapBetween returns the distance between two points.
func GapBetween(a, b vg.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// BoxHolds reports whether a point lies in a box.
func BoxHolds(box vg.Rectangle, at vg.Point) bool {
	return box.Min.X <= at.X && at.X <= box.Max.X && box.Min.Y <= at.Y && at.Y <= box.Max.Y
}

// BoxesMeet reports whether two boxes overlap.
func BoxesMeet(a, b vg.Rectangle) bool {
	return max(a.Min.X, b.Min.X) < min(a.Max.X, b.Max.X) && max(a.Min.Y, b.Min.Y) < min(a.Max.Y, b.Max.Y)
}

// InColour returns the outlines of one colour.
func InColour(all []Outline, colour color.RGBA) []Outline {
	return slices.DeleteFunc(slices.Clone(all), func(o Outline) bool { return o.Colour != Hex(colour) })
}

// Words returns all the text, with a space between its pieces.
func (s Sheet) Words() string {
	var all []string
	for _, text := range s.Texts {
		all = append(all, text.Words)
	}
	return strings.Join(all, " ")
}

// Matching returns the texts that match a regular expression whole.
func (s Sheet) Matching(expression string) []Inscription {
	whole := regexp.MustCompile("^(?:" + expression + ")$")
	return slices.DeleteFunc(slices.Clone(s.Texts), func(text Inscription) bool { return !whole.MatchString(text.Words) })
}

// Find returns the first text that matches a regular expression whole.
func (s Sheet) Find(t *testing.T, expression string) Inscription {
	t.Helper()
	found := s.Matching(expression)
	if len(found) == 0 {
		t.Fatalf("nothing matches %s in: %s", expression, s.Words())
	}
	return found[0]
}

// Says checks that each of the texts is on the sheet.
func (s Sheet) Says(t *testing.T, texts ...string) Sheet {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(s.Words(), text) {
			t.Errorf("%q is not in: %s", text, s.Words())
		}
	}
	return s
}

// Omits checks that none of the texts is on the sheet.
func (s Sheet) Omits(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(s.Words(), text) {
			t.Errorf("%q is in: %s", text, s.Words())
		}
	}
}

// KeyOf returns the mark that stands just before a label of the legend.
func (s Sheet) KeyOf(t *testing.T, expression string) Outline {
	t.Helper()
	label := s.Find(t, expression).Box
	before := vg.Rectangle{Min: label.Min.Sub(vg.Point{X: 14}), Max: vg.Point{X: label.Min.X, Y: label.Max.Y}}
	for _, fill := range s.Fills {
		if BoxHolds(before, fill.Middle()) && fill.Box().Max.X < label.Min.X {
			return fill
		}
	}
	t.Fatalf("no mark stands before %s", expression)
	return Outline{}
}

// Under returns what lies below a height, such as that of the legend.
func (s Sheet) Under(height vg.Length) Sheet {
	reaches := func(o Outline) bool { return o.Box().Max.Y >= height }
	s.Fills = slices.DeleteFunc(slices.Clone(s.Fills), reaches)
	s.Traces = slices.DeleteFunc(slices.Clone(s.Traces), reaches)
	s.Texts = slices.DeleteFunc(slices.Clone(s.Texts), func(text Inscription) bool { return text.Box.Max.Y >= height })
	return s
}

// Nearest returns the text whose middle is nearest to a point.
func Nearest(texts []Inscription, at vg.Point) Inscription {
	best := texts[0]
	for _, text := range texts {
		if GapBetween(text.Middle(), at) < GapBetween(best.Middle(), at) {
			best = text
		}
	}
	return best
}

// PlaceOf returns where a value lies on an axis that is not logarithmic.
func PlaceOf(axis []Tick, value float64) vg.Length {
	first, last := axis[0], axis[len(axis)-1]
	return vg.Length(first.Place + (value-first.Value)/(last.Value-first.Value)*(last.Place-first.Place))
}

// TopmostAt returns the last shape to be drawn whose box holds a point.
func (s Sheet) TopmostAt(at vg.Point) Outline {
	for _, fill := range slices.Backward(s.Fills) {
		if BoxHolds(fill.Box(), at) {
			return fill
		}
	}
	return Outline{}
}

// HeightAt reads a line whose corners run from left to right.
func (o Outline) HeightAt(x vg.Length) vg.Length {
	for i, to := range o.Corners[1:] {
		if from := o.Corners[i]; from.X-0.1 <= x && x <= to.X+0.1 {
			return from.Y + (to.Y-from.Y)*(x-from.X)/(to.X-from.X)
		}
	}
	return 0
}

// CosineOf returns the cosine of the angle between two directions.
func CosineOf(a, b vg.Point) float64 {
	return float64(a.X*b.X+a.Y*b.Y) / GapBetween(a, vg.Point{}) / GapBetween(b, vg.Point{})
}
