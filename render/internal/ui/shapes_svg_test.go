package ui_test

import (
	"encoding/xml"
	"math"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"example.org/owari/render/internal/ui"
)

type svgPath struct {
	Class string `xml:"class,attr"`
	Data  string `xml:"d,attr"`
}

func pathsOf(t *testing.T, shapes ...ui.Shape) []svgPath {
	t.Helper()
	text, err := ui.Shapes(shapes).MarshalText()
	if err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Paths []svgPath `xml:"path"`
	}
	if err := xml.Unmarshal([]byte("<svg>"+string(text)+"</svg>"), &svg); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return svg.Paths
}

var (
	pathCommand = regexp.MustCompile(`([A-Za-z])([^A-Za-z]*)`)
	pathNumber  = regexp.MustCompile(`-?[0-9.]+`)
)

// trace follows a path as the standard of SVG says, and returns the points that it passes.
func trace(t *testing.T, path string) (points []ui.Point) {
	t.Helper()
	var at ui.Point
	for _, command := range pathCommand.FindAllStringSubmatch(path, -1) {
		var n []float64
		for _, text := range pathNumber.FindAllString(command[2], -1) {
			number, _ := strconv.ParseFloat(text, 64)
			n = append(n, number)
		}
		switch command[1] {
		case "M", "L":
			for pair := range slices.Chunk(n, 2) {
				points = append(points, ui.Point{X: pair[0], Y: pair[1]})
			}
		case "l":
			points = append(points, ui.Point{X: at.X + n[0], Y: at.Y + n[1]})
		case "h":
			points = append(points, ui.Point{X: at.X + n[0], Y: at.Y})
		case "v":
			points = append(points, ui.Point{X: at.X, Y: at.Y + n[0]})
		case "a":
			points = append(points, arc(at, n[0], n[5], n[6])...)
		case "z":
		default:
			t.Fatalf("%s has an unknown command", path)
		}
		at = points[len(points)-1]
	}
	return points
}

// arc returns points on the short, anticlockwise arc that leads that far from a point.
func arc(from ui.Point, radius, dx, dy float64) (points []ui.Point) {
	const parts = 64
	chord := math.Hypot(dx, dy)
	angle := 2 * math.Asin(min(chord/2/radius, 1))
	aside := radius * math.Cos(angle/2) / chord
	centre := ui.Point{X: from.X + dx/2 + dy*aside, Y: from.Y + dy/2 - dx*aside}
	start := math.Atan2(from.Y-centre.Y, from.X-centre.X)
	for i := range parts {
		sin, cos := math.Sincos(start - angle*float64(i+1)/parts)
		points = append(points, ui.Point{X: centre.X + radius*cos, Y: centre.Y + radius*sin})
	}
	return points
}

// measure returns the bounds of a polygon, and its area by the shoelace formula.
func measure(points []ui.Point) (bounds ui.Area, area float64) {
	least, most := points[0], points[0]
	for i, p := range points {
		next := points[(i+1)%len(points)]
		area += (p.X*next.Y - next.X*p.Y) / 2
		least = ui.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
		most = ui.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return ui.Area{X: least.X, Y: least.Y, W: most.X - least.X, H: most.Y - least.Y}, math.Abs(area)
}

func TestEachFormFillsItsAreaWithItsOwnOutline(t *testing.T) {
	const corner, offEachCorner = 10, 100 - 25*math.Pi
	square, wide := ui.Area{X: -7.5, Y: 20, W: 41, H: 41}, ui.Area{X: 12.5, Y: -30, W: 80, H: 50}
	for _, c := range []struct {
		forms []ui.Form
		room  ui.Area
		area  float64
	}{
		{[]ui.Form{ui.Disc, ui.Hoop}, square, math.Pi * 41 * 41 / 4},
		{[]ui.Form{ui.Diamond, ui.Slot, ui.Pointer, ui.Arrow}, wide, 2000},
		{[]ui.Form{ui.Block}, wide, 4000},
		{[]ui.Form{ui.Tile, ui.Card, ui.Hollow, ui.Rim}, wide, 4000 - 4*offEachCorner},
		{[]ui.Form{ui.Tile}, ui.Area{W: 12, H: 12}, 36 * math.Pi},
		{[]ui.Form{ui.Bowl}, wide, 4000 - 2*offEachCorner},
		{[]ui.Form{ui.Bowl}, ui.Area{W: 80, H: 10}, 800 - 2*offEachCorner},
		{[]ui.Form{ui.Line}, wide, 0},
	} {
		for _, form := range c.forms {
			path := pathsOf(t, ui.Shape{Form: form, Area: c.room, Corner: corner})[0].Data
			got, area := measure(trace(t, path))
			off := math.Abs(got.X-c.room.X) + math.Abs(got.Y-c.room.Y) + math.Abs(got.W-c.room.W) + math.Abs(got.H-c.room.H)
			if off > 0.1 || math.Abs(area-c.area) > 1 {
				t.Errorf("%s takes %+v and has the area %.1f, want %+v and %.1f", path, got, area, c.room, c.area)
			}
		}
	}
}

func TestOnlyNeighboursThatLookAlikeShareAnElement(t *testing.T) {
	a := ui.Area{W: 10, H: 10}
	paths := pathsOf(t,
		ui.Shape{Form: ui.Disc, Style: ui.Pebble, Area: a}, ui.Shape{Form: ui.Block, Style: ui.Pebble, Area: a},
		ui.Shape{Form: ui.Disc, Style: ui.Hand, Area: a}, ui.Shape{Form: ui.Hoop, Style: ui.Hand, Area: a},
		ui.Shape{Form: ui.Block, Style: ui.OnShade(3), Area: a})
	var classes []string
	for _, path := range paths {
		classes = append(classes, path.Class)
	}
	if !slices.Equal(classes, []string{"fill pebble", "fill hand", "stroke hand", "fill shade3"}) {
		t.Errorf("the elements are %q", classes)
	}
}
