// Package stage draws cups, boards, pebbles and digits. It is told what each cup
// holds, and knows no rule.
package stage

import "example.org/owari/render/internal/ui"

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
	Click   func(ui.Button)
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

// Draw draws the line as a row of bowls, and a ring as a board.
func (s Scene) Draw(c ui.Canvas) {
	if s.Ring > 0 {
		s.drawBoard(c)
	} else {
		s.drawLine(c)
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
