package figure

import (
	"image"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/plots/internal/look"
)

// An Area is the part of a page where the data goes.
type Area struct {
	draw.Canvas
	X, Y func(float64) vg.Length // from a value to its place on the page
	Unit vg.Length               // as [Page.Unit]
	DPI  float64
	// Palette is for images and blends. The canvas has it already.
	Palette look.Palette
}

// At returns the place of two values on the page.
func (a Area) At(x, y float64) vg.Point { return vg.Point{X: a.X(x), Y: a.Y(y)} }

// Dots returns the size of an image that has a pixel for each dot of the area, which leaves no seams and no blur.
func (a Area) Dots() image.Rectangle {
	const mostDots = 5000
	dots := func(l vg.Length) int { return min(max(int(math.Round(l.Dots(a.DPI))), 1), mostDots) }
	return image.Rect(0, 0, dots(a.Size().X), dots(a.Size().Y))
}

// Line draws a line through the points. Its width is in the units of the page.
func (a Area) Line(colour color.RGBA, width vg.Length, points ...vg.Point) {
	a.StrokeLines(draw.LineStyle{Color: colour, Width: width * a.Unit}, points)
}

// Curve draws the values of the whole numbers from, from+1 and so on: as a line, or if
// they are too many for its zigzag to be seen, as a band.
func (a Area) Curve(colour color.RGBA, from int, values []int64) {
	const mostPoints = 20_000
	if len(values) > mostPoints {
		a.FillPolygon(colour, a.band(from, values))
		return
	}
	var corners []vg.Point
	for i, value := range values {
		isStraight := i > 0 && i+1 < len(values) && 2*value == values[i-1]+values[i+1]
		if !isStraight {
			corners = append(corners, a.At(float64(from+i), float64(value)))
		}
	}
	a.Line(colour, 0.8, corners...)
}

// band returns the outline round the highest and the lowest values of each column.
func (a Area) band(from int, values []int64) []vg.Point {
	const mostColumns = 250
	zigzag := 2 * int(math.Sqrt(float64(from+len(values)))) // more than lies between two triangular numbers
	perColumn := max(len(values)/mostColumns, zigzag)
	var tops, bottoms []vg.Point
	for first := 0; first < len(values); first += perColumn {
		first := max(min(first, len(values)-perColumn), 0) // so that the last column is whole
		column := values[first:min(first+perColumn, len(values))]
		at := func(value int64) vg.Point {
			return a.At(float64(from+first+slices.Index(column, value)), float64(value))
		}
		tops = append(tops, at(slices.Max(column)))
		bottoms = append(bottoms, at(slices.Min(column)))
	}
	slices.Reverse(bottoms)
	return slices.Concat(tops, bottoms)
}

// Radius returns a size for marks that stand that many side by side.
func (a Area) Radius(columns int) vg.Length {
	return min(max(a.Size().X/vg.Length(columns)*0.42, 0.55*a.Unit), 3*a.Unit)
}

// A Scatter draws marks, but only one in each small cell of the page. A million
// of them would make a file of gigabytes, and look the same.
type Scatter struct {
	area   Area
	mark   look.Mark
	radius vg.Length
	taken  map[[2]int]bool
}

// Scatter begins a scatter of one kind of mark.
func (a Area) Scatter(m look.Mark, radius vg.Length) Scatter {
	return Scatter{a, m, radius, map[[2]int]bool{}}
}

// Add draws a mark at two values, unless its cell has one already.
func (s Scatter) Add(x, y float64) {
	at := s.area.At(x, y)
	size := max(s.radius/2, 0.8*s.area.Unit, s.area.Size().X/1500)
	if cell := [2]int{int(at.X / size), int(at.Y / size)}; !s.taken[cell] {
		s.taken[cell] = true
		s.mark.Draw(s.area.Canvas, at, s.radius)
	}
}

// Grid cuts the area into that many equal cells, as nearly square as can be, in reading order.
func (a Area) Grid(cells int) []Area {
	cellSize := func(columns int) vg.Point {
		rows := (cells + columns - 1) / columns
		return vg.Point{X: a.Size().X / vg.Length(columns), Y: a.Size().Y / vg.Length(rows)}
	}
	columns, size := 1, cellSize(1)
	for more := 2; more <= cells; more++ {
		if other := cellSize(more); min(other.X, other.Y) > min(size.X, size.Y) {
			columns, size = more, other
		}
	}
	all := make([]Area, cells)
	for i := range all {
		all[i] = a
		all[i].Min = vg.Point{X: a.Min.X + size.X*vg.Length(i%columns), Y: a.Max.Y - size.Y*vg.Length(i/columns+1)}
		all[i].Max = all[i].Min.Add(size)
	}
	return all
}
