// Package spacetime is the model under every picture of a run with time going down: in the terminal,
// the page and the figures. It samples steps into rows of cells, which those only have to paint.
package spacetime

import (
	"context"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
)

// A Reader goes through a run, from one step that is wanted to the next.
type Reader struct {
	sower *automaton.Sower
	step  int64
}

// NewReader returns a reader that takes a sower over.
func NewReader(sower *automaton.Sower) *Reader { return &Reader{sower, sower.Front(1).Step} }

// Step returns the step that r was last asked for.
func (r *Reader) Step() int64 { return r.step }

// Read sows on to a step, and returns at least that many of its first cups. If the run comes to rest
// before, the moment has that earlier step. After an error r is of no more use.
func (r *Reader) Read(ctx context.Context, step int64, cups int) (automaton.Moment, error) {
	if err := r.sower.Advance(ctx, step-r.step, nil); err != nil {
		return automaton.Moment{}, err
	}
	r.step = step
	return r.sower.Front(cups), ctx.Err()
}

// A Cell stands for some neighbouring cups.
type Cell struct {
	Pebbles int32          // in the fullest of them, or in the longest block
	Mark    staircase.Mark // the greatest at the top of any
}

// With returns the cell that stands for both.
func (c Cell) With(other Cell) Cell {
	return Cell{max(c.Pebbles, other.Pebbles), max(c.Mark, other.Mark)}
}

// A Scale says how cups become cells.
type Scale struct {
	CupsPerCell int
	// CountsBlocks has a cup count as the length of the block of full cups that it lies in.
	CountsBlocks bool
	Marks        staircase.Marks
}

// Cells returns the cells of a pattern up to its last pebble or hole, but no more than most. Its rear lies
// that many cups into the first cell, or if lead is negative behind it. On a ring the cups past the last one come first.
func (s Scale) Cells(p automaton.Pattern, lead, most int) []Cell {
	if s.CountsBlocks {
		p = p.BlockLengths()
	}
	cups := max(lead+max(p.Reach(), s.Marks.Order()), 0)
	ring := p.Board().Cups()
	if ring > 0 {
		cups = min(cups, ring)
	}
	cells := make([]Cell, min((cups+s.CupsPerCell-1)/s.CupsPerCell, most))
	slots := s.Marks.Slots()
	beyondSlots := s.Marks.Pile(slots, 1).Top() // the mark of every pebble there
	cellOf := func(first, end int) (cell Cell) {
		cell.Pebbles = int32(p.FullestIn(first, end))
		for cup := max(first, 0); cup < min(end, slots); cup++ {
			cell.Mark = max(cell.Mark, s.Marks.Pile(cup, p.Cup(cup)).Top())
		}
		if cell.Pebbles > 0 && (first >= slots || p.FullestIn(slots, end) > 0) {
			cell.Mark = max(cell.Mark, beyondSlots)
		}
		return cell
	}
	for i := range cells {
		first := i*s.CupsPerCell - lead
		end := min(first+s.CupsPerCell, cups-lead)
		cells[i] = cellOf(first, end)
		if ring > 0 && first < 0 {
			cells[i] = cells[i].With(cellOf(first+ring, min(end, 0)+ring))
		}
	}
	return cells
}

// Shade returns which of that many shades, counted from 1, a cup gets where a full one gets the last. An empty cup gets 0.
func Shade(pebbles, full, shades int) int {
	if pebbles == 0 {
		return 0
	}
	return 1 + (min(pebbles, full)-1)*(shades-1)/max(full-1, 1)
}
