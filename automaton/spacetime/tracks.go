package spacetime

import (
	"cmp"
	"math"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
)

// Tracks shows a run on the plain line in the frame that turns with the necklace. Let L be the layer of the extras.
// At step t, a hole or pebble of layer j in cup i stands at this fraction of the picture's width:
//
//	((i + d)/j + t/L) mod 1
//
// Here d is ½ for an extra, whose stripe is a slot wide. It is 0 for a hole and 1 for a stray, so that a hole ends
// just inside the stripe of the extra that fills it, and a stray just inside the slot that it falls into.
// A sowing takes i down by one, so the fraction changes by 1/L − 1/j a step. Extras stand still, holes
// run to the left and strays to the right, each along a straight line.
//
// A row is a long exposure over its steps: each track leaves ink along all of its way. So a fast track is
// faint, and tracks that are too dense to be told apart add up to a shade. Two things keep the work for a row
// near the staircase's width, whatever the pebbles. Layers far from L are taken in bundles. And all strays
// past twice the staircase's width are one track, for they stand at nearly one place and have nearly one speed.
type Tracks struct {
	Marks   staircase.Marks // which must have a staircase
	Columns int
}

// Ink is what covers one column of a row. A single slow track leaves 1, and several leave more.
type Ink struct{ Extra, Hole, Stray float32 }

// An Exposure is the time that a row shows, in steps after its moment. It may be a part of one step.
type Exposure struct{ Delay, Length float64 }

// CupsNeeded returns how many of a pattern's first cups [Tracks.Row] looks at.
func (t Tracks) CupsNeeded() int { return 2 * t.Marks.Slots() }

// Place returns where the thing of a layer in a cup stands at a step, as a fraction of the width.
func (t Tracks) Place(step int64, cup, layer int) float64 {
	slots := int64(t.Marks.Slots())
	place := math.Mod(shareOfLayer(cup, layer, int(slots))+float64(step%slots)/float64(slots), 1)
	if place == 0 && int64(layer) < slots { // a hole on the join runs left, from the right edge
		return 1
	}
	return place
}

// shareOfLayer returns (i + d)/j.
func shareOfLayer(cup, layer, slots int) float64 {
	d := (1 + float64(cmp.Compare(layer, slots))) / 2
	return (float64(cup) + d) / float64(layer)
}

// Row returns the ink of each column.
func (t Tracks) Row(m automaton.Moment, e Exposure) []Ink {
	slots, width := t.Marks.Slots(), float64(t.Columns)
	slotWidth := width / float64(slots)
	pen := trackPen{
		Exposure: e, slots: slots, width: width,
		turn:      float64(m.Step%int64(slots)) * slotWidth,
		thickness: max(min(slotWidth/3, width/160), 1),
	}
	extras, holes, strays := newStrip(t.Columns), newStrip(t.Columns), newStrip(t.Columns)
	farStrays := t.Marks.Count(m.Pattern).Strays
	for cup := range t.CupsNeeded() {
		pile := t.Marks.Pile(cup, m.Pattern.Cup(cup))
		if pile.HasExtra {
			pen.drawExtra(extras, cup)
		}
		pen.drawLayers(holes, cup, slots-1, -1, pile.Holes)
		pen.drawLayers(strays, cup, max(slots, cup)+1, +1, pile.Strays)
		farStrays -= pile.Strays
	}
	if farStrays > 0 {
		pen.drawBundle(strays, 0, 0, slotWidth, 1)
	}
	row := make([]Ink, t.Columns)
	for column := range row {
		row[column] = Ink{extras.next(), holes.next(), strays.next()}
	}
	return row
}

// A trackPen draws one row. Its lengths are in columns.
type trackPen struct {
	Exposure
	slots                  int
	width, turn, thickness float64
}

// drawExtra fills a slot. Where slots are wide, a gap parts it from the next, so that they can be counted.
func (p trackPen) drawExtra(s *strip, cup int) {
	const leastForGap = 8
	slotWidth, gap := p.width/float64(p.slots), 0.0
	if slotWidth >= leastForGap {
		gap = max(slotWidth/25, 1)
	}
	s.add(p.turn+float64(cup)*slotWidth+gap/2, slotWidth-gap, 1)
}

// drawLayers draws that many things of a cup, from the layer nearest to the extras' outwards in a direction.
func (p trackPen) drawLayers(s *strip, cup, layer, direction, things int) {
	const layersPerBundle = 8 // of the distance from the extras' layer
	place := func(layer int) float64 { return shareOfLayer(cup, layer, p.slots) * p.width }
	for things > 0 {
		distance := (layer - p.slots) * direction
		bundled := min(max(distance/layersPerBundle, 1), things)
		last := layer + (bundled-1)*direction
		speed := p.width/float64(p.slots) - 2*p.width/float64(layer+last)
		p.drawBundle(s, place(max(layer, last)), place(min(layer, last)), speed, bundled)
		layer, things = last+direction, things-bundled
	}
}

// drawBundle draws tracks that stand between two places, and have one speed in columns a step. A
// track that runs flat gets some more ink, as a line of even thickness would have.
func (p trackPen) drawBundle(s *strip, left, right, speed float64, tracks int) {
	const mostMoreInk = 4
	begin, end := speed*p.Delay, speed*(p.Delay+p.Length)
	way := math.Abs(end - begin)
	covered := right - left + p.thickness + way
	ink := float64(tracks) * min(p.thickness+way, mostMoreInk*p.thickness)
	s.add(p.turn+left+min(begin, end)-p.thickness/2, covered, ink/covered)
}

// A strip is a row of columns whose ends are joined. It keeps the change of ink from each column to the
// next, so that a stroke of any length costs the same.
type strip struct {
	changes []float64
	ink     float64 // before the first column that has not been read
}

func newStrip(columns int) *strip { return &strip{changes: make([]float64, columns+1)} }

// add puts that much ink on each column of a stroke, and a share of it on the columns at its ends.
func (s *strip) add(from, length, ink float64) {
	s.change(from, ink)
	s.change(from+length, -ink)
}

func (s *strip) change(at, by float64) {
	columns := float64(len(s.changes) - 1)
	laps := math.Floor(at / columns)
	column, share := math.Modf(at - laps*columns)
	s.ink -= by * laps
	s.changes[int(column)] += by * (1 - share)
	s.changes[min(int(column)+1, len(s.changes)-1)] += by * share
}

// next reads the columns from left to right.
func (s *strip) next() float32 {
	const rounding = 1e-6
	s.ink += s.changes[0]
	s.changes = s.changes[1:]
	if s.ink < rounding {
		return 0
	}
	return float32(s.ink)
}
