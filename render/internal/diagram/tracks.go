package diagram

import (
	"context"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/ui"
)

// A TrackLayout says which steps a picture of tracks shows, and at what size.
type TrackLayout struct {
	spacetime.Tracks
	Rows             int // in a terminal there may be two to a line
	FirstStep, Steps int64
}

// Work returns about how many cups and cells [TrackLayout.Levels] would have to visit.
func (l TrackLayout) Work() int64 {
	const perCup = 10
	return int64(l.Rows)*int64(l.Columns+perCup*l.CupsNeeded()) + l.Steps
}

// Levels returns the shade of each cell, row by row. It returns nil if ctx ends first.
func (l TrackLayout) Levels(ctx context.Context, from Source) []byte {
	reader := from.readerAt(from.Before(l.FirstStep))
	levels := make([]byte, 0, l.Rows*l.Columns)
	rows := int64(l.Rows)
	for row := range rows {
		step, share := l.FirstStep+row*l.Steps/rows, float64(row*l.Steps%rows)/float64(rows)
		m, err := reader.Read(ctx, min(step, automaton.MaxStep), l.CupsNeeded())
		if err != nil {
			return nil
		}
		for _, ink := range l.Row(m, spacetime.Exposure{Delay: share, Length: float64(l.Steps) / float64(rows)}) {
			levels = append(levels, byte(levelOfInk(ink)))
		}
	}
	return levels
}

// levelOfInk has tracks over stripes, and of holes and strays those that leave more ink.
func levelOfInk(ink spacetime.Ink) int {
	tones, most := ui.HoleTones, ink.Hole
	if ink.Stray > ink.Hole {
		tones, most = ui.StrayTones, ink.Stray
	}
	switch {
	case most >= 2.5: // a swarm, which is shaded
		return tones + lightTone
	case most >= 0.6:
		return tones + fullTone
	case most >= 0.33:
		return tones + lightTone
	case ink.Extra >= 0.5:
		return ui.Stripe
	case most >= 0.08:
		return tones + traceTone
	}
	return 0
}

// A TrackPicture is tracks, and what to mark in them.
type TrackPicture struct {
	TrackLayout
	Levels  []byte
	Present int64
	Settles int64 // the step at which the cycle begins; 0 if that is not to be marked
}

// TrackRoom returns the part of c that the tracks take. The rest has the numbers of the steps, with
// that many digits, and of the slots.
func TrackRoom(c ui.Canvas, digits int) ui.Canvas { return c.Sub(digits+2, 1, c.W-digits-2, c.H-1) }

// DrawTrackLegend names the three kinds of track at the right end of c, if they fit.
func DrawTrackLegend(c ui.Canvas) {
	drawMarksLegend(c, func(mark staircase.Mark) int {
		if mark == staircase.Extra {
			return ui.Stripe
		}
		return Layout{Look: Shades}.levelOf(mark)
	}, false)
}

// Draw draws the picture, with room for steps of that many digits.
func (p TrackPicture) Draw(c ui.Canvas, digits int) {
	room := TrackRoom(c, digits)
	if p.Levels == nil || room.H == 0 {
		return
	}
	p.drawSlots(c.Sub(digits+2, 0, room.W, 1))
	if c.HasShapes() {
		p.paint(c, room.Area())
		return
	}
	rowOf := func(halfLine int) []byte { return p.Levels[halfLine*p.Rows/(2*room.H)*p.Columns:] }
	for y := range room.H {
		upper, lower := rowOf(2*y), rowOf(2*y+1)
		for x := range p.Columns {
			room.Shade(x, y, int(upper[x]), int(lower[x]))
		}
	}
	lineOf := func(step int64) int { return int(p.shareOf(step)*float64(room.H)) + 1 }
	for _, step := range p.roundSteps(room.H / 4) {
		c.TextBefore(digits, lineOf(step), ui.Faint, strconv.FormatInt(step, 10))
	}
	if p.Settles > 0 && p.shows(p.Settles) {
		c.Sub(digits+1, lineOf(p.Settles), 1, c.H).Fill(ui.Good, "┃")
		c.TextBefore(c.W, lineOf(p.Settles), ui.Good, " ‹ the cycle begins")
	}
	if p.shows(p.Present) {
		c.Sub(0, lineOf(p.Present), digits, 1).Fill(ui.Plain, " ")
		c.TextBefore(digits, lineOf(p.Present), ui.Chosen, strconv.FormatInt(p.Present, 10))
		c.Text(digits, lineOf(p.Present), ui.Hand, "▸")
	}
}

func (p TrackPicture) paint(c ui.Canvas, a ui.Area) {
	cell := c.Cell()
	c.PaintPixels(ui.Pixels{Area: a, Columns: p.Columns, Levels: p.Levels})
	heightOf := func(step int64) float64 { return a.Y + p.shareOf(step)*a.H }
	number := func(style ui.Style, step int64) {
		at := ui.Point{X: a.X - cell.X, Y: min(heightOf(step), a.Bottom()-cell.Y/2)}
		c.Annotate(at, ui.End, style, strconv.FormatInt(step, 10))
	}
	for _, step := range p.roundSteps(int(a.H / cell.Y / 3)) {
		if distance := heightOf(step) - heightOf(p.Present); max(distance, -distance) > 1.4*cell.Y {
			number(ui.Faint, step)
		}
	}
	if y := heightOf(p.Settles); p.Settles > 0 && p.shows(p.Settles) {
		c.Paint(ui.Line, ui.Good, ui.Area{X: a.X, Y: y, W: a.W})
		c.Annotate(ui.Point{X: a.Right() - 1, Y: min(y+cell.Y*0.6, a.Bottom()-cell.Y/2)}, ui.End, ui.Good, "the cycle begins")
	}
	if p.shows(p.Present) {
		number(ui.Hand, p.Present)
		c.Paint(ui.Line, ui.Hand, ui.Area{X: a.X - cell.X*0.7, Y: heightOf(p.Present), W: a.W + cell.X*0.7})
	}
}

// drawSlots numbers the slots as they are at step 0: each, or round ones that have room.
func (p TrackPicture) drawSlots(c ui.Canvas) {
	slots := p.Marks.Slots()
	width := ui.Digits(slots) + len("slot ")
	apart := 1
	for apart*c.W < width*slots+slots {
		apart = int(ui.NextRound(int64(apart)))
	}
	for slot := apart; slot <= slots; slot += apart {
		label := strconv.Itoa(slot)
		if slot == apart {
			label = "slot " + label
		}
		middle := (2*slot - 1) * c.W / (2 * slots)
		c.Sub(min(middle-width/2, c.W-(width+len(label)+1)/2), 0, width, 1).Centre(0, ui.Faint, label)
	}
}

func (l TrackLayout) shows(step int64) bool { return step >= l.FirstStep && step < l.FirstStep+l.Steps }

// shareOf returns how far down the picture a step begins.
func (l TrackLayout) shareOf(step int64) float64 { return float64(step-l.FirstStep) / float64(l.Steps) }

// roundSteps returns up to about that many round steps of the picture.
func (l TrackLayout) roundSteps(most int) (steps []int64) {
	apart := int64(1)
	for apart*int64(max(most, 1)) < l.Steps {
		apart = ui.NextRound(apart)
	}
	for step := (l.FirstStep + apart - 1) / apart * apart; l.shows(step); step += apart {
		steps = append(steps, step)
	}
	return steps
}
