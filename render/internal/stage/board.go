package stage

import (
	"strconv"

	"example.org/owari/render/internal/ui"
)

// drawBoard draws a ring as a board of two rows, sown anticlockwise: to the right
// along the near row, and back along the far one. The hand moves between the rows.
// A board too long for the screen shows the part that has the focus.
func (s Scene) drawBoard(c ui.Canvas) {
	const frame = 4 // the columns of the board's edges and margins
	columns := (s.Ring + 1) / 2
	height := min(max((c.H-3)/2, 2), 16)
	width := min(max((c.W-frame)/columns, ui.Digits(s.Fullest)+4), 3*height+2)
	width -= 1 - width%2 // odd, so that it has a middle
	inView := min(columns, max((c.W-frame)/width, 1))

	turn := int(ui.Modulo(s.Rear, int64(s.Ring))) // the place of cup 0
	if s.Follow {
		turn = 0
	}
	columnOf := func(i int) int {
		place := ui.Modulo(turn+i, s.Ring)
		return min(place, 2*columns-1-place)
	}
	first := min(columnOf(s.Focus)/inView*inView, columns-inView)

	board := c.Sub((c.W-inView*width-frame)/2, max(c.H-2*height-3, 0)/2, inView*width+frame, 2*height+3)
	board.Box(ui.Faint, ui.Round)
	for x, end := range map[int]struct {
		open        bool
		arrow, more string
	}{0: {first > 0, "↓", "‹"}, board.W - 1: {first+inView < columns, "↑", "›"}} {
		if board.Text(x, height+1, ui.Plain, end.arrow); end.open {
			board.Sub(x, 1, 1, board.H-2).Fill(ui.Faint, end.more)
		}
	}
	for n := range 2 * inView {
		column, far := first+n/2, n%2 == 1
		place, y, labelRow, pointer := column, height+2, board.H-1, "▼"
		if far {
			place, y, labelRow, pointer = 2*columns-1-column, 1, 0, "▲"
		}
		if place >= s.Ring {
			continue
		}
		i, x := ui.Modulo(place-turn, s.Ring), 2+(column-first)*width
		f := s.Cup(i)
		s.drawPit(board.Sub(x, y, width, height), f)
		if f.Label == "" && inView < columns {
			f.Label = strconv.Itoa(place)
		}
		if f.Label != "" {
			board.Sub(x, labelRow, width, 1).Centre(0, ui.Plain, " "+f.Label+" ")
		}
		if s.Hand.Shown && ui.Modulo(s.Hand.At, s.Ring) == i {
			s.drawBoardHand(board.Sub(1, height+1, board.W-2, 1), x-1+width/2, pointer)
		}
	}
}

// drawBoardHand puts the pebbles of the hand on the side of its pointer that has more room.
func (s Scene) drawBoardHand(c ui.Canvas, x int, pointer string) {
	c.Text(x, 0, ui.Hand, pointer)
	if x < c.W/2 {
		tightSize.drawHand(c.Sub(x+1, 0, c.W-x-1, 1), 0, s.Hand)
	} else {
		tightSize.drawHand(c.Sub(0, 0, x, 1), x, s.Hand)
	}
}

// drawPit draws one cup of a board, with the largest pebbles that hold both a
// usual cup and this one.
func (s Scene) drawPit(c ui.Canvas, f Cup) {
	border, edge, number := f.look()
	inside := c.Box(edge, border)
	c.Centre(c.H-1, number, " "+strconv.Itoa(f.Pebbles)+" ")
	c.OnClick(f.Click)
	if inside.H >= 9 && !c.ASCII() {
		drawNumber(inside.Sub(0, inside.H-3, inside.W, 3), number, f.Pebbles)
		c.Text(0, c.H-1, edge, border.Bottom(c.W))
		inside, _ = inside.SplitTop(inside.H - 3)
	}
	all := Sizes(c)
	for i, k := range all {
		across, up := k.holds(inside)
		if need := max(s.Usual, f.Pebbles); up > 0 && across > 0 && (across*up >= need || i == len(all)-1) {
			k.pile(inside, f, min(across, max((need+up-1)/up, 3)))
			return
		}
	}
}
