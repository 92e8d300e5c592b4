package plots

import (
	"cmp"
	"context"
	"math"
)

// A diagram is a run sampled to what a page can show. A cell that stands for
// several cups has the fullest of them.
type diagram struct {
	cells    [][]int // by row, then column
	rears    []int   // by row: the column of the cup to be scooped
	cups     int64   // that the columns span
	cropped  bool    // some pattern goes on beyond them
	fromRear bool    // the cups are counted from the rear one, not from a place on the ground
}

// cupsWorthSeeing returns how many cups of each pattern the picture shows. A large hand
// leaves a long tail of ones, beside which the group that forms would be a sliver.
func cupsWorthSeeing(r tracedRun) int {
	const alwaysShown = 64
	return max(alwaysShown, r.Start.Len(), 3*r.orbit.Cycle.Len()/2)
}

func sample(ctx context.Context, r tracedRun) (diagram, error) {
	const mostRows, mostColumns, mostWork = 1500, 2000, 200_000_000
	shown := cupsWorthSeeing(r)
	rows := min(r.Steps+1, mostRows, max(mostWork/int64(shown), 24))
	stepOf := func(row int64) int64 {
		return int64(math.Round(float64(row) * float64(r.Steps) / float64(max(rows-1, 1))))
	}

	// A long march would be a hairline across the page, so the view then moves along with it.
	d := diagram{fromRear: r.Start.Board().RearMovesOneCup() && r.Steps > max(100, 8*int64(r.orbit.Cycle.Len()))}
	perColumn := int64(1)
	var left int64 // the place of the first column
	if !r.Start.Board().IsRing() {
		left = r.sower.Front(1).Rear
	}
	for row := range rows {
		if err := cmp.Or(ctx.Err(), r.sower.Advance(ctx, stepOf(row)-stepOf(max(row-1, 0)), nil)); err != nil {
			return d, err
		}
		m := r.sower.Front(shown)
		d.cropped = d.cropped || m.Pattern.Pebbles() < r.Start.Pebbles()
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
		d.rears = append(d.rears, int(m.Rear/perColumn))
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
