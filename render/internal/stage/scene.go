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

// A Cup is how one cup looks, and what a click on it does.
type Cup struct {
	Pebbles int
	Extra   bool // one of the pebbles is an extra
	Slot    bool // there is room for an extra
	Role    Role
	Chosen  bool
	Label   string
	Click   func(ui.Click)
}

// A Role is what has just happened to a cup. The zero Role is nothing.
type Role uint8

// The roles.
const (
	Scooped Role = iota + 1
	Filled
	Captured
	Marching
)

// A Hand is the pebbles that are being sown. The zero Hand is not drawn.
type Hand struct {
	Shown   bool
	At      int // the cup under it
	Pebbles int
	Extra   bool // the last of them is an extra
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

// look returns the border of a cup, and the styles of that and of its number.
func (cup Cup) look() (border ui.Border, edge, number ui.Style) {
	switch {
	case cup.Chosen:
		return ui.Double, ui.Strong, ui.Chosen
	case cup.Role == Scooped:
		return ui.Dotted, ui.Hand, ui.Hand
	case cup.Role == Filled:
		return ui.Round, ui.Hand, ui.Hand
	case cup.Role == Captured:
		return ui.Dotted, ui.Bad, ui.Bad
	case cup.Role == Marching:
		return ui.Round, ui.Extra, ui.Extra
	case cup.Pebbles == 0:
		return ui.Round, ui.Faint, ui.Faint
	}
	return ui.Round, ui.Plain, ui.Strong
}

// things returns how many there are to draw in a cup: its pebbles, and a slot that is empty.
func (cup Cup) things() int {
	if cup.Slot && !cup.Extra {
		return cup.Pebbles + 1
	}
	return cup.Pebbles
}

// thing returns the look of one of the things in a cup, counted from the bottom.
func (cup Cup) thing(i int) (ui.Form, ui.Style) {
	switch {
	case i == cup.Pebbles:
		return ui.Slot, ui.Faint
	case i == cup.Pebbles-1 && cup.Extra:
		return ui.Diamond, ui.Extra
	case i == cup.Pebbles-1 && cup.Role == Filled:
		return ui.Disc, ui.Hand
	case cup.Role == Captured:
		return ui.Disc, ui.Bad
	}
	return ui.Disc, ui.Pebble
}

// thing returns the look of one of the pebbles that are shown in the hand.
func (h Hand) thing(i, shown int) (ui.Form, ui.Style) {
	if h.Extra && i == shown-1 {
		return ui.Diamond, ui.Extra
	}
	return ui.Disc, ui.Hand
}
