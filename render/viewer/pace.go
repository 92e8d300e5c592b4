package viewer

import (
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A pace is a speed in pebbles, or past the fastest of those, in whole sowings.
type pace struct {
	pebbles ui.Speed
	sowings int64 // a second; 0 while pebbles are dropped
	slowest int64 // the sowings a second at which whole sowings took over from pebbles
}

const (
	fastestPebbles = 128 // a second; the key for faster then goes on to whole sowings
	fastestSowings = 1 << 20
	mostBeats      = 32 // a second, when each is one or more sowings
)

// change doubles or halves the pebbles, and takes the sowings in steps of four.
func (p *pace) change(by, usualHand int) {
	switch {
	case by > 0 && p.sowings > 0:
		p.sowings = min(4*p.sowings, fastestSowings)
	case by > 0 && p.pebbles >= fastestPebbles:
		p.sowings = 4
		for p.sowings < fastestSowings && float64(p.sowings)*float64(usualHand) <= float64(p.pebbles) {
			p.sowings *= 4
		}
		p.slowest = p.sowings
	case by > 0:
		p.pebbles *= 2
	case p.sowings > p.slowest:
		p.sowings /= 4
	case p.sowings > 0:
		p.sowings = 0
	default:
		p.pebbles = max(p.pebbles/2, MinSpeed)
	}
}

func (p pace) beats() float64 {
	if p.sowings > 0 {
		return float64(min(p.sowings, mostBeats))
	}
	return float64(p.pebbles)
}

// sowingsPerBeat is 0 while a beat is a pebble.
func (p pace) sowingsPerBeat() int64 { return (p.sowings + mostBeats - 1) / mostBeats }

// wholeStepsPerBeat is for a view that shows no pebbles.
func (p pace) wholeStepsPerBeat() int64 { return max(p.sowingsPerBeat(), 1) }

// isFollowable reports whether the eye can follow each pebble.
func (p pace) isFollowable() bool {
	const fastest = 20 // pebbles a second
	return p.sowings == 0 && p.pebbles <= fastest
}

func (p pace) inWords(step string) string {
	if p.sowings > 0 {
		return words.Grouped(p.sowings) + " " + words.Plural(step) + "/s"
	}
	return p.pebbles.String()
}

// paceFor returns a pace at which that many steps take a minute or so.
func paceFor(steps, usualHand int) pace {
	const longestWait = 90 // seconds
	p := pace{pebbles: DefaultSpeed}
	for p.sowingsPerSecond(usualHand)*longestWait < float64(steps) {
		p.change(+1, usualHand)
	}
	return p
}

func (p pace) sowingsPerSecond(usualHand int) float64 {
	if p.sowings > 0 {
		return float64(p.sowings)
	}
	return float64(p.pebbles) / float64(usualHand)
}
