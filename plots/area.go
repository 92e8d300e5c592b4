package plots

import (
	"image/color"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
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

// radius returns a size for marks that stand that many side by side.
func (a area) radius(columns int) vg.Length {
	return min(max(a.Size().X/vg.Length(columns)*0.42, 0.55*a.unit), 3*a.unit)
}

// A scatter draws marks, but only one in each small cell of the page. A million
// of them would make a file of gigabytes, and look the same.
type scatter struct {
	area   area
	mark   mark
	radius vg.Length
	taken  map[[2]int]bool
}

func (a area) scatter(m mark, radius vg.Length) scatter {
	return scatter{a, m, radius, map[[2]int]bool{}}
}

func (s scatter) add(x, y float64) {
	at := s.area.at(x, y)
	size := max(s.radius, 0.8*s.area.unit, s.area.Size().X/1500)
	if cell := [2]int{int(at.X / size), int(at.Y / size)}; !s.taken[cell] {
		s.taken[cell] = true
		s.mark.draw(s.area.Canvas, at, s.radius)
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
