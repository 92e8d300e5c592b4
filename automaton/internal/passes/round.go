package passes

import (
	"iter"
	"slices"
)

// leastRound is the passes of the shortest round. Fewer would spend more on looking up than sleep can save.
const leastRound = 16

// roundIsOver lets a round go on until its passes have cost more than beginning the next one will.
func (l *Line) roundIsOver() bool {
	if l.now >= l.nextTouch {
		return true
	}
	const leastWorkPerPiece = 4 * workPerPiece
	return len(l.zones) > 0 && l.now-l.round.pass >= leastRound && l.work-l.round.work >= leastWorkPerPiece*int64(len(l.pieces))
}

// nextRound ends one round and begins another. Between the two there are only pieces, and no zones.
// It always gets as far as the new zones, so that an error leaves the line whole.
func (l *Line) nextRound() error {
	work := l.divideZones()
	var err error
	if l.reviewIsDue() {
		err = l.reviewPieces()
	} else if l.trialIsDue() {
		err = l.tryAwakePieces()
	}
	work += l.formZones()
	if err == nil {
		err = l.spend(work)
	}
	l.round = milestone{l.now, l.work}
	return err
}

// runs divides a slice before each item that begins a run.
func runs[T any](items []T, begins func(*T) bool) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		first := 0
		for i := 1; i <= len(items); i++ {
			if i < len(items) && !begins(&items[i]) {
				continue
			}
			if !yield(items[first:i]) {
				return
			}
			first = i
		}
	}
}

// divideZones makes pieces of the zones, and puts those of known kinds to sleep. It returns its work.
func (l *Line) divideZones() (work int) {
	room, begin := 0, 0
	for _, z := range l.zones {
		room += l.kinds.hand.joinStretches(l.awake[begin:z.end])
		begin = z.end
	}
	// The old pieces move up, and the new ones are written over them. A second buffer would double the memory.
	buffer := slices.Grow(l.pieces, room)[:room+len(l.pieces)]
	old := buffer[room:]
	copy(old, l.pieces)
	l.pieces = buffer[:0]
	var last zone
	for _, z := range l.zones {
		l.pieces = append(l.pieces, old[last.to:z.from]...)
		for cups := range runs(l.awake[last.end:z.end], func(c *cup) bool { return c.cut&heldThisRound != 0 }) {
			l.pieces = append(l.pieces, piece{Group: l.kinds.lookUp(cups, l.now), cups: cups, cut: cups[0].cut})
			work += workPerLookUp + workPerCup*len(cups)
		}
		if z.to < len(old) {
			old[z.to].touchedAt = l.now // it has a new neighbour
		}
		last = z
	}
	l.pieces = append(l.pieces, old[last.to:]...)
	return work
}

// formZones wakes each sleeper that the sleeper behind may touch soon, and gathers the cups of all
// that is awake. It returns its work.
func (l *Line) formZones() (work int) {
	soon := l.now + leastRound
	awake := l.spareCups[:0]
	l.zones, l.nextTouch, l.fastest = l.zones[:0], never, 1
	followsSleeper := false
	for i := range l.pieces {
		p := &l.pieces[i]
		staysAsleep := p.isAsleep()
		if staysAsleep && followsSleeper {
			if p.touchedAt < soon {
				var checking int
				p.touchedAt, checking = firstTouch(l.pieces[i-1].Group, p.Group, l.now)
				work += checking
			}
			if staysAsleep = p.touchedAt >= soon; staysAsleep {
				l.nextTouch = min(l.nextTouch, p.touchedAt)
			}
		}
		switch {
		case staysAsleep && p.Shift > l.fastest*p.Period:
			l.fastest = p.Shift/p.Period + 1
		case staysAsleep:
		case p.cups == nil:
			awake = l.addToZones(awake, i, l.wake(i))
		default:
			awake = l.addToZones(awake, i, p.cups)
		}
		p.cups, followsSleeper = nil, staysAsleep
	}
	mark(awake, heldThisRound)
	l.awake, l.spareCups = awake, l.awake
	if mostHaveFallenAsleep := len(l.spareCups) > manyCups && len(awake) < len(l.spareCups)/4; mostHaveFallenAsleep {
		l.awake, l.spareCups = slices.Clone(awake), nil
	}
	return work + workPerPiece*len(l.pieces)
}

// addToZones appends the cups of piece i to those that are awake.
func (l *Line) addToZones(awake []cup, i int, cups []cup) []cup {
	if len(l.zones) == 0 || l.zones[len(l.zones)-1].to < i {
		l.zones = append(l.zones, zone{from: i})
	}
	awake = append(awake, cups...)
	z := &l.zones[len(l.zones)-1]
	z.to, z.end = i+1, len(awake)
	return awake
}

// leastWork comes before any trials. A small row whose kinds are known has mostly settled by then.
const leastWork = 4096

func (l *Line) reviewIsDue() bool {
	return l.work-l.review.work >= leastWork && (l.work >= 2*l.review.work || l.now >= 2*l.review.pass)
}

// trialIsDue reports whether the work since the last jump has doubled since the last trials.
func (l *Line) trialIsDue() bool {
	last := max(l.trial, l.calm)
	return l.calm > 0 && l.work-last >= max(leastWork, last-l.calm)
}

// tryAwakePieces puts each to sleep that proves to be a group. The trials cost half the work since the last jump or trials.
func (l *Line) tryAwakePieces() (err error) {
	workPerTriedCup := (l.work - max(l.trial, l.calm)) / 2 / int64(max(len(l.awake), 1))
	for i := 0; i < len(l.pieces) && err == nil; i++ {
		if p := &l.pieces[i]; !p.isAsleep() {
			p.Group, err = l.kinds.learn(p.cups, l.now, workPerTriedCup*int64(len(p.cups)), l.spend)
		}
	}
	l.trial = l.work
	return err
}

// size returns about how many full cups p has.
func (p *piece) size() int {
	if p.isAsleep() {
		return len(p.shapes[0])
	}
	return len(p.cups)
}

func (l *Line) blocks() iter.Seq[[]piece] {
	return runs(l.pieces, func(p *piece) bool { return p.cut&heldSinceReview != 0 })
}

// trialWorkPerCup shares half the work since the last review among the cups that are to be tried.
func (l *Line) trialWorkPerCup() int64 {
	cups := 0
	for block := range l.blocks() {
		for i := range block {
			if len(block) > 1 {
				cups += block[i].size()
			}
			if !block[i].isAsleep() {
				cups += block[i].size()
			}
		}
	}
	return (l.work - l.review.work) / 2 / int64(max(cups, 1))
}

// reviewPieces puts each block to sleep that proves to be a group, and in the other blocks each such piece.
func (l *Line) reviewPieces() (err error) {
	workPerTriedCup := l.trialWorkPerCup()
	try := func(cups []cup) (g Group) {
		if err == nil {
			g, err = l.kinds.learn(cups, l.now, workPerTriedCup*int64(len(cups)), l.spend)
		}
		return g
	}
	reviewed := l.pieces[:0] // blocks only shrink, so this overwrites none that is still to come
	for block := range l.blocks() {
		if len(block) > 1 {
			if g := try(l.cupsOf(block)); g.Kind != nil {
				block = []piece{{Group: g}}
			}
		}
		reviewed = append(reviewed, block...)
	}
	for i := range reviewed {
		p := &reviewed[i]
		if !p.isAsleep() {
			p.Group = try(p.cups)
		}
		p.cut, p.touchedAt = heldSinceReview, l.now
		mark(p.cups, heldSinceReview)
	}
	l.pieces = reviewed
	l.review, l.trial = milestone{l.now, l.work}, l.work
	return err
}

// cupsOf returns the cups of a block. They last until a sleeper is woken.
func (l *Line) cupsOf(block []piece) []cup {
	cups := l.woken[:0]
	for _, p := range block {
		if p.cups == nil {
			cups = p.appendCups(cups, l.now)
		} else {
			cups = append(cups, p.cups...)
		}
	}
	l.woken = cups
	return cups
}
