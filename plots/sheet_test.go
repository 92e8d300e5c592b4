package plots

import (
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

// A sheet is all that an SVG shows, in the order of drawing. As on paper, y runs up.
type sheet struct {
	size          vg.Point
	texts         []inscription
	fills, traces []outline
}

type inscription struct {
	words string
	box   vg.Rectangle // from the baseline to the top of a digit
}

type outline struct {
	colour  string
	corners []vg.Point
}

var (
	sheetSize = regexp.MustCompile(`viewBox="0 0 (\S+) (\S+)"`)
	sheetText = regexp.MustCompile(`(<g transform="rotate\(90\)">\s*)?<text x="(\S+)" y="(\S+)"[^>]*font-size:([\d.]+)px[^>]*>([^<]*)</text>`)
	sheetPath = regexp.MustCompile(`<path d="([^"]*)" style="(fill|fill:none;stroke):(#\w+)`)
)

func lengthOf(text string) vg.Length { return vg.Length(must(strconv.ParseFloat(text, 64))) }

func (c chart) sheet(t *testing.T, page figure.Page) (s sheet) {
	t.Helper()
	page.Format = figure.SVG
	svg := string(c.on(t, page))
	size := sheetSize.FindStringSubmatch(svg)
	s.size = vg.Point{X: lengthOf(size[1]), Y: lengthOf(size[2])}
	for _, text := range sheetText.FindAllStringSubmatch(svg, -1) {
		words, typeSize := html.UnescapeString(text[5]), lengthOf(text[4])
		start := vg.Point{X: lengthOf(text[2]), Y: -lengthOf(text[3])}
		end := start.Add(vg.Point{X: look.TypeStyle(typeSize, look.Ink).Width(words), Y: 0.7 * typeSize})
		if isUpright := text[1] != ""; isUpright {
			start, end = vg.Point{X: -end.Y, Y: start.X}, vg.Point{X: -start.Y, Y: end.X}
		}
		s.texts = append(s.texts, inscription{words, vg.Rectangle{Min: start, Max: end}})
	}
	for _, path := range sheetPath.FindAllStringSubmatch(svg, -1) {
		o := outline{colour: path[3], corners: cornersOf(path[1])}
		if path[2] == "fill" {
			s.fills = append(s.fills, o)
		} else {
			s.traces = append(s.traces, o)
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

func (o outline) box() vg.Rectangle {
	box := vg.Rectangle{Min: o.corners[0], Max: o.corners[0]}
	for _, at := range o.corners {
		box.Min = vg.Point{X: min(box.Min.X, at.X), Y: min(box.Min.Y, at.Y)}
		box.Max = vg.Point{X: max(box.Max.X, at.X), Y: max(box.Max.Y, at.Y)}
	}
	return box
}

func (o outline) middle() vg.Point { return middleOfBox(o.box()) }

func (i inscription) middle() vg.Point { return middleOfBox(i.box) }

func middleOfBox(box vg.Rectangle) vg.Point { return box.Min.Add(box.Max).Scale(0.5) }

func gapBetween(a, b vg.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func boxHolds(box vg.Rectangle, at vg.Point) bool {
	return box.Min.X <= at.X && at.X <= box.Max.X && box.Min.Y <= at.Y && at.Y <= box.Max.Y
}

func boxesMeet(a, b vg.Rectangle) bool {
	return max(a.Min.X, b.Min.X) < min(a.Max.X, b.Max.X) && max(a.Min.Y, b.Min.Y) < min(a.Max.Y, b.Max.Y)
}

func inColour(all []outline, colour color.RGBA) []outline {
	return slices.DeleteFunc(slices.Clone(all), func(o outline) bool { return o.colour != hex(colour) })
}

// words returns all the text, with a space between its pieces.
func (s sheet) words() string {
	var all []string
	for _, text := range s.texts {
		all = append(all, text.words)
	}
	return strings.Join(all, " ")
}

// matching returns the texts that match a regular expression whole.
func (s sheet) matching(expression string) []inscription {
	whole := regexp.MustCompile("^(?:" + expression + ")$")
	return slices.DeleteFunc(slices.Clone(s.texts), func(text inscription) bool { return !whole.MatchString(text.words) })
}

func (s sheet) find(t *testing.T, expression string) inscription {
	t.Helper()
	found := s.matching(expression)
	if len(found) == 0 {
		t.Fatalf("nothing matches %s in: %s", expression, s.words())
	}
	return found[0]
}

func (s sheet) says(t *testing.T, texts ...string) sheet {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(s.words(), text) {
			t.Errorf("%q is not in: %s", text, s.words())
		}
	}
	return s
}

func (s sheet) omits(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if strings.Contains(s.words(), text) {
			t.Errorf("%q is in: %s", text, s.words())
		}
	}
}

// keyOf returns the mark that stands just before a label of the legend.
func (s sheet) keyOf(t *testing.T, expression string) outline {
	t.Helper()
	label := s.find(t, expression).box
	before := vg.Rectangle{Min: label.Min.Sub(vg.Point{X: 14}), Max: vg.Point{X: label.Min.X, Y: label.Max.Y}}
	for _, fill := range s.fills {
		if boxHolds(before, fill.middle()) && fill.box().Max.X < label.Min.X {
			return fill
		}
	}
	t.Fatalf("no mark stands before %s", expression)
	return outline{}
}

// under returns what lies below a height, such as that of the legend.
func (s sheet) under(height vg.Length) sheet {
	reaches := func(o outline) bool { return o.box().Max.Y >= height }
	s.fills = slices.DeleteFunc(slices.Clone(s.fills), reaches)
	s.traces = slices.DeleteFunc(slices.Clone(s.traces), reaches)
	s.texts = slices.DeleteFunc(slices.Clone(s.texts), func(text inscription) bool { return text.box.Max.Y >= height })
	return s
}

// nearest returns the text whose middle is nearest to a point.
func nearest(texts []inscription, at vg.Point) inscription {
	best := texts[0]
	for _, text := range texts {
		if gapBetween(text.middle(), at) < gapBetween(best.middle(), at) {
			best = text
		}
	}
	return best
}

// placeOf returns where a value lies on an axis that is not logarithmic.
func placeOf(axis []tick, value float64) vg.Length {
	first, last := axis[0], axis[len(axis)-1]
	return vg.Length(first.place + (value-first.value)/(last.value-first.value)*(last.place-first.place))
}
