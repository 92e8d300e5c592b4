package passes

import (
	"errors"
)

// lastPass is where every search gives up. Only jumps get so far.
const lastPass = 1_000_000_000_000_000

// A Search follows rows until they have settled, one after another. The kinds that it learns serve for the later ones.
type Search struct {
	line        Line
	appendStart func([]cup) []cup // makes the cups of the row, so that no copy of them is kept
	copies      []*Line           // of the line on its way, latest last
}

// NewSearch returns a search under a hand.
func NewSearch(hand Hand, meter Meter) *Search {
	return &Search{line: Line{kinds: newCatalogue(hand), meter: meter}}
}

// Settle reports whether a row is proved to settle within so much work. Its first cup must be full.
// If so, [Search.Groups] and [Search.Transient] tell how.
func (s *Search) Settle(row []int32, mostWork int64) (bool, error) {
	s.appendStart = func(cups []cup) []cup { return appendFull(cups, row) }
	return s.settle(mostWork)
}

func (s *Search) settle(mostWork int64) (bool, error) {
	const keptCopies = 2
	l := &s.line
	l.restart(s.appendStart(l.awake[:0]))
	s.copies = s.copies[:0]
	nextCopy := int64(1<<16 + leastRound*workPerCup*len(l.awake)) // before that, to begin again is cheap
	for !l.hasSettled() {
		if l.work > mostWork || l.now >= lastPass {
			return false, nil
		}
		if l.work >= nextCopy && len(l.pieces)+len(l.awake) < manyCups {
			s.copies = append(s.copies[max(len(s.copies)+1-keptCopies, 0):], l.Clone())
			nextCopy = l.work + l.work/4
		}
		if err := l.goOn(lastPass); errors.Is(err, ErrTooFar) {
			return false, nil
		} else if err != nil {
			return false, err
		}
	}
	return true, nil
}

// Reached returns the pass at which the last search has ended: with its proof, which the transient is not past, or by giving up.
func (s *Search) Reached() int64 { return s.line.now }

// CatalogueSize returns how many cups and edges are kept of the kinds that s has learnt.
func (s *Search) CatalogueSize() int64 { return s.line.kinds.size }

// Groups returns the groups that the row has settled into, rear first. Those that lie still may come in stretches: see [Kind.StillCups].
func (s *Search) Groups() []Group {
	groups := make([]Group, len(s.line.pieces))
	for i, p := range s.line.pieces {
		groups[i] = p.Group
	}
	return groups
}

// Transient returns the pass at which the row has settled.
func (s *Search) Transient() (int64, error) {
	groups := s.Groups()
	least, most := int64(0), s.line.now // the transient is one of these, or lies between
	for i := 1; i < len(groups); i++ {
		least = apartSince(groups[i-1], groups[i], most, least)
	}
	hasSettled := func(l *Line) bool { return l.now >= least && l.agreesWith(groups) }

	unsettled := &Line{kinds: s.line.kinds, meter: s.line.meter}
	unsettled.restart(s.appendStart(nil))
	if hasSettled(unsettled) {
		return 0, nil
	}
	for _, earlier := range s.copies {
		if !hasSettled(earlier) {
			unsettled = earlier
		}
	}
	for next := max(least, unsettled.now+1); next < most; next = (unsettled.now + most + 1) / 2 {
		probe := unsettled.Clone()
		if err := probe.Advance(next, never, probe.meter); err != nil {
			return 0, err
		}
		if hasSettled(probe) {
			most = next
		} else {
			unsettled = probe
		}
		if most == least {
			break
		}
	}
	return most, nil
}

// agreesWith reports whether l has just the cups that some groups have at its pass.
func (l *Line) agreesWith(groups []Group) bool {
	var buffer, wanted []cup
	for cups := range l.cups() {
		for _, c := range cups {
			if len(wanted) == 0 {
				buffer = groups[0].appendCups(buffer[:0], l.now)
				wanted, groups = buffer, groups[1:]
			}
			if c.place != wanted[0].place || c.held != wanted[0].held {
				return false
			}
			wanted = wanted[1:]
		}
	}
	return true
}
