package passes

import (
	"errors"
	"iter"
	"slices"
)

// FurthestPlace is the last cup that a line may reach. It leaves room for sums in 64 bits.
const FurthestPlace int64 = 1<<62 - 1

// ErrTooFar is the error for a pass at which a group would lie beyond [FurthestPlace].
var ErrTooFar = errors.New("a group would pass the furthest place")

// A Line is a row at some pass. Passes and places are counted from the row that it began with.
type Line struct {
	kinds *catalogue
	meter Meter
	now   int64
	work  int64

	pieces []piece // as they were when the round began
	zones  []zone  // those of the pieces that are awake by now
	awake  []cup   // the cups of one zone after another

	round, review milestone // when the last of each began
	calm, trial   int64     // the work at the last jump, and at the last trials of any kind
	nextTouch     int64     // no two sleepers touch before this pass
	fastest       int64     // no sleeper moves more cups a pass

	sownPass, sownPlace int64 // the last pass that was not jumped over, and the rear of what it sowed

	// These buffers are only kept to be used again.
	spareCups, woken []cup
}

type milestone struct{ pass, work int64 }

// A piece is the cups between two cuts. It is asleep if its Kind is not nil.
type piece struct {
	Group
	cups      []cup    // of a piece that is awake, and only between two rounds
	cut       cutMarks // of the cut behind it
	touchedAt int64    // the sleeper behind does not touch it before this pass
}

func (p *piece) isAsleep() bool { return p.Kind != nil }

// A zone is pieces side by side that are awake.
type zone struct {
	from, to int // in Line.pieces
	end      int // in Line.awake
}

// NewLine returns a line that begins with a row, whose first cup is full.
func NewLine(hand Hand, row []int32) *Line {
	l := &Line{kinds: newCatalogue(hand)}
	l.restart(appendFull(nil, row))
	return l
}

// restart begins anew with other cups, which it takes over. The kinds stay known.
func (l *Line) restart(cups []cup) {
	l.now, l.work, l.calm, l.trial = 0, 0, 0, 0
	l.round, l.review = milestone{}, milestone{}
	l.sownPass, l.sownPlace = 0, 0
	l.pieces, l.awake = l.pieces[:0], cups
	mark(cups, heldThisRound|heldSinceReview)
	for part := range slices.Chunk(cups, stretchCups) {
		l.pieces = append(l.pieces, piece{Group: l.kinds.stretchOf(part, 0), cups: part, cut: part[0].cut})
	}
	l.formZones()
}

// Clone returns a line that goes on by itself. The two share their kinds, so one goroutine must use both.
func (l *Line) Clone() *Line {
	clone := *l
	clone.pieces, clone.zones, clone.awake = slices.Clone(l.pieces), slices.Clone(l.zones), slices.Clone(l.awake)
	clone.spareCups, clone.woken = nil, nil
	return &clone
}

// Now returns the pass that l has reached.
func (l *Line) Now() int64 { return l.now }

// LastCollision returns the last pass at which cups had to be sown one by one, and the place of the first of those.
func (l *Line) LastCollision() (pass, place int64) { return l.sownPass, l.sownPlace }

func (l *Line) spend(work int) error {
	l.work += int64(work)
	return l.meter(work, l.now)
}

func (l *Line) hasSettled() bool { return len(l.zones) == 0 && l.nextTouch == never }

// Advance goes on to the last pass. It stops short if it has not settled when its work, from its beginning, has passed a limit.
// After an error, l is at some pass on the way.
func (l *Line) Advance(last, mostWork int64, meter Meter) (err error) {
	l.meter = meter
	for err == nil && l.now < last && (l.work <= mostWork || l.hasSettled()) {
		err = l.goOn(last)
	}
	return err
}

// goOn does the next thing that is due: to begin a round, to make a pass, or to jump, though not beyond the last pass.
func (l *Line) goOn(last int64) error {
	switch {
	case l.roundIsOver():
		return l.nextRound()
	case len(l.zones) > 0:
		return l.pass()
	}
	passes := min(last, l.nextTouch) - l.now
	if passes > (FurthestPlace-l.Front())/l.fastest {
		return ErrTooFar
	}
	l.now, l.calm = l.now+passes, l.work
	return nil
}

// pass sows the zones, and each sleeper that touches one. That sleeper is then part of the zone.
func (l *Line) pass() error {
	s := sowing{hand: l.kinds.hand, sown: slices.Grow(l.spareCups[:0], len(l.awake))}
	sown := l.zones[:0] // zones only join, so this overwrites none that is still to come
	var last zone       // the last of those
	begin := 0
	for i, z := range l.zones {
		cups := l.awake[begin:z.end]
		begin = z.end
		if z.from > last.to && l.pieces[z.from-1].reachAt(l.now) >= cups[0].place {
			z.from--
			s.through(l.wake(z.from))
		}
		s.through(cups)
		isLast, nextZone := i+1 == len(l.zones), len(l.pieces)
		if !isLast {
			nextZone = l.zones[i+1].from
		}
		for ; z.to < nextZone && s.reach() >= l.pieces[z.to].rearAt(l.now); z.to++ {
			s.through(l.wake(z.to))
		}
		if z.to < nextZone || isLast { // otherwise the hand goes on into the next zone
			s.dropTheRest()
		}
		if i > 0 && z.from == last.to {
			z.from, sown = last.from, sown[:len(sown)-1]
		}
		z.end = len(s.sown)
		sown, last = append(sown, z), z
	}
	l.zones = sown
	l.awake, l.spareCups = s.sown, l.awake
	l.now++
	l.sownPass, l.sownPlace = l.now, l.awake[0].place
	return l.spend(workPerCup*len(l.awake) + workPerZone*len(l.zones))
}

// wake returns the cups of a sleeper. They last until the next call.
func (l *Line) wake(i int) []cup {
	l.woken = l.pieces[i].appendCups(l.woken[:0], l.now)
	l.woken[0].cut = l.pieces[i].cut | heldThisRound
	return l.woken
}

// cups yields the full cups from the rear to the front, some at a time. Each slice lasts until the next.
func (l *Line) cups() iter.Seq[[]cup] {
	return func(yield func([]cup) bool) {
		zones, begin := l.zones, 0
		for i := 0; i < len(l.pieces); {
			var cups []cup
			if len(zones) > 0 && zones[0].from == i {
				cups = l.awake[begin:zones[0].end]
				i, begin, zones = zones[0].to, zones[0].end, zones[1:]
			} else {
				cups = l.wake(i)
				i++
			}
			if !yield(cups) {
				return
			}
		}
	}
}

// FullCups yields the place of each, and its pebbles.
func (l *Line) FullCups() iter.Seq2[int64, int32] {
	return func(yield func(int64, int32) bool) {
		for cups := range l.cups() {
			for _, c := range cups {
				if !yield(c.place, c.held) {
					return
				}
			}
		}
	}
}

// Rear returns the place of the first full cup.
func (l *Line) Rear() int64 {
	if len(l.zones) > 0 && l.zones[0].from == 0 {
		return l.awake[0].place
	}
	return l.pieces[0].rearAt(l.now)
}

// Front returns the place of the last full cup.
func (l *Line) Front() int64 {
	if len(l.zones) > 0 && l.zones[len(l.zones)-1].to == len(l.pieces) {
		return l.awake[len(l.awake)-1].place
	}
	return l.pieces[len(l.pieces)-1].frontAt(l.now)
}

// Row lays out the line from its rear, up to so many cups.
func (l *Line) Row(mostCups int) []int32 {
	rear := l.Rear()
	row := make([]int32, min(int64(mostCups), l.Front()-rear+1))
	for cups := range l.cups() {
		if cups[0].place-rear >= int64(len(row)) {
			break
		}
		layOut(row, rear, cups)
	}
	return row
}
