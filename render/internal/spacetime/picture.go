package render

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A loom is the layout of the space-time view of one track.
type loom struct {
	ring, full int // full is the pebbles of the last shade

	gutter                      int
	cells                       int // across
	cupsPerCell, columnsPerCell int
	numbered                    bool
	offset                      int // the cups that are passed over at the left
	holdsRear                   bool
	firstRear                   int64 // on the line, the place of the rear in the first row

	firstStep, stride  int64
	steps, stepsPerRow int
}

func (l loom) title() string {
	parts := []string{"space-time"}
	if l.cupsPerCell > 1 {
		parts = append(parts, fmt.Sprint(l.cupsPerCell, " cups a column"))
	}
	if perRow := l.stride * int64(l.stepsPerRow); perRow > 1 {
		parts = append(parts, words.Grouped(perRow)+" steps a row")
	}
	if l.holdsRear {
		parts = append(parts, "rear held")
	}
	if l.offset > 0 {
		parts = append(parts, fmt.Sprint("from cup ", l.offset))
	}
	return strings.Join(parts, ", ")
}

func (l loom) level(pebbles int32) int {
	if pebbles == 0 {
		return 0
	}
	return 1 + (min(int(pebbles), l.full)-1)*(ui.Shades-1)/max(l.full-1, 1)
}

func (l loom) legendWidth() int {
	return len(" 1  + ") + min(l.full, ui.Shades) + ui.Digits(l.full) + 3
}

func (l loom) drawLegend(c ui.Canvas) {
	shown := min(l.full, ui.Shades)
	x := c.Text(2, 0, ui.Plain, " 1 ")
	for i := range shown {
		level := l.level(int32(1 + i*(l.full-1)/max(shown-1, 1)))
		c.Shade(x+i, 0, level, level)
	}
	c.Text(x+shown, 0, ui.Plain, fmt.Sprintf(" %d+ ", l.full))
}

// draw shows the steps round the present one. In a quiz those to come are left out.
func (l loom) draw(c ui.Canvas, t *track, present int64, hidden bool) {
	w := weave{l.cupsPerCell, l.offset + (l.cells+1)*l.cupsPerCell}
	if l.ring > 0 {
		w.cups = l.ring
		l.cells = min(l.cells, (l.ring+l.cupsPerCell-1)/l.cupsPerCell)
	}
	threads := t.threads(w, l.firstStep, l.stride, l.steps)
	l.firstRear = threads[0].rear
	gutter, cloth := c.SplitLeft(l.gutter)
	perRow := l.stride * int64(l.stepsPerRow)
	for y := range l.steps / l.stepsPerRow {
		step := l.firstStep + int64(y)*perRow
		upper, lower := threads[y*l.stepsPerRow], threads[(y+1)*l.stepsPerRow-1]
		if hidden && step+perRow-l.stride > present {
			lower = thread{}
		}
		if hidden && step > present || upper.cells == nil {
			continue
		}
		l.drawRow(cloth.Sub(0, y, cloth.W, 1), upper, lower)
		label, style := step, ui.Faint
		if present >= step && present < step+perRow {
			label, style = present, ui.Chosen
		}
		if style == ui.Chosen || perRow == 1 || step/perRow%4 == 0 {
			gutter.Text(l.gutter-2-ui.Digits(label), y, style, strconv.FormatInt(label, 10))
		}
		if hidden || t.orbit == nil {
			continue
		}
		if t.orbit.IsOnCycle(step + perRow - 1) {
			gutter.Text(l.gutter-2, y, ui.Good, "┃")
		}
		if entry := t.orbit.Transient; entry >= step && entry < step+perRow {
			note := " " + t.noteOn(automaton.Moment{Step: entry})
			cloth.Text(min(l.end(upper), cloth.W-ui.Width(note)), y, ui.Good, note)
		}
	}
}

// cupIn returns which cup of a row lies at the left of a cell.
func (l loom) cupIn(row thread, cell int) int {
	cup := l.offset + cell*l.cupsPerCell
	switch {
	case l.ring > 0 && l.holdsRear:
		return cup % l.ring
	case l.ring > 0:
		return ui.Modulo(cup-int(row.rear), l.ring)
	case l.holdsRear:
		return cup
	}
	return cup - int(row.rear-l.firstRear)
}

func (l loom) pebblesIn(row thread, cell int) int32 {
	cup := l.cupIn(row, cell)
	if cup < 0 || cup/l.cupsPerCell >= len(row.cells) {
		return 0
	}
	return row.cells[cup/l.cupsPerCell]
}

// end returns the column after the last pebbles of a row, or after a whole ring.
func (l loom) end(row thread) int {
	cells := l.cells
	for l.ring == 0 && cells > 0 && l.pebblesIn(row, cells-1) == 0 {
		cells--
	}
	return cells * l.columnsPerCell
}

func (l loom) drawRow(c ui.Canvas, upper, lower thread) {
	for cell := range l.cells {
		x, pebbles := cell*l.columnsPerCell, l.pebblesIn(upper, cell)
		switch {
		case !l.numbered:
			top, bottom := l.level(pebbles), l.level(l.pebblesIn(lower, cell))
			for i := range l.columnsPerCell {
				c.Shade(x+i, 0, top, bottom)
			}
		case pebbles > 0:
			number := strconv.Itoa(int(pebbles))
			if len(number) > l.columnsPerCell {
				number = "…"
			}
			c.Text(x, 0, ui.OnShade(l.level(pebbles)), fmt.Sprintf("%*s", l.columnsPerCell, number))
			if l.ring > 0 && l.cupIn(upper, cell) == 0 && len(number) < l.columnsPerCell {
				c.Text(x, 0, ui.OnShade(l.level(pebbles)), "▸")
			}
		case l.ring > 0:
			c.Text(x+l.columnsPerCell-1, 0, ui.Faint, "·")
		}
	}
	if l.ring == 0 && l.pebblesIn(upper, l.cells) > 0 {
		c.Text(l.cells*l.columnsPerCell, 0, ui.Faint, "›")
	}
}
