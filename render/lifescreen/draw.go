package lifescreen

import (
	"fmt"
	"strings"

	"example.org/owari/automaton/life"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// panes returns the room for the grid, and for its cousin.
func (s *Screen) panes(c ui.Canvas) (grid, cousin pane.Pane) {
	const leastForCups = 7
	body := c.UnderHeader()
	rows := max(body.H/2, min(s.window.needed+1, body.H-leastForCups))
	if c.HasShapes() { // cells for a finger
		rows = body.H * 3 / 5
	}
	upper, lower := body.SplitTop(rows)
	if a := c.Area(); c.HasShapes() && a.H > a.W*3/4 {
		return pane.Brief(upper), pane.Brief(lower)
	}
	return pane.Half(upper), pane.Half(lower)
}

// LayOut keeps the pattern or the cursor in the window.
func (s *Screen) LayOut(c ui.Canvas) {
	grid, _ := s.panes(c)
	s.window.fill(grid.Stage())
	switch {
	case s.IsPinned:
	case s.Aside == timeline.Editing:
		s.window.keep(s.Cursor)
	case s.Follows:
		s.Centre = s.window.anchor(s.grid)
	case s.travels() || !s.window.sees(s.window.anchor(s.grid)):
		s.window.keep(s.window.anchor(s.grid))
	}
}

// travels reports whether the pattern is under way as a spaceship. The view of any other
// holds still, even if a few cells reach over its edge.
func (s *Screen) travels() bool {
	return s.Step > 0 && s.orbit != nil && s.orbit.Shift != life.Cell{}
}

// Draw draws the grid above its cousin.
func (s *Screen) Draw(c ui.Canvas) {
	body := c.Header("Life", "B3/S23, beside sowing", s.clock.String())
	if s.Aside == timeline.Patterns {
		body.Panel("patterns of Life").List(s.list.List)
		return
	}
	grid, cousin := s.panes(c)
	cells := grid.Cups.Panel(s.name() + " │ " + words.Count(s.grid.Population(), "cell"))
	switch {
	case s.isZoomedOut() && c.HasShapes():
		s.paintFar(cells)
	case s.isZoomedOut():
		s.drawFar(cells)
	case c.HasShapes():
		s.paintGrid(cells)
	default:
		s.drawGrid(cells)
	}
	if grid.IsBrief {
		grid.Verdict.Sentence(ui.Good, s.sentence())
	} else {
		s.drawVerdict(grid.Verdict.ProsePanel("verdict"))
	}
	relation := "its cousin "
	if s.Drawing != nil {
		relation = "beside it, "
	}
	s.shownCousin().Scene().Draw(cousin.DrawTitle(relation, s.shownCousin()))
	cousin.DrawVerdict(s.shownCousin())
}

func (s *Screen) isChosen(cell life.Cell) bool {
	return s.Aside == timeline.Editing && cell == s.Cursor
}

func (s *Screen) drawGrid(c ui.Canvas) {
	size := s.window.cellHeight
	for y := range s.window.rows {
		for x := range s.window.columns {
			cell := life.Cell{X: s.window.corner().X + x, Y: s.window.corner().Y + y}
			spot := c.Sub(int(x)*2*size, int(y)*size, 2*size, size)
			alive := s.grid.IsAlive(cell)
			switch {
			case s.isChosen(cell) && alive:
				spot.Fill(ui.Chosen, " ")
				spot.Centre(size/2, ui.Chosen, "●●")
			case s.isChosen(cell):
				spot.Fill(ui.Chosen, " ")
				spot.Centre(size/2, ui.Chosen, "[]")
			case alive:
				spot.Fill(ui.Pebble, "█")
			default:
				spot.Centre(size/2, ui.Faint, "·")
			}
			spot.OnClick(func(ui.Click) { s.toggle(cell) })
		}
	}
}

// paintGrid is drawGrid for a page.
func (s *Screen) paintGrid(c ui.Canvas) {
	size, middle := s.window.cellDots, c.Area().Middle()
	corner := ui.Point{X: middle.X - size*float64(s.window.columns)/2, Y: middle.Y - size*float64(s.window.rows)/2}
	for y := range s.window.rows {
		for x := range s.window.columns {
			cell := life.Cell{X: s.window.corner().X + x, Y: s.window.corner().Y + y}
			a := ui.Area{X: corner.X + float64(x)*size, Y: corner.Y + float64(y)*size, W: size, H: size}
			tile := ui.Shape{Form: ui.Hollow, Area: a.Inset(size/20, size/20), Corner: size / 5}
			if s.grid.IsAlive(cell) {
				tile.Form, tile.Style = ui.Tile, ui.Pebble
			}
			c.PaintShape(tile)
			if s.isChosen(cell) {
				c.PaintShape(ui.Shape{Form: ui.Rim, Style: ui.Chosen, Area: tile.Area, Corner: tile.Corner})
			}
			c.OnClickIn(a, func(ui.Click) { s.toggle(cell) })
		}
	}
}

// sentence is the grid's verdict in one sentence.
func (s *Screen) sentence() string {
	switch o := s.orbit; {
	case s.IsHidden:
		return "Does the shape come back, and after how many generations?"
	case o == nil:
		return "Working it out…"
	case o.Period == 0:
		return fmt.Sprintf("It does not repeat within %d generations.", life.MaxGenerations)
	default:
		return fmt.Sprintf("Period %d: %s.", o.Period, kindOf(o))
	}
}

func (s *Screen) drawVerdict(c ui.Canvas) {
	switch o := s.orbit; {
	case s.IsHidden:
		c.Sentence(ui.Plain, s.shownCousin().Question())
	case o == nil:
		c.Sentence(ui.Faint, "working it out…")
	case o.Period == 0:
		c.Sentence(ui.Strong, fmt.Sprintf("does not repeat within %d generations", life.MaxGenerations))
	default:
		c.Prose(
			ui.Paragraph{Style: ui.Good, Text: fmt.Sprint("period ", o.Period)},
			ui.Paragraph{Style: ui.Strong, Text: fmt.Sprint("transient ", o.Transient)},
			ui.Paragraph{Text: kindOf(o)})
	}
}

func kindOf(o *life.Orbit) string {
	var moves []string
	addMove := func(by int64, forwards, backwards string) {
		if by > 0 {
			moves = append(moves, fmt.Sprint(by, " ", forwards))
		} else if by < 0 {
			moves = append(moves, fmt.Sprint(-by, " ", backwards))
		}
	}
	addMove(o.Shift.X, "right", "left")
	addMove(o.Shift.Y, "down", "up")
	becomes := ""
	if o.Transient > 0 {
		becomes = "it becomes "
	}
	switch settled, _ := o.At(o.Transient); {
	case settled.Population() == 0:
		return "it dies out"
	case moves != nil:
		return becomes + "a spaceship that comes back " + strings.Join(moves, " and ")
	case o.Period == 1:
		return becomes + "a still life, which stays as it is"
	}
	return becomes + "an oscillator that comes back in the same place"
}
