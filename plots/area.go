package plots

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/plots/internal/look"
)

// An area is where the data goes.
type area struct {
	draw.Canvas
	x, y func(float64) vg.Length
	unit vg.Length
	dpi  float64
}

func (a area) at(x, y float64) vg.Point { return vg.Point{X: a.x(x), Y: a.y(y)} }

func (a area) line(colour color.RGBA, width vg.Length, points ...vg.Point) {
	a.StrokeLines(draw.LineStyle{Color: colour, Width: width * a.unit}, points)
}

// curve joins the values of the whole numbers from one on. Where they are too many for
// its teeth to be told apart, it is the band that they cover.
func (a area) curve(colour color.RGBA, from int, values []int64) {
	const mostPoints, bandColumns = 20_000, 250
	if len(values) <= mostPoints {
		var points []vg.Point
		for i, value := range values {
			isStraight := i > 0 && i+1 < len(values) && 2*value == values[i-1]+values[i+1]
			if !isStraight {
				points = append(points, a.at(float64(from+i), float64(value)))
			}
		}
		a.line(colour, 0.8, points...)
		return
	}
	perColumn := max(len(values)/bandColumns, 2*int(math.Sqrt(float64(from+len(values))))) // a tooth or more
	var tops, bottoms []vg.Point
	for first := 0; first < len(values); first += perColumn {
		first := max(min(first, len(values)-perColumn), 0) // so that the last column is whole
		column := values[first:min(first+perColumn, len(values))]
		at := func(value int64) vg.Point {
			return a.at(float64(from+first+slices.Index(column, value)), float64(value))
		}
		tops = append(tops, at(slices.Max(column)))
		bottoms = append(bottoms, at(slices.Min(column)))
	}
	slices.Reverse(bottoms)
	a.FillPolygon(colour, slices.Concat(tops, bottoms))
}

// radius returns a size for marks that stand that many side by side.
func (a area) radius(columns int) vg.Length {
	return min(max(a.Size().X/vg.Length(columns)*0.42, 0.55*a.unit), 3*a.unit)
}

// A scatter draws marks, but only one in each small cell of the page. A million
// of them would make a file of gigabytes, and look the same.
type scatter struct {
	area   area
	mark   look.Mark
	radius vg.Length
	taken  map[[2]int]bool
}

func (a area) scatter(m look.Mark, radius vg.Length) scatter {
	return scatter{a, m, radius, map[[2]int]bool{}}
}

func (s scatter) add(x, y float64) {
	at := s.area.at(x, y)
	size := max(s.radius, 0.8*s.area.unit, s.area.Size().X/1500)
	if cell := [2]int{int(at.X / size), int(at.Y / size)}; !s.taken[cell] {
		s.taken[cell] = true
		s.mark.Draw(s.area.Canvas, at, s.radius)
	}
}

// grid cuts a into that many equal cells, as nearly square as can be, in reading order.
func (a area) grid(cells int) []area {
	side := func(columns int) vg.Length {
		rows := (cells + columns - 1) / columns
		return min(a.Size().X/vg.Length(columns), a.Size().Y/vg.Length(rows))
	}
	columns := 1
	for more := 2; more <= cells; more++ {
		if side(more) > side(columns) {
			columns = more
		}
	}
	rows := max((cells+columns-1)/columns, 1)
	size := vg.Point{X: a.Size().X / vg.Length(columns), Y: a.Size().Y / vg.Length(rows)}
	all := make([]area, cells)
	for i := range all {
		all[i] = a
		all[i].Min = vg.Point{X: a.Min.X + size.X*vg.Length(i%columns), Y: a.Max.Y - size.Y*vg.Length(i/columns+1)}
		all[i].Max = all[i].Min.Add(size)
	}
	return all
}
