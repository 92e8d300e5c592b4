// Package stage draws cups, boards, pebbles and digits. It is told what each cup
// holds, and knows no rule. Functions named draw use the glyphs of a terminal, and those
// named paint the shapes of a page.
package stage

import (
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A Scene is cups and a hand. Cups are numbered from the rear.
type Scene struct {
	Cup    func(i int) Cup
	Length int   // the cups up to the last full one
	Ring   int   // the cups of a ring; 0 on the line
	Rear   int64 // the place of cup 0 on the ground

	// What to make room for. They stay the same through a run, so the picture is steady.
	Usual       int // the pebbles in a full cup, once the pattern has settled
	Fullest     int // the most that any cup is expected to hold
	SettledCups int // the cups that the settled pattern covers

	// Summary is the fullest of a run of cups, with an extra if any has one. A Zoom other
	// than Pebbles needs it.
	Summary func(first, cups int) Cup
	// LabelsAre names what the labels over the cups of the line count, if those have any.
	LabelsAre string
	// Upright keeps each pile one pebble wide, so that a staircase looks like one.
	Upright bool

	Zoom   Zoom
	Panned bool // First, and not the Focus, says what is in view
	First  int
	// LookAt, unless it is nil, is told the nearest cup out of sight, after a click on the count of those.
	LookAt func(cup int)

	Hand   Hand
	Focus  int  // the cup that must be in view
	Follow bool // keep the rear in one place, and move the ground
}

// A View is the cups that are in sight.
type View struct {
	First, Cups int
	Columns     int // that they take
}

// View returns the cups that [Scene.Draw] shows.
func (s Scene) View(c ui.Canvas) View {
	switch {
	case s.Zoom > Pebbles:
		return s.viewOfProfile(c)
	case s.Ring > 0:
		l := s.layOutBoard(c)
		return View{First: s.firstColumn(l) - s.turn(), Cups: l.inView, Columns: l.inView * l.width}
	}
	return s.viewOfLine(s.lineSize(c))
}

// Draw draws the line as a row of bowls and a ring as a board, or either as a profile.
func (s Scene) Draw(c ui.Canvas) {
	switch {
	case s.Zoom > Pebbles && c.HasShapes():
		s.paintProfile(c)
	case s.Zoom > Pebbles:
		s.drawProfile(c)
	case s.Ring > 0 && c.HasShapes():
		s.paintBoard(c)
	case s.Ring > 0:
		s.drawBoard(c)
	default:
		s.showLine(c)
	}
}

// Fit returns the nearest zoom at which that many cups are in view.
func (s Scene) Fit(c ui.Canvas, cups int) Zoom {
	if s.Ring > 0 {
		if l := s.layOutBoard(c); l.inView == l.columns || cups < l.inView {
			return Pebbles
		}
	} else if inView, _ := s.lineSize(c).inView(); cups < inView {
		return Pebbles
	}
	return ZoomFor(cups, s.profileColumns(c))
}

// tellOutside says in the top row how many cups of the pattern lie on either side of the view.
func (s Scene) tellOutside(c ui.Canvas, v View) {
	behind, ahead := min(max(v.First, 0), s.Length), s.Length-max(v.First+v.Cups, 0)
	switch {
	case s.Ring > 0 && v.Cups >= s.Ring:
		return
	case s.Ring > 0:
		behind, ahead = 0, s.Ring-v.Cups
	}
	if behind > 0 {
		text := "‹ " + words.Count(behind, "more cup") + " "
		c.Text(1, 0, ui.Faint, text)
		s.leadTo(c.Sub(1, 0, ui.Width(text), 1), behind-1)
	}
	if ahead > 0 {
		text := " " + words.Count(ahead, "more cup") + " ›"
		c.Right(0, ui.Faint, text)
		nearest := v.First + v.Cups
		if s.Ring == 0 {
			nearest = max(nearest, 0)
		}
		s.leadTo(c.Sub(c.W-1-ui.Width(text), 0, ui.Width(text), 1), nearest)
	}
}

// leadTo makes a click on a label look at a cup.
func (s Scene) leadTo(label ui.Canvas, cup int) {
	if s.LookAt != nil {
		label.OnClickNear(func(ui.Click) { s.LookAt(cup) })
	}
}
