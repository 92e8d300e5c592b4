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

// Work returns about how many cups and cells [TrackLayout.Sheet] would have to visit.
func (l TrackLayout) Work() int64 {
	const perCup = 10
	return int64(l.Rows)*int64(l.Columns+perCup*l.CupsNeeded()) + l.Steps
}

// Sheet makes the picture. It has no levels if ctx ends first.
func (l TrackLayout) Sheet(ctx context.Context, from Source) Sheet {
	reader := from.readerAt(from.Before(l.FirstStep))
	levels := make([]byte, 0, l.Rows*l.Columns)
	rows := int64(l.Rows)
	for row := range rows {
		step, share := l.FirstStep+row*l.Steps/rows, float64(row*l.Steps%rows)/float64(rows)
		m, err := reader.Read(ctx, min(step, automaton.MaxStep), l.CupsNeeded())
		if err != nil {
			return Sheet{}
		}
		for _, ink := range l.Row(m, spacetime.Exposure{Delay: share, Length: float64(l.Steps) / float64(rows)}) {
			levels = append(levels, byte(levelOfInk(ink)))
		}
	}
	return Sheet{FirstStep: l.FirstStep, Steps: l.Steps, Columns: l.Columns, Levels: levels}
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

// DrawTrackLegend names the three kinds of track at the right end of c, if they fit.
func DrawTrackLegend(c ui.Canvas) {
	drawMarksLegend(c, func(mark staircase.Mark) int {
		if mark == staircase.Extra {
			return ui.Stripe
		}
		return Layout{Look: Shades}.levelOf(mark)
	}, false)
}

// DrawSlots numbers the slots above a sheet of tracks, as they are at step 0: each, or round ones that have room.
func (s Sheet) DrawSlots(c ui.Canvas, slots int) {
	c = s.RoomIn(c)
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
