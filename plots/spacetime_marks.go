package plots

import (
	"image"
	"image/color"
	"strconv"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A markedDiagram is a run on the plain line, in which each cell shows the mark at the top of its cup.
type markedDiagram struct {
	diagram
	marks    staircase.Marks
	page     figure.Page
	hasTiles bool // the cells are large enough to be drawn one by one
}

// newMarkedDiagram makes the page higher, within reason, if that gives each row room for its marks.
func newMarkedDiagram(d diagram, marks staircase.Marks, page figure.Page) markedDiagram {
	const headings, perRow, usual, mostRowsInTiles = 40, 4, 115, 130 // millimetres, but for the last
	if rows := len(d.cells); rows <= mostRowsInTiles {
		page = page.WithHeight(float64(min(max(headings+perRow*rows, usual), highestSpacetime)))
	}
	page = page.WithDefaults()
	const shareOfData, smallestTile = 0.8, 3.3
	tile := shareOfData * min(page.Width/float64(len(d.cells[0])), page.Height/float64(len(d.cells)))
	return markedDiagram{d, marks, page, vg.Length(tile)*vg.Millimeter >= smallestTile*page.Unit()}
}

// legend names the marks that the picture has.
func (d markedDiagram) legend() []figure.LegendEntry {
	var has [staircase.Hole + 1]bool
	for _, row := range d.cells {
		for _, cell := range row {
			has[cell.Mark] = true
		}
	}
	keys := []figure.LegendEntry{{Mark: look.Square.In(look.Sand), Label: "as in the staircase"}}
	add := func(m staircase.Mark, label string) {
		switch {
		case has[m] && d.hasTiles:
			keys = append(keys, keyOf(m, label, d.page))
		case has[m]:
			keys = append(keys, figure.LegendEntry{Mark: look.Square.In(d.shadeOf(m, 0.3)), Label: label})
		}
	}
	add(staircase.Hole, "holes")
	add(staircase.Extra, "extra")
	add(staircase.Stray, "strays")
	if !d.hasTiles {
		keys = append(keys, figure.LegendEntry{Mark: look.Upright.In(look.Ink), Label: "the staircase ends"})
	}
	return keys
}

// paint draws large cells as tiles, and small ones as an image with a line where the staircase ends.
func (d markedDiagram) paint(a figure.Area) {
	if d.hasTiles {
		for y, row := range d.cells {
			for x, cell := range row {
				d.paintTile(a, d.cellCentre(a, x, y), cell)
			}
		}
		return
	}
	a.DrawImage(a.Rectangle, d.image(a))
	foot := func(row int) vg.Length {
		return a.X(float64(d.rears[row]*d.cupsPerCell+d.marks.Order()) - 0.5)
	}
	a.Line(look.Ink, 0.5, vg.Point{X: foot(0), Y: a.Max.Y}, vg.Point{X: foot(len(d.rears) - 1), Y: a.Min.Y})
}

// paintTile writes the pebbles of a cup with their mark. If there is no room for both, the mark stands alone.
func (d markedDiagram) paintTile(a figure.Area, centre vg.Point, cell spacetime.Cell) {
	if cell.Mark == staircase.Empty {
		return
	}
	size := d.cellSize(a)
	gap := min(size.X, size.Y) / 25
	reach := vg.Point{X: size.X/2 - gap, Y: size.Y/2 - gap}
	look.FillRectangle(a.Canvas, groundOf(cell.Mark), centre.Sub(reach), centre.Add(reach))

	// A ring goes round its number, for beside it, it would be read as a nought. Other marks follow theirs.
	label := strconv.Itoa(int(cell.Pebbles))
	typeSize, room := min(size.Y*0.7, 10*a.Unit), 1.7*reach.X
	radius := min(0.7*min(reach.X, reach.Y), 3.6*a.Unit)
	var markWidth vg.Length
	switch cell.Mark {
	case staircase.Hole:
		radius = min(reach.X, reach.Y, 8*a.Unit)
		typeSize, room = min(typeSize, 1.4*radius), 1.3*radius
	case staircase.Extra, staircase.Stray:
		markWidth = 2.8 * radius
	default:
	}
	width := look.TypeStyle(typeSize, look.Ink).Width(label)
	shrink := min((room-markWidth)/width, 1)
	hasNumber := cell.Pebbles > 0 && shrink*typeSize >= 4.5*a.Unit
	markAt := centre
	if hasNumber && markWidth > 0 {
		markAt.X += shrink * width / 2
	}
	if cell.Mark != staircase.Plain {
		look.MarkOf(cell.Mark, radius).Draw(a.Canvas, markAt, radius)
	}
	if hasNumber {
		a.FillText(look.Centred(look.TypeStyle(shrink*typeSize, look.Ink)), centre.Sub(vg.Point{X: markWidth / 2}), label)
	}
}

// image gives each pixel the mean colour of the rows that it covers.
func (d markedDiagram) image(a figure.Area) image.Image {
	img := image.NewRGBA(a.Dots())
	width, height := img.Rect.Dx(), img.Rect.Dy()
	for y := range height {
		first, end := y*len(d.cells)/height, (y+1)*len(d.cells)/height
		for x := range width {
			column := x * len(d.cells[0]) / width
			mean := d.colourAt(first, column)
			for row := first + 1; row < end; row++ {
				mean = look.Blend(mean, d.colourAt(row, column), 1/float64(row-first+1))
			}
			img.SetRGBA(x, y, mean)
		}
	}
	return img
}

func (d markedDiagram) colourAt(row, column int) color.RGBA {
	cell := d.cells[row][column]
	pile := d.marks.Pile((column-d.rears[row])*d.cupsPerCell, int(cell.Pebbles))
	return d.shadeOf(cell.Mark, min(float64(pile.Holes+pile.Strays)/float64(d.marks.Slots()), 1))
}

// shadeOf returns the colour of a mark in an image. It is stronger with the depth of the cup's holes or
// strays, from 0 to 1.
func (d markedDiagram) shadeOf(m staircase.Mark, depth float64) color.RGBA {
	palette := d.page.Palette()
	switch m {
	case staircase.Hole:
		return palette.Blend(look.White, look.Orange, 0.6+0.4*depth)
	case staircase.Stray:
		return palette.Blend(look.White, look.Purple, 0.75+0.25*depth)
	case staircase.Extra:
		return palette.Blend(look.White, look.PaleBlue, 0.8)
	default:
		return palette.Of(groundOf(m))
	}
}
