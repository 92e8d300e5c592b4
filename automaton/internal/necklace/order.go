package necklace

import (
	"iter"
	"slices"
	"strings"
)

// A Direction is a way through the necklaces of one length and number of ones. Forward is
// by period, and within a period greatest first.
type Direction struct {
	shift int                         // +1 or -1, through the list of [Periods]
	first func(length, ones int) Word // where a period begins
	step  func(Word) (Word, bool)
}

// The directions.
var (
	Forward  = Direction{+1, Greatest, Word.Lesser}
	Backward = Direction{-1, least, Word.greater}
)

// Neighbour returns the necklace that follows that of w. The last is followed by the first.
func (d Direction) Neighbour(w Word) Word {
	if w.Period() <= 1 {
		return w
	}
	if next, exists := d.withinPeriod(w.GreatestRotation()); exists {
		return next
	}
	periods := Periods(len(w), w.Ones())
	at := slices.Index(periods, w.Period()) + d.shift
	wrapped := (at + len(periods)) % len(periods)
	return d.firstOfPeriod(len(w), w.Ones(), periods[wrapped])
}

// OfPeriod returns the necklaces of one period, greatest first.
func OfPeriod(length, ones, period int) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		if !slices.Contains(Periods(length, ones), period) {
			return
		}
		w := Forward.firstOfPeriod(length, ones, period)
		more := true
		for more && yield(w) {
			w, more = Forward.withinPeriod(w)
		}
	}
}

// firstOfPeriod needs a period that [Periods] lists.
func (d Direction) firstOfPeriod(length, ones, period int) Word {
	repeats := length / period
	unit, more := d.first(period, ones/repeats), true
	for more && unit.Period() != period {
		unit, more = d.step(unit)
	}
	return unit.repeated(repeats)
}

// withinPeriod returns the next necklace with the period of the necklace w.
func (d Direction) withinPeriod(w Word) (Word, bool) {
	unit, more := d.step(w[:w.Period()])
	for more && unit.Period() != len(unit) {
		unit, more = d.step(unit)
	}
	if !more {
		return "", false
	}
	return unit.repeated(len(w) / len(unit)), true
}

func (w Word) repeated(times int) Word { return Word(strings.Repeat(string(w), times)) }
