package render

import (
	"fmt"
	"strings"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/ui"
)

// A lifeView is the part of the plane that is shown.
type lifeView struct {
	centre life.Cell
	rows   int  // that the pattern needs
	pinned bool // a cell has just been toggled, and must stay under the pointer
}

func newLifeView(g life.Grid) lifeView {
	least, most := g.Bounds()
	return lifeView{centre: middle(g), rows: int(max(most.Y-least.Y, most.X-least.X)) + 3}
}

func middle(g life.Grid) life.Cell {
	least, most := g.Bounds()
	return life.Cell{X: least.X + (most.X-least.X)/2, Y: least.Y + (most.Y-least.Y)/2}
}

// keep turns the view like a page if a cell has left it, so that the cell comes
// back in on the other side.
func (v *lifeView) keep(cell life.Cell, columns, rows int64) {
	page := func(centre, at, size int64) int64 {
		size = max(size-2, 1)
		return at - ui.Modulo(at-centre+size/2, size) + size/2
	}
	v.centre = life.Cell{X: page(v.centre.X, cell.X, columns), Y: page(v.centre.Y, cell.Y, rows)}
}

func (s *lifeScreen) Draw(c ui.Canvas) {
	header, body := c.SplitTop(1)
	header.Header("Life", "B3/S23, beside sowing", s.state())
	if s.list != nil {
		s.list.draw(body.Panel("patterns of Life"))
		return
	}
	const leastForCups = 7
	upper, lower := body.SplitTop(max(body.H/2, min(s.view.rows+1, body.H-leastForCups)))
	cups, verdict := splitPane(upper, s.history.Now().name+" │ "+ui.Count(s.grid.Population(), "cell"))
	s.drawGrid(cups)
	s.drawLifeVerdict(verdict.Panel("verdict"))
	relation := "its cousin "
	if s.history.Now().name == ownDrawing {
		relation = "beside it, "
	}
	side := s.cousin.drawPane(lower, relation, plainly(s.cousin.scene(&s.clock)))
	s.cousin.drawVerdict(side.Panel("verdict"), s.hidden)
}

func (s *lifeScreen) drawGrid(c ui.Canvas) {
	size := min(max(c.H/max(s.view.rows+2, 11), 1), 3) // the rows of a cell
	columns := int64(c.W / (2 * size))
	rows := int64(c.H / size)
	switch {
	case s.editing:
		s.view.keep(s.cursor, columns, rows)
	case s.follow:
		s.view.centre = middle(s.grid)
	case !s.view.pinned:
		s.view.keep(middle(s.grid), columns, rows)
	}
	for y := range rows {
		for x := range columns {
			cell := life.Cell{X: s.view.centre.X - columns/2 + x, Y: s.view.centre.Y - rows/2 + y}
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
			spot.OnClick(func(ui.Button) { s.toggle(cell) })
		}
	}
}

func (s *lifeScreen) drawLifeVerdict(c ui.Canvas) {
	switch o := s.orbit; {
	case s.hidden:
		c.Paragraph(0, ui.Plain, quizText)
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
