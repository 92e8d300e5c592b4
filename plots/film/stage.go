package film

import (
	"cmp"
	"image"
	"math"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/internal/look"
)

// A stage is the layout of an animation. It is the same for all frames, and is measured
// in the pixels of the usual size.
type stage struct {
	look.Pile
	size                 look.Point
	scale                float64 // the pixels of the file to each pixel of the usual size
	cups                 int     // the cups in view
	ring                 int     // the cups of a ring; 0 on the line
	round                bool    // the cups stand in a circle
	wraps                bool    // what leaves a row at the right comes in at the left
	settles              bool    // the staircase has an outline, and a line under the row counts the marks
	hasLanes             bool    // the cups are numbered, over the trails of a chase
	pitch                float64
	handLine             float64 // the height of the hand over a row
	barPerPebble         float64 // the height of a pebble where piles are bars; otherwise 0
	text, small, numbers *typeface
}

const (
	captionLine           = 26
	lineWidth, lineHeight = 720, 270
	floorLine             = lineHeight - 40
	pileHeight            = floorLine - 84
	largestPebble         = 13 // in radius
	roundSide             = 480
	mostCupsOfWholePasses = 130
	narrowestBowl         = 9 // narrower cups are dashes, and have a number only if their pile is cut
)

func newStage(r script) (s *stage, err error) {
	first := r.First.Pattern
	s = &stage{ring: first.Board().Cups(), round: look.IsRound(first.Board())}
	full, cups := roomFor(r)
	switch lap := lapOfRow(r.Orbit, r.First.Step); {
	case s.round:
		s.layOutCircle(full)
	case lap > 0 && r.Steps > 0 && r.Steps%lap == 0:
		s.wraps = true
		s.layOutRow(int(lap), full)
	case r.showsWholePasses() && first.Board().Motion() == automaton.SweepPasses: // the view goes with the rear
		s.layOutRow(min(first.Span()+2, mostCupsOfWholePasses), full)
	case r.followsGroups():
		s.layOutRow(min(cups+4, mostCupsOfWholePasses), full)
		s.useBarsIfNarrow(full)
	case r.showsWholePasses():
		s.layOutRow(min(cups+2, mostCupsOfWholePasses), full)
	default:
		s.layOutRow(min(max(cups+2, 7), max(mostCupsInRow(first.Board()), r.cupsToSeeFalls())), full)
	}
	if r.showsSettling() {
		s.hasLanes = r.chase().Exists()
		s.makeRoomToSettle(full)
	}
	s.scale = cmp.Or(float64(r.Pixels)/s.size.X, 1)
	s.text, err = newTypeface(17 * s.scale)
	if err != nil {
		return nil, err
	}
	s.small, err = newTypeface(14 * s.scale)
	if err != nil {
		return nil, err
	}
	s.numbers, err = newTypeface(min(19, 1.6*s.pitch/float64(len(strconv.Itoa(full)))) * s.scale)
	return s, err
}

// mostCupsInRow returns the most cups in view. It allows more where several groups move at once,
// for they have to be seen together.
func mostCupsInRow(b automaton.Board) int {
	if b.StepIsAPass() {
		return 48
	}
	return 26
}

// roomFor returns the pebbles that a cup has to show, and the cups of the ground that the film covers.
func roomFor(r script) (full, cups int) {
	first := r.First.Pattern
	if first.Board().StepIsAPass() {
		return roomForPasses(r)
	}
	settled := r.Orbit.Cycle.Cup(0) + 1
	if first.Board().Motion() == automaton.RelaySowing { // a cup seldom holds more than three times the mean
		settled = min(3*first.Pebbles()/first.Len()+3, first.Pebbles())
	}
	full = max(settled, min(first.Fullest(), 2*settled+4))
	return full, max(int(r.Steps)+r.Orbit.Cycle.Reach()+1, first.Reach(), first.Cup(0)+1)
}

// roomForPasses is roomFor where a step is a pass. It sows the steps that will be filmed, for no law tells what they hold.
func roomForPasses(r script) (full, cups int) {
	const mostPiled = 24
	now := r.First
	for frames := 0; frames <= MaxFrames && now.Step <= r.First.Step+r.Steps; now = now.Next() {
		full = max(full, now.Pattern.Fullest())
		if r.followsGroups() {
			cups = max(cups, now.Pattern.Reach()-now.Pattern.FirstScooped())
		} else {
			cups = r.First.CupAt(now.Rear) + now.Pattern.Reach()
		}
		frames++
		if !r.showsWholePasses() {
			frames += now.Pattern.Beats()
		}
	}
	return min(full, mostPiled), max(cups, r.First.Pattern.Span())
}

// lapOfRow returns the cups of a row that a group crosses in whole periods, so that it can
// come in again at the left just as it began. It is 0 if there is no such row, or no group.
func lapOfRow(o automaton.Orbit, from int64) int64 {
	b := o.Start.Board()
	if !b.RearMovesOneCup() || !o.IsOnCycle(from) {
		return 0
	}
	needed := 2*o.Cycle.Reach() + 3
	if b.StepIsAPass() {
		needed = o.Cycle.Span() + 4
	}
	cups := o.WholePeriods(int64(max(needed, 10)))
	if cups > int64(mostCupsInRow(b)) || b.IsRing() && cups > int64(b.Cups()) {
		return 0
	}
	return cups
}

func (s *stage) layOutRow(cups, full int) {
	s.size = look.Point{X: lineWidth, Y: lineHeight}
	s.cups = cups
	s.pitch = lineWidth / float64(cups)
	s.Pile = look.Stacked(full, look.Point{X: max(s.pitch-8, 0.7*s.pitch), Y: pileHeight}, 1.5, largestPebble)
	s.handLine = 60
	if full == 1 { // no pile will come near it
		s.handLine = floorLine - 80
	}
}

// useBarsIfNarrow draws piles as tall bars where their pebbles would be specks, so that the shapes of the groups show.
func (s *stage) useBarsIfNarrow(full int) {
	const tallest = 26
	if s.pitch < narrowestBowl {
		s.barPerPebble = min(pileHeight/float64(full), tallest)
	}
}

func (s *stage) layOutCircle(full int) {
	const mostShown = 150
	s.size = look.Point{X: roundSide, Y: roundSide + captionLine}
	s.cups = s.ring
	s.pitch = min(2*math.Sin(math.Pi/float64(s.ring))*circleRadius, 104) // a cup and the gap to the next
	s.Pile = look.Sunflower(min(full, mostShown), s.pitch/2-6)
}

func (s *stage) bounds() image.Rectangle {
	return image.Rect(0, 0, int(math.Round(s.size.X*s.scale)), int(math.Round(s.size.Y*s.scale)))
}

const circleRadius = roundSide * 0.33

func (s *stage) draw(m shot) *image.Paletted {
	b := brush{image.NewPaletted(s.bounds(), gifPalette), s.scale}
	b.write(s.text, 14, captionLine, 0, inkPaint, m.caption)
	b.write(s.text, s.size.X-14, captionLine, 1, cupPaint, m.verdict)
	if s.round {
		s.drawCircle(b, m)
	} else {
		s.drawRow(b, m)
	}
	if s.hasLanes {
		s.drawChase(b, m)
	}
	if s.settles {
		s.drawKey(b, m)
	}
	return b.Paletted
}

func (s *stage) drawRow(b brush, m shot) {
	first, depth := int(math.Floor(m.left)), 14.0
	if s.pitch < narrowestBowl {
		depth = 1
	}
	numbersEnd := 0.0 // where the numbers under narrow cups end so far
	if s.settles {
		s.drawStaircase(b, m)
	}
	for place := first; place <= first+s.cups; place++ {
		x, cup := (float64(place)-m.left+0.5)*s.pitch, place-m.rear
		switch {
		case s.wraps:
			cup = (cup%s.cups + s.cups) % s.cups
		case s.ring > 0:
			cup = (cup%s.ring + s.ring) % s.ring
		}
		b.bowl(x, floorLine-depth, s.pitch/2-min(s.pitch/10, 9), depth, m.paintOf(cup))
		s.drawCup(b, m, cup, look.Point{X: x, Y: floorLine - 2}, look.Point{X: x, Y: floorLine + 26})
		if pebbles := m.cup(cup).Pebbles(); s.isCut(pebbles) && s.pitch < narrowestBowl && x < s.size.X {
			numbersEnd = s.numberNarrowCup(b, pebbles, x, numbersEnd)
		}
		if cup == m.at && cup >= 0 && x < s.size.X {
			s.drawHand(b, m, look.Point{X: x, Y: s.handLine})
		}
	}
}

// numberNarrowCup writes the pebbles under a cup, unless the numbers so far end too near it. It returns where they end now.
func (s *stage) numberNarrowCup(b brush, pebbles int, x, numbersEnd float64) float64 {
	const gap = 3
	number := strconv.Itoa(pebbles)
	width := b.widthOf(s.text, number)
	left := min(max(x-width/2, gap), s.size.X-width-gap)
	if left < numbersEnd+gap {
		return numbersEnd
	}
	b.write(s.text, left, floorLine+26, 0, inkPaint, number)
	return left + width + gap
}

// drawCircle puts the first place at the bottom, and goes on anticlockwise.
func (s *stage) drawCircle(b brush, m shot) {
	centre := look.Point{X: roundSide / 2, Y: roundSide/2 + captionLine}
	for i := range s.ring {
		sin, cos := math.Sincos(2 * math.Pi * float64((m.rear+i)%s.ring) / float64(s.ring))
		out := func(distance float64) look.Point {
			return look.Point{X: centre.X + distance*sin, Y: centre.Y + distance*cos}
		}
		cup := out(circleRadius)
		number := out(circleRadius + s.pitch/2 + 12)
		b.ring(cup.X, cup.Y, s.pitch/2-3, m.paintOf(i))
		s.drawCup(b, m, i, cup, look.Point{X: number.X, Y: number.Y + 6})
		if i == m.at {
			s.drawHand(b, m, out((circleRadius-s.pitch/2)*0.55))
		}
	}
}

func (m shot) paintOf(cup int) paint {
	if cup == m.at && cup >= 0 {
		return handPaint
	}
	return cupPaint
}

// isCut reports whether a cup has more pebbles than places.
func (s *stage) isCut(pebbles int) bool { return pebbles > len(s.Places) }

// drawCup draws as many pebbles as there are places, an arrow if there are more, and their true number.
func (s *stage) drawCup(b brush, m shot, cup int, at, number look.Point) {
	pile := m.cup(cup)
	pebbles := pile.Pebbles()
	if s.barPerPebble > 0 {
		b.bar(at, 0.4*s.pitch, min(float64(pebbles)*s.barPerPebble, pileHeight), pebblePaint)
		return
	}
	if m.fall.isIn(cup) {
		s.drawFall(b, m, cup, at)
	} else {
		s.drawPile(b, pile, cup == m.at, at)
	}
	switch {
	case !s.isCut(pebbles):
	case s.round:
		b.arrowUp(at.X, at.Y, inkPaint)
	default:
		top := s.Places[len(s.Places)-1].Y - s.Radius
		b.arrowUp(at.X, at.Y+top-arrowReach-2, inkPaint)
	}
	if pebbles > 0 && s.pitch >= narrowestBowl {
		b.write(s.numbers, number.X, number.Y, 0.5, inkPaint, strconv.Itoa(pebbles))
	}
}

// drawPile draws the places of a pile. Under the hand, a plain pebble on top has the hand's paint.
func (s *stage) drawPile(b brush, pile staircase.Pile, isUnderHand bool, at look.Point) {
	for height, place := range s.Places[:min(pile.Height(), len(s.Places))] {
		p := paintOf(pile.At(height))
		if isUnderHand && p == pebblePaint && height == pile.Pebbles()-1 {
			p = handPaint
		}
		b.pebble(at.X+place.X, at.Y+place.Y, s.Radius, p)
	}
}
