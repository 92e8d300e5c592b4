package timeline

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A Pace is a speed in pebbles, or past the fastest of those, in whole steps. The zero Pace
// stands for the one that suits the pattern.
type Pace struct {
	Pebbles ui.Speed
	Steps   int64 // a second; 0 while pebbles are dropped
}

const (
	fastestPebbles = 128 // a second; the key for faster then goes on to whole steps
	// FastestSteps is the most that a pace makes in a second.
	FastestSteps = 1 << 20
	mostBeats    = 32 // a second, when each is one or more steps
)

// PaceOf returns the pace of that many pebbles a second, or for 0 the usual one.
func PaceOf(pebbles float64) Pace { return Pace{Pebbles: ui.SpeedOf(pebbles)} }

// changed doubles or halves the pebbles, and takes whole steps in fours.
func (p Pace) changed(by, usualHand int) Pace {
	switch {
	case by > 0 && p.Steps > 0:
		p.Steps = min(4*p.Steps, FastestSteps)
	case by > 0 && p.Pebbles >= fastestPebbles:
		p.Steps = p.slowestSteps(usualHand)
	case by > 0:
		p.Pebbles *= 2
	case p.Steps > p.slowestSteps(usualHand):
		p.Steps /= 4
	case p.Steps > 0:
		p.Steps = 0
	default:
		p.Pebbles = max(p.Pebbles/2, ui.MinSpeed)
	}
	return p
}

// slowestSteps returns the first pace in whole steps that is faster than the pebbles of p.
func (p Pace) slowestSteps(usualHand int) int64 {
	steps := int64(4)
	for steps < FastestSteps && float64(steps)*float64(usualHand) <= float64(p.Pebbles) {
		steps *= 4
	}
	return steps
}

func (p Pace) beats() float64 {
	if p.Steps > 0 {
		return float64(min(p.Steps, mostBeats))
	}
	return float64(p.Pebbles)
}

// StepsPerBeat is 0 while a beat is a pebble.
func (p Pace) StepsPerBeat() int64 { return (p.Steps + mostBeats - 1) / mostBeats }

// IsFollowable reports whether the eye can follow each pebble.
func (p Pace) IsFollowable() bool {
	const fastest = 20 // pebbles a second
	return p.Steps == 0 && p.Pebbles <= fastest
}

func (p Pace) inWords(step string) string {
	if p.Steps > 0 {
		return words.Grouped(p.Steps) + " " + words.Plural(step) + "/s"
	}
	return p.Pebbles.String()
}

// paceFor returns a pace at which that many steps take a minute or so.
func paceFor(steps, usualHand int) Pace {
	const longestWait = 90 // seconds
	p := Pace{Pebbles: ui.DefaultSpeed}
	for p.stepsPerSecond(usualHand)*longestWait < float64(steps) {
		p = p.changed(+1, usualHand)
	}
	return p
}

func (p Pace) stepsPerSecond(usualHand int) float64 {
	if p.Steps > 0 {
		return float64(p.Steps)
	}
	return float64(p.Pebbles) / float64(usualHand)
}

// suitedPace returns the pace for r, in the view that suits it.
func (r *Run) suitedPace() Pace {
	hand := r.usualBeats
	if SuitedView(r.Origin.Pattern) != Cups {
		hand = 1
	}
	pace := paceFor(r.stepsOfInterest(), hand)
	if r.isShortChase() {
		return pace.changed(-1, hand)
	}
	return pace
}

// stepsOfInterest returns about how many steps it takes to see what a pattern does. Plain sowing
// settles in about as many as it has pebbles. Passes go on drawing, and are best seen a few times over.
func (r *Run) stepsOfInterest() int {
	const fewPebbles = 40 // whose every move can be followed
	p := r.Origin.Pattern
	switch p.Board().Motion() {
	case automaton.TypedPasses:
		return int(r.StepsOfCollisions())
	case automaton.SweepPasses, automaton.BoxBallPasses:
		if p.Pebbles() <= fewPebbles {
			return 1
		}
		return 3 * p.Pebbles()
	default:
		return p.Pebbles()
	}
}

// StepsOfCollisions returns the passes until a period or a little after a run has settled, but no more than
// would show their tracks.
func (r *Run) StepsOfCollisions() int64 {
	const least, mostOfASmallRow, most = 30, 300, 2000
	steps := int64(min(max(2*r.Origin.Pattern.Len(), mostOfASmallRow), most))
	if r.HasFate() {
		steps = min(r.Orbit.Transient*5/4+max(min(r.Orbit.Period, steps), least), steps)
	}
	return steps
}

// isShortChase reports whether holes or strays would be gone too soon to be watched at the usual speed.
func (r *Run) isShortChase() bool {
	const mostPebbles = 15
	return r.Origin.Pattern.Pebbles() <= mostPebbles && r.Marks.HasStaircase() && !r.Marks.Count(r.Origin.Pattern).IsSettled()
}
