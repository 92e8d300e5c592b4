package render

import "example.org/owari/render/internal/ui"

// A scene is cups and a hand, as the stages draw them. Cups are numbered from the rear.
type scene struct {
	cup    func(i int) cupFace
	length int   // the cups up to the last full one
	ring   int   // the cups of a ring; 0 on the line
	rear   int64 // the place of cup 0 on the ground

	// What to make room for. They stay the same through a run, so the picture is steady.
	usual   int // the pebbles in a full cup, once the pattern has settled
	fullest int // the most that any cup is expected to hold
	span    int // the cups that the settled pattern covers

	hand   handFace
	focus  int  // the cup that must be in view
	follow bool // keep the rear in one place, and move the ground
}

type cupFace struct {
	pebbles int
	extra   bool // one of the pebbles is an extra
	slot    bool // there is room for an extra
	role    role
	chosen  bool
	label   string
	click   func(ui.Button)
}

// A role is what has just happened to a cup.
type role uint8

const (
	resting role = iota
	scooped
	filled
	captured
	marching
)

type handFace struct {
	shown   bool
	at      int
	pebbles int
	extra   bool // the last of them is an extra
}

func (s scene) draw(c ui.Canvas) {
	if s.ring > 0 {
		s.drawBoard(c)
	} else {
		s.drawLine(c)
	}
}

// look returns the border of a cup, and the styles of that and of its number.
func (f cupFace) look() (border ui.Border, edge, number ui.Style) {
	switch {
	case f.chosen:
		return ui.Double, ui.Strong, ui.Chosen
	case f.role == scooped:
		return ui.Dotted, ui.Hand, ui.Hand
	case f.role == filled:
		return ui.Round, ui.Hand, ui.Hand
	case f.role == captured:
		return ui.Dotted, ui.Bad, ui.Bad
	case f.role == marching:
		return ui.Round, ui.Extra, ui.Extra
	case f.pebbles == 0:
		return ui.Round, ui.Faint, ui.Faint
	}
	return ui.Round, ui.Plain, ui.Strong
}
