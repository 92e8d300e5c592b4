package stage

import (
	"strconv"

	"example.org/owari/render/internal/ui"
)

// A boardLayout is the size at which a ring is drawn.
type boardLayout struct {
	columns, inView int // of cups
	width, height   int // of one
}

const frame = 4 // the columns of the board's edges and margins

func (s Scene) layOutBoard(c ui.Canvas) boardLayout {
	l := boardLayout{columns: (s.Ring + 1) / 2, height: min(max((c.H-3)/2, 2), 16)}
	if c.HasShapes() { // where pits need no whole columns
		l.inView = min(l.columns, max((c.W-2)/max(ui.Digits(s.Fullest)+1, 4), 1))
		l.width = (c.W - 2) / l.inView
		return l
	}
	l.width = min(max((c.W-frame)/l.columns, ui.Digits(s.Fullest)+4), 3*l.height+2)
	if l.width%2 == 0 {
		l.width-- // so that it has a middle
	}
	l.inView = min(l.columns, max((c.W-frame)/l.width, 1))
	return l
}

// turn returns the place on the board at which cup 0 is drawn.
func (s Scene) turn() int {
	if s.Follow {
		return 0
	}
	return int(ui.Modulo(s.Rear, int64(s.Ring)))
}

// firstColumn is 0, unless the board is too long for the screen.
func (s Scene) firstColumn(l boardLayout) int {
	columnOf := func(i int) int {
		place := ui.Modulo(s.turn()+i, s.Ring)
		return min(place, 2*l.columns-1-place)
	}
	if s.Panned {
		return min(columnOf(s.First), l.columns-l.inView)
	}
	return min(columnOf(s.Focus)/l.inView*l.inView, l.columns-l.inView)
}

// A pit is a cup with its place on the board.
type pit struct {
	Cup
	column         int // among those in view
	isFar, hasHand bool
}

func (s Scene) pitsInView(l boardLayout) (pits []pit) {
	first := s.firstColumn(l)
	for n := range 2 * l.inView {
		p := pit{column: n / 2, isFar: n%2 == 1}
		place := first + p.column
		if p.isFar {
			place = 2*l.columns - 1 - place
		}
		if place >= s.Ring {
			continue
		}
		i := ui.Modulo(place-s.turn(), s.Ring)
		p.Cup = s.Cup(i)
		p.hasHand = s.Hand.Shown && ui.Modulo(s.Hand.At, s.Ring) == i
		if p.Label == "" && l.inView < l.columns {
			p.Label = strconv.Itoa(place)
		}
		pits = append(pits, p)
	}
	return pits
}

// drawBoard draws a ring as a board of two rows, sown anticlockwise: to the right
// along the near row, and back along the far one. The hand moves between the rows.
func (s Scene) drawBoard(c ui.Canvas) {
	l := s.layOutBoard(c)
	columns, inView := l.columns, l.inView
	width, height := l.width, l.height
	first := s.firstColumn(l)
	board := c.Sub((c.W-inView*width-frame)/2, max(c.H-2*height-3, 0)/2, inView*width+frame, 2*height+3)
	board.Box(ui.Faint, ui.Round)
	board.Text(0, height+1, ui.Plain, "↓")
	board.Text(board.W-1, height+1, ui.Plain, "↑")
	if first > 0 {
		board.Sub(0, 1, 1, board.H-2).Fill(ui.Faint, "‹")
	}
	if first+inView < columns {
		board.Sub(board.W-1, 1, 1, board.H-2).Fill(ui.Faint, "›")
	}
	for _, p := range s.pitsInView(l) {
		y, labelRow, pointer := height+2, board.H-1, "▼"
		if p.isFar {
			y, labelRow, pointer = 1, 0, "▲"
		}
		x := 2 + p.column*width
		s.drawPit(board.Sub(x, y, width, height), p.Cup)
		if p.Label != "" {
			board.Sub(x, labelRow, width, 1).Centre(0, ui.Plain, " "+p.Label+" ")
		}
		if p.hasHand {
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
func (s Scene) drawPit(c ui.Canvas, cup Cup) {
	border, edge, number := cup.look()
	inside := c.Box(edge, border)
	count := strconv.Itoa(cup.Pebbles)
	if len(count)+2 <= inside.W { // the spaces must not cover the corners
		count = " " + count + " "
	}
	c.Centre(c.H-1, number, count)
	c.OnClick(cup.Click)
	if inside.H >= 9 && !c.ASCII() {
		drawNumber(inside.Sub(0, inside.H-3, inside.W, 3), number, cup.Pebbles)
		c.Text(0, c.H-1, edge, border.Bottom(c.W))
		inside, _ = inside.SplitTop(inside.H - 3)
	}
	all := Sizes(c)
	for i, size := range all {
		across, up := size.holds(inside)
		if need := max(s.Usual, cup.Pebbles); up > 0 && across > 0 && (across*up >= need || i == len(all)-1) {
			size.pile(inside, cup, min(across, max((need+up-1)/up, 3)))
			return
		}
	}
}
