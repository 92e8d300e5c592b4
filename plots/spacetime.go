package plots

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
)

// A diagram is a run sampled to what a page can show. A cell that stands for
// several cups has the fullest of them.
type diagram struct {
	cells    [][]int // by row, then column
	cups     int64   // that the columns span
	fromRear bool    // the cups are counted from the rear one, not from a place on the ground
}

func sample(ctx context.Context, r tracedRun) (diagram, error) {
	const mostRows, mostColumns, mostWork = 1500, 2000, 1_000_000_000
	// No pattern of a run is longer than its first, or than any hand.
	longest := r.first.Pattern.Len()
	if !r.first.Pattern.Board().IsRing() {
		longest = max(longest, r.first.Pattern.Fullest()+1+int(math.Sqrt(2*float64(r.first.Pattern.Pebbles()))))
	}
	rows := min(r.Steps+1, mostRows, max(mostWork/int64(longest), 24))
	stepOf := func(row int64) int64 {
		return int64(math.Round(float64(row) * float64(r.Steps) / float64(max(rows-1, 1))))
	}

	// A long march would be a hairline across the page, so the view then moves along with it.
	d := diagram{fromRear: r.Steps > max(100, 8*int64(r.orbit.Cycle.Len()))}
	perColumn := int64(1)
	var left int64 // the place of the first column
	if !r.Start.Board().IsRing() {
		left = r.first.Rear
	}
	sower := r.first.Sower()
	for row := range rows {
		if err := cmp.Or(ctx.Err(), sower.Advance(ctx, stepOf(row)-stepOf(max(row-1, 0)), nil)); err != nil {
			return d, err
		}
		m := sower.Moment()
		m.Rear -= left
		if d.fromRear {
			m.Rear = 0
		}
		d.cups = max(d.cups, int64(m.Pattern.Len()), m.Place(m.Pattern.Len()-1)+1)
		for ; d.cups > perColumn*mostColumns; perColumn *= 2 {
			d.halve()
		}
		cells := make([]int, mostColumns)
		for i := range m.Pattern.Len() {
			if held := m.Pattern.Cup(i); held > 0 {
				column := m.Place(i) / perColumn
				cells[column] = max(cells[column], held)
			}
		}
		d.cells = append(d.cells, cells)
	}
	for row := range d.cells {
		d.cells[row] = d.cells[row][:(d.cups+perColumn-1)/perColumn]
	}
	return d, nil
}

// halve makes each column stand for twice the cups.
func (d diagram) halve() {
	for _, row := range d.cells {
		for i := range len(row) / 2 {
			row[i] = max(row[2*i], row[2*i+1])
		}
		clear(row[len(row)/2:])
	}
}

// shades is the colour for each number of pebbles, up to a full cup.
type shades struct{ full int }

const shadeSteps = 64

func (s shades) index(pebbles int) uint8 {
	if pebbles == 0 {
		return 0
	}
	return uint8(1 + (shadeSteps-1)*(min(pebbles, s.full)-1)/max(s.full-1, 1))
}

func (s shades) colour(pebbles int) color.RGBA { return shade(s.index(pebbles)) }

func shade(index uint8) color.RGBA {
	share := 2 * float64(int(index)-1) / (shadeSteps - 1)
	switch {
	case index == 0:
		return white
	case share < 1:
		return blend(rgb(0xdcecf7), rgb(0x4a9bd1), share)
	}
	return blend(rgb(0x4a9bd1), rgb(0x0b2a5b), share-1)
}

func (s shades) legend(fullest int) []legendEntry {
	const most = 6
	entries := []legendEntry{{label: "pebbles in a cup"}}
	n := min(s.full, most)
	for i := range n {
		pebbles := 1 + i*(s.full-1)/max(n-1, 1)
		entries = append(entries, legendEntry{mark{square, s.colour(pebbles)}, grouped(int64(pebbles))})
	}
	if fullest > s.full {
		entries[n].label += " or more"
	}
	return entries
}

// Spacetime draws a run with the cups across and time down, shaded by pebbles.
func Spacetime(ctx context.Context, w io.Writer, page Page, run Run) error {
	if err := page.Check(); err != nil {
		return err
	}
	r, err := run.trace(ctx, func(o automaton.Orbit) int64 { return wholePeriods(o, max(5, 2*o.Period, o.Transient/6)) })
	if err != nil {
		return err
	}
	d, err := sample(ctx, r)
	if err != nil {
		return err
	}
	fullest := 0
	for _, row := range d.cells {
		fullest = max(fullest, slices.Max(row))
	}
	s := shades{min(fullest, r.orbit.Cycle.Cup(0)*5/4+1)}
	f := figure{
		title: fmt.Sprintf("Sowing %s on %s", r.Start.Abridged(22), r.Start.Board().Describe()),
		explanation: fmt.Sprintf("Time runs down, one sowing a step. The transient is %s and the period %s, on the cycle %s.",
			grouped(r.orbit.Transient), grouped(r.orbit.Period), r.orbit.Cycle.Abridged(36)),
		legend: s.legend(fullest),
		x:      axis{label: "cup", low: -0.5, high: float64(d.cups) - 0.5},
		y:      axis{label: "step", low: float64(r.From) - 0.5, high: float64(r.From+r.Steps) + 0.5, scale: plot.InvertedScale{Normalizer: plot.LinearScale{}}},
		noGrid: true,
	}
	if d.fromRear {
		f.x.label = "cup, counted from the rear one"
	}
	marked := r.orbit.Transient >= r.From && r.orbit.Transient <= r.From+r.Steps
	if marked {
		f.legend = append(f.legend, legendEntry{mark{dash, orange}, "the cycle begins"})
	}
	f.paint = func(a area) {
		d.paint(a, s)
		if y := a.y(float64(r.orbit.Transient) - 0.5); marked {
			a.line(orange, 1.3, vg.Point{X: a.Min.X, Y: y}, vg.Point{X: a.Max.X, Y: y})
		}
	}
	return f.write(w, page)
}

// paint draws large cells as tiles with their numbers. Small ones become an image
// with a pixel for each dot of the page, which leaves no seams and no blur.
func (d diagram) paint(a area, s shades) {
	rows, columns := len(d.cells), len(d.cells[0])
	w := a.Size().X / vg.Length(columns)
	h := a.Size().Y / vg.Length(rows)
	if min(w, h) < 4*a.unit {
		const mostDots = 5000
		dots := func(l vg.Length) int { return min(max(int(math.Round(l.Dots(a.dpi))), 1), mostDots) }
		img := image.NewPaletted(image.Rect(0, 0, dots(a.Size().X), dots(a.Size().Y)), nil)
		for i := range shadeSteps + 1 {
			img.Palette = append(img.Palette, shade(uint8(i)))
		}
		for y := range img.Rect.Dy() {
			row := d.cells[y*rows/img.Rect.Dy()]
			for x := range img.Rect.Dx() {
				img.SetColorIndex(x, y, s.index(row[x*columns/img.Rect.Dx()]))
			}
		}
		a.DrawImage(a.Rectangle, img)
		return
	}
	gap, size := min(w, h)/30, min(h*0.75, 10*a.unit)
	for y, row := range d.cells {
		for x, pebbles := range row {
			if pebbles == 0 {
				continue
			}
			centre := vg.Point{X: a.Min.X + (vg.Length(x)+0.5)*w, Y: a.Max.Y - (vg.Length(y)+0.5)*h}
			reach := vg.Point{X: w/2 - gap, Y: h/2 - gap}
			fillRectangle(a.Canvas, s.colour(pebbles), centre.Sub(reach), centre.Add(reach))
			style := centred(typeStyle(size, inkOn(s.colour(pebbles))))
			label := strconv.Itoa(pebbles)
			if size >= 4.5*a.unit && style.Width(label) < w-gap {
				a.FillText(style, centre, label)
			}
		}
	}
}
