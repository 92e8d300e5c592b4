package stage

import "example.org/owari/render/internal/ui"

// A lineSize is how large the line is shown: in the glyphs of a terminal, or in the dots of a page.
// From the top the line has the hand, its pointer, the piles, the bowls, their numbers and a ruler.
type lineSize interface {
	// inView returns how many cups fit, and the columns that they take.
	inView() (cups, columns int)
	show(c ui.Canvas, s Scene, cups []lineCup)
}

// A lineCup is a cup in view.
type lineCup struct {
	Cup
	tick      tick
	underHand bool
}

func (s Scene) lineSize(c ui.Canvas) lineSize {
	if c.HasShapes() {
		return s.lineInDots(c)
	}
	return s.lineInGlyphs(c)
}

// mostAcross returns how many pebbles may stand side by side in a cup. Fuller cups are bars.
func (s Scene) mostAcross() int {
	if s.Upright {
		return 1
	}
	return 4
}

func (s Scene) viewOfLine(size lineSize) View {
	cups, columns := size.inView()
	return View{s.firstInView(cups), cups, columns}
}

// firstInView returns the leftmost cup to draw. With the cups held still the
// pattern walks across the screen, and the view then turns like a page.
func (s Scene) firstInView(inView int) int {
	if s.Panned {
		return s.First
	}
	first := -1
	if !s.Follow {
		first -= int(ui.Modulo(s.Rear, int64(max(inView-s.SettledCups-1, inView/3, 1))))
	}
	if past := s.Focus - (first + inView - 1); past > 0 {
		page := max(inView/2, 1)
		first += (past + page - 1) / page * page
	}
	return min(first, s.Focus)
}

func (s Scene) showLine(c ui.Canvas) {
	size := s.lineSize(c)
	v := s.viewOfLine(size)
	cups := make([]lineCup, v.Cups)
	for n, tick := range s.ruler(v) {
		i := v.First + n
		cups[n] = lineCup{Cup: s.Cup(i), tick: tick, underHand: s.Hand.Shown && s.Hand.At == i}
	}
	s.tellOutside(c, v)
	size.show(c, s, cups)
}
