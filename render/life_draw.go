package render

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
	_, body := c.SplitTop(1)
	upper, lower := body.SplitTop(max(body.H/2, min(s.view.needed+1, body.H-leastForCups)))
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
	default:
		s.view.keep(s.view.anchor(s.grid))
	}
}

func (s *lifeScreen) Draw(c ui.Canvas) {
	header, body := c.SplitTop(1)
	header.Header("Life", "B3/S23, beside sowing", s.state())
	if s.list != nil {
		s.list.draw(body.Panel("patterns of Life"))
		return
	}
	grid, cousin := s.panes(c)
	s.drawGrid(grid.cups.Panel(s.history.Now().name + " │ " + words.Count(s.grid.Population(), "cell")))
	s.drawLifeVerdict(grid.verdict.Panel("verdict"))
	relation := "its cousin "
	if s.history.Now().name == ownDrawing {
		relation = "beside it, "
	}
	s.cousin.scene(&s.clock).Draw(cousin.drawTitle(relation, &s.cousin))
	s.cousin.drawVerdict(cousin.verdict.Panel("verdict"), s.hidden)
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

func (s *lifeScreen) drawLifeVerdict(c ui.Canvas) {
	switch o := s.orbit; {
	case s.hidden:
		c.Paragraph(0, ui.Plain, s.cousin.question())
	case o == nil:
		c.Paragraph(0, ui.Faint, "working it out…")
	case o.Period == 0:
		c.Paragraph(0, ui.Strong, fmt.Sprintf("does not repeat within %d generations", life.MaxGenerations))
	default:
		c.Text(0, 0, ui.Good, fmt.Sprintf("period %d", o.Period))
		c.Text(0, 1, ui.Strong, fmt.Sprintf("transient %d", o.Transient))
		c.Paragraph(2, ui.Plain, lifeKind(o))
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
