package viewer

import (
	"fmt"
	"strings"

	"example.org/owari/automaton/life"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// panes returns the room for the grid, and for its cousin.
func (s *lifeScreen) panes(c ui.Canvas) (grid, cousin pane) {
	const leastForCups = 7
	body := c.UnderHeader()
	rows := max(body.H/2, min(s.view.needed+1, body.H-leastForCups))
	if c.HasShapes() { // cells for a finger
		rows = body.H * 3 / 5
	}
	upper, lower := body.SplitTop(rows)
	if a := c.Area(); c.HasShapes() && a.H > a.W*3/4 {
		return briefPane(upper), briefPane(lower)
	}
	return halfPane(upper), halfPane(lower)
}

func (s *lifeScreen) LayOut(c ui.Canvas) {
	grid, _ := s.panes(c)
	s.view.fill(grid.stage())
	switch {
	case s.view.pinned:
	case s.editing:
		s.view.keep(s.cursor)
	case s.follow:
		s.view.centre = s.view.anchor(s.grid)
	case s.travels() || !s.view.sees(s.view.anchor(s.grid)):
		s.view.keep(s.view.anchor(s.grid))
	}
}

// travels reports whether the pattern is under way as a spaceship. The view of any other
// holds still, even if a few cells reach over its edge.
func (s *lifeScreen) travels() bool {
	return s.step > 0 && s.orbit != nil && s.orbit.Shift != life.Cell{}
}

func (s *lifeScreen) Draw(c ui.Canvas) {
	body := c.Header("Life", "B3/S23, beside sowing", s.state())
	if s.list != nil {
		body.Panel("patterns of Life").List(s.list.List)
		return
	}
	grid, cousin := s.panes(c)
	cells := grid.cups.Panel(s.history.Now().name() + " │ " + words.Count(s.grid.Population(), "cell"))
	if c.HasShapes() {
		s.paintGrid(cells)
	} else {
		s.drawGrid(cells)
	}
	if grid.brief {
		grid.verdict.Sentence(ui.Good, s.lifeSentence())
	} else {
		s.drawLifeVerdict(grid.verdict.ProsePanel("verdict"))
	}
	relation := "its cousin "
	if s.history.Now().isDrawing {
		relation = "beside it, "
	}
	s.cousin.scene(&s.clock).Draw(cousin.drawTitle(relation, &s.cousin))
	cousin.drawVerdict(&s.cousin, s.hidden)
}

func (s *lifeScreen) drawGrid(c ui.Canvas) {
	size := s.view.cellHeight
	for y := range s.view.rows {
		for x := range s.view.columns {
			cell := life.Cell{X: s.view.corner().X + x, Y: s.view.corner().Y + y}
			spot := c.Sub(int(x)*2*size, int(y)*size, 2*size, size)
			alive := s.grid.IsAlive(cell)
			switch {
			case s.editing && cell == s.cursor && alive:
				spot.Fill(ui.Chosen, " ")
				spot.Centre(size/2, ui.Chosen, "●●")
			case s.editing && cell == s.cursor:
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
func (s *lifeScreen) paintGrid(c ui.Canvas) {
	size, middle := s.view.cellDots, c.Area().Middle()
	corner := ui.Point{X: middle.X - size*float64(s.view.columns)/2, Y: middle.Y - size*float64(s.view.rows)/2}
	for y := range s.view.rows {
		for x := range s.view.columns {
			cell := life.Cell{X: s.view.corner().X + x, Y: s.view.corner().Y + y}
			a := ui.Area{X: corner.X + float64(x)*size, Y: corner.Y + float64(y)*size, W: size, H: size}
			tile := ui.Shape{Form: ui.Hollow, Area: a.Inset(size/20, size/20), Corner: size / 5}
			if s.grid.IsAlive(cell) {
				tile.Form, tile.Style = ui.Tile, ui.Pebble
			}
			c.PaintShape(tile)
			if s.editing && cell == s.cursor {
				c.PaintShape(ui.Shape{Form: ui.Rim, Style: ui.Chosen, Area: tile.Area, Corner: tile.Corner})
			}
			c.OnClickIn(a, func(ui.Click) { s.toggle(cell) })
		}
	}
}

// lifeSentence is the grid's verdict in one sentence.
func (s *lifeScreen) lifeSentence() string {
	switch o := s.orbit; {
	case s.hidden:
		return "Does the shape come back, and after how many generations?"
	case o == nil:
		return "Working it out…"
	case o.Period == 0:
		return fmt.Sprintf("It does not repeat within %d generations.", life.MaxGenerations)
	default:
		return fmt.Sprintf("Period %d: %s.", o.Period, lifeKind(o))
	}
}

func (s *lifeScreen) drawLifeVerdict(c ui.Canvas) {
	switch o := s.orbit; {
	case s.hidden:
		c.Sentence(ui.Plain, s.cousin.question())
	case o == nil:
		c.Sentence(ui.Faint, "working it out…")
	case o.Period == 0:
		c.Sentence(ui.Strong, fmt.Sprintf("does not repeat within %d generations", life.MaxGenerations))
	default:
		c.Prose(
			ui.Paragraph{Style: ui.Good, Text: fmt.Sprint("period ", o.Period)},
			ui.Paragraph{Style: ui.Strong, Text: fmt.Sprint("transient ", o.Transient)},
			ui.Paragraph{Text: lifeKind(o)})
	}
}

func lifeKind(o *life.Orbit) string {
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
