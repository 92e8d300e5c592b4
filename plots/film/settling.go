package film

import (
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/internal/look"
)

// A film that begins with holes or strays shows why they go: the staircase has an outline, a line
// under the row counts the marks, and the pebbles that fall have frames of their own.

// A fall is what follows a sowing whose hand ran out early. In each cup that the hand did not
// reach the stair is one higher, so the extra and the strays of that cup fall by one place.
type fall struct {
	piles map[int]staircase.Pile // as they were before the sowing, by cup
	lift  float64                // the share of the way that is still to go
	event string
}

func (f fall) isIn(cup int) bool {
	_, has := f.piles[cup]
	return has
}

// filmFall takes the frames of the fall after a sowing, if an extra fills a hole or a stray an empty slot. m is its last beat.
func (c *camera) filmFall(now automaton.Moment, m shot) {
	p, next, marks := now.Pattern, now.Next().Pattern, c.script.marksOf(now.Pattern)
	f := fall{piles: map[int]staircase.Pile{}}
	var cups []int
	holes := 0
	for cup := 1; cup <= marks.Slots(); cup++ {
		filled := marks.Fallen(p, cup-1)
		if filled == staircase.Hole {
			holes++
		}
		if filled != staircase.Empty {
			f.piles[cup] = marks.Pile(cup, p.Cup(cup))
			cups = append(cups, cup)
		}
	}
	if len(cups) == 0 {
		return
	}
	f.event = fallInWords(holes)
	m.at, m.hand = -1, staircase.Pile{}
	m.chase = c.script.chase().Until(now.Next())
	m.cup = func(i int) staircase.Pile { return marks.Pile(i-1, next.Cup(i-1)) }
	take := func(lift float64, delay int) {
		m.fall, m.fall.lift = f, lift
		c.add(m, delay)
	}
	if slices.ContainsFunc(cups, c.sees) {
		take(1, hoverDelay)
		take(0.5, fallDelay)
	}
	m.count = marks.Count(next)
	take(0, landDelay)
}

// fallInWords names a fall that fills that many holes.
func fallInWords(holes int) string {
	switch holes {
	case 0:
		return "a stray falls into an empty slot"
	case 1:
		return "an extra falls into a hole"
	}
	return words.Count(holes, "extra") + " fall into holes"
}

// cupsToSeeFalls returns how many cups in view show the whole staircase, with room to march. It is 0 if
// the film has no falls, or if the cups would be too narrow.
func (s script) cupsToSeeFalls() int {
	const toMarch, most = 10, 64
	if cups := s.marksOf(s.First.Pattern).Slots() + toMarch; s.showsSettling() && cups <= most {
		return cups
	}
	return 0
}

// keyLine returns the baseline of the words under the row, and under the lanes of a chase.
func (s *stage) keyLine() float64 {
	if s.hasLanes {
		return extraLane + 36
	}
	return lineHeight + 18
}

// makeRoomToSettle adds the line of the key. It stacks each pile in one column if the pebbles stay large enough.
func (s *stage) makeRoomToSettle(full int) {
	const smallest = 3.5
	s.settles = true
	s.size.Y = s.keyLine() + 14
	if column := look.Column(full, pileHeight, min(0.47*s.pitch-3.8, largestPebble)); column.Radius >= smallest {
		s.Pile = column
	}
}

// drawStaircase draws the outline over the cups in view.
func (s *stage) drawStaircase(b brush, m shot) {
	columns := 1
	for columns < len(s.Places) && s.Places[columns].Y == s.Places[0].Y {
		columns++
	}
	topOf := func(cup int) float64 {
		pile := m.cup(cup)
		return floorLine - 2 - float64(min(pile.Plain+pile.Holes, len(s.Places)))/float64(columns)*s.Rise()
	}
	for place := int(m.left) - 1; place <= int(m.left)+s.cups; place++ {
		cup, left := place-m.rear, (float64(place)-m.left)*s.pitch
		top, before := topOf(cup), topOf(cup-1)
		if top < floorLine-2 {
			b.rule(look.Point{X: left, Y: top}, look.Point{X: left + s.pitch, Y: top}, stairPaint)
		}
		if top != before {
			b.rule(look.Point{X: left, Y: before}, look.Point{X: left, Y: top}, stairPaint)
		}
	}
}

// drawFall draws a cup whose extra and strays are on their way down, or have just landed.
func (s *stage) drawFall(b brush, m shot, cup int, at look.Point) {
	before := m.fall.piles[cup]
	if before.Plain >= len(s.Places) {
		return
	}
	x, y := at.X+s.Places[before.Plain].X, at.Y+s.Places[before.Plain].Y
	if m.fall.lift == 0 {
		burst := strayPaint
		if before.HasExtra {
			burst = holePaint
		}
		b.rays(x, y, s.Radius, burst)
		s.drawPile(b, m.cup(cup), false, at)
		return
	}
	s.drawPile(b, staircase.Pile{Plain: before.Plain}, false, at)
	if before.HasExtra {
		b.pebble(x, y, s.Radius, holePaint)
	}
	for height := before.Plain; height < min(before.Height(), len(s.Places)); height++ {
		place := s.Places[height]
		b.pebble(at.X+place.X, at.Y+place.Y-m.fall.lift*s.Rise(), s.Radius, paintOf(before.At(height)))
	}
}

// drawKey counts the marks at the left, and names a fall at the right.
func (s *stage) drawKey(b brush, m shot) {
	const radius, gap = 7, 18
	x, keyLine := 14.0, s.keyLine()
	add := func(p paint, count int, noun string) {
		if count == 0 {
			return
		}
		label := words.GroupedCount(count, noun)
		b.pebble(x+radius, keyLine-6, radius, p)
		x += 2*radius + 6
		b.write(s.text, x, keyLine, 0, inkPaint, label)
		x += b.widthOf(s.text, label) + gap
	}
	add(holePaint, m.count.Holes, "hole")
	add(extraPaint, m.count.Extras, "extra")
	add(strayPaint, m.count.Strays, "stray")
	switch {
	case m.fall.event != "":
		b.write(s.text, s.size.X-14, keyLine, 1, holePaint, m.fall.event)
	case m.count.IsSettled():
		b.write(s.text, s.size.X-14, keyLine, 1, inkPaint, "settled: no hole and no stray is left")
	}
}
