// Package passes follows a row under a typed rule, and proves what becomes of it.
//
// # Cuts and groups
//
// A pass has a cut behind a full cup if the hand comes to that cup empty. While the cuts at its two ends hold,
// a piece of the row moves just as it would alone. The groups are the pieces between the cuts that hold for ever.
// A group that comes back to its own shape is of some kind, with a period and a shift. The row has settled
// once it is all such groups, and no two of them will ever touch.
//
// # Sleeping pieces
//
// Only the full cups are kept, for gaps grow without end. A piece whose shape is that of a known kind is asleep:
// it is not sown, for a table gives its rear and the reach of its hand at any pass. The other pieces are awake.
// Each pass sows those, and wakes a sleeping neighbour that touches one of them.
// A cup that lies still is a group, and there may be millions. So a long run of them sleeps in stretches,
// each of which is one piece with a kind of its own.
//
// Two sleepers cannot touch before a pass that follows from their gap and their speeds: see [firstTouch].
// So if nothing is awake, the line jumps to the earliest such pass. If there is none, the row has settled. That is
// the proof, and it does not depend on how the pieces were chosen. All that follows is only to make sure that they are found.
//
// # Rounds and reviews
//
// Passes are made in rounds. After each round, what is awake is divided at the cuts that held all through it.
// The pieces are looked up among the known kinds, and sleepers that may touch in the next round are woken.
//
// New kinds are learnt in reviews, which come whenever the work or the passes have doubled. A review
// sows pieces alone, on trial, to see whether they come back. It tries each piece that is awake. It also tries each
// block between the cuts that have held since the last review, for a group may be several pieces that touch only now and then.
// The trials cost half the work since the last review. So in time they are long enough for any period, and the blocks are the groups.
//
// A late crash would wait long for a review, and each new kind would double the work. So the pieces that are awake
// are also tried whenever the work since the last jump has doubled.
//
// # The transient
//
// The proof comes some passes after the row has settled. Run the groups backwards from there, each on its cycle, to the
// last pass at which two would touch. After that pass, a row that once agrees with them does so for ever.
// So the first pass at which it agrees can be found by halving, from a copy of the line that was kept on the way.
package passes

import (
	"cmp"
	"slices"
)

// A Hand is two sets of counts, with bit k for k pebbles. The highest bit stands for all greater counts too.
type Hand struct {
	Scoops uint16 // the cups that it scoops when it is empty
	Takes  uint16 // the cups that it takes along when it holds pebbles
}

func has(counts uint16, held int32) bool {
	const highestBit = 15
	return counts>>min(uint32(held), highestBit)&1 == 1
}

// A Meter is told of the work that was just done, and of the pass that has been reached. Its error ends the work.
type Meter func(work int, pass int64) error

// Work is counted in the time that a pass takes over one cup of a plain row, with its gaps.
const (
	workPerCup    = 3  // to sow a full cup
	workPerZone   = 8  // to look at the sleepers on both sides of a zone
	workPerPiece  = 4  // to carry a piece over into the next round
	workPerLookUp = 40 // to look a shape up, and work out when it may touch its neighbours
)

// A cup is a full cup.
type cup struct {
	place int64
	held  int32
	cut   cutMarks
}

// cutMarks say for how long the cut behind a cup has held. A pass hands them on to the next cup that has the same pebbles behind it.
type cutMarks uint8

const (
	heldThisRound cutMarks = 1 << iota
	heldSinceReview
)

func mark(cups []cup, marks cutMarks) {
	for i := range cups {
		cups[i].cut |= marks
	}
}

// appendFull appends the full cups of a row.
func appendFull(cups []cup, row []int32) []cup {
	for place, held := range row {
		if held > 0 {
			cups = append(cups, cup{place: int64(place), held: held})
		}
	}
	return cups
}

// appendMoved appends cups that are moved on by a distance, without their marks.
func appendMoved(to, cups []cup, distance int64) []cup {
	to = slices.Grow(to, len(cups))
	for _, c := range cups {
		to = append(to, cup{place: c.place + distance, held: c.held})
	}
	return to
}

// compareRows compares two rows of as many pebbles in lexicographic order, as they are read from two places.
func compareRows(a []cup, aFrom int64, b []cup, bFrom int64) int {
	return slices.CompareFunc(a, b, func(x, y cup) int {
		if x.place-aFrom != y.place-bFrom {
			return cmp.Compare(y.place-bFrom, x.place-aFrom) // the other row has an empty cup here
		}
		return cmp.Compare(x.held, y.held)
	})
}

// compareShapes is compareRows for rows that are each read from their own rear.
func compareShapes(a, b []cup) int { return compareRows(a, a[0].place, b, b[0].place) }

// A sowing is a pass that is under way.
type sowing struct {
	hand    Hand
	sown    []cup    // the full cups behind the hand
	at      int64    // the next cup that the hand comes to
	carried int32    // the pebbles in the hand
	cut     cutMarks // those of the cup that was scooped, until the first pebble is dropped
}

// through takes the hand through more cups, up to the last of them.
func (s *sowing) through(cups []cup) {
	sown, at, carried, cut := s.sown, s.at, s.carried, s.cut
	for _, c := range cups {
		for ; carried > 0 && at < c.place; at++ {
			sown = append(sown, cup{at, 1, cut})
			carried, cut = carried-1, 0
		}
		switch {
		case carried == 0 && has(s.hand.Scoops, c.held):
			carried, cut = c.held, c.cut
		case carried == 0:
			sown = append(sown, c)
		case has(s.hand.Takes, c.held):
			carried += c.held
		default:
			sown = append(sown, cup{c.place, c.held + 1, cut})
			carried, cut = carried-1, 0
		}
		at = c.place + 1
	}
	s.sown, s.at, s.carried, s.cut = sown, at, carried, cut
}

// reach returns the cup where the hand would end, if all cups ahead were empty.
func (s *sowing) reach() int64 { return s.at + int64(s.carried) - 1 }

// dropTheRest empties the hand into empty cups.
func (s *sowing) dropTheRest() {
	s.sown = slices.Grow(s.sown, int(s.carried))
	for ; s.carried > 0; s.carried-- {
		s.sown = append(s.sown, cup{s.at, 1, s.cut})
		s.at, s.cut = s.at+1, 0
	}
}

// A loneRow is cups that are sown with nothing else on the line.
type loneRow struct{ cups, spare []cup }

func (r *loneRow) set(cups []cup) { r.cups = appendMoved(r.cups[:0], cups, 0) }

func (r *loneRow) pass(hand Hand) {
	s := sowing{hand: hand, sown: slices.Grow(r.spare[:0], len(r.cups))}
	s.through(r.cups)
	s.dropTheRest()
	r.cups, r.spare = s.sown, r.cups
}

// layOut writes those cups into a row that lie within it. The row begins at the place rear.
func layOut(row []int32, rear int64, cups []cup) {
	for _, c := range cups {
		if c.place-rear >= int64(len(row)) {
			return
		}
		row[c.place-rear] = c.held
	}
}

func rowOf(cups []cup) []int32 {
	row := make([]int32, cups[len(cups)-1].place-cups[0].place+1)
	layOut(row, cups[0].place, cups)
	return row
}
