package viewer

import (
	"context"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/stage"
)

// measure works out what the picture has to make room for.
func (r *run) measure() error {
	p := r.origin.Pattern
	switch {
	case p.Board().HasLaw():
		return r.measureByLaw()
	case p.Board().StepIsAPass():
		return r.measurePasses()
	}
	// A cup is scooped with about twice the mean, and in time any cup may hold nearly all.
	r.room = stage.Scene{Usual: 2*p.Pebbles()/p.Len() + 2, Fullest: p.Pebbles(), SettledCups: p.Len()}
	return nil
}

func (r *run) measureByLaw() error {
	p := r.origin.Pattern
	first, err := automaton.FirstCycle(p.Board(), p.Pebbles())
	if err != nil {
		return err
	}
	settled := first.Pattern()
	r.room = stage.Scene{Usual: settled.Cup(0) + 1, Fullest: max(p.Fullest(), settled.Cup(0)) + 1, SettledCups: settled.Len() + 1}
	return nil
}

// measurePasses looks at the first few, for no law tells how full the cups will be.
func (r *run) measurePasses() error {
	const mostUsual = 8 // fuller cups are rare
	p := r.origin.Pattern
	unsearched, err := p.OrbitWithin(context.Background(), 0, nil)
	if err != nil {
		return err
	}
	r.groups = unsearched.FinalGroups
	if p.Board().Motion() == automaton.BoxBallPasses {
		r.room = stage.Scene{Usual: 1, Fullest: 1, SettledCups: p.Len() + r.groups.Fastest()}
		return nil
	}
	r.room = stage.Scene{Fullest: p.Fullest(), SettledCups: p.Span()}
	for range min(instantWork/int(max(r.stepCost, int64(p.Span()))), 4*mostRecent) {
		p = p.Step()
		r.room.Fullest = max(r.room.Fullest, p.Fullest())
	}
	r.room.Usual = min(r.room.Fullest, mostUsual)
	return nil
}

// usualBeats returns about those of a step, over the whole run.
func (r *run) usualBeats() int {
	if p := r.origin.Pattern; p.Board().StepIsAPass() {
		return p.Beats()
	}
	return r.room.Usual
}

// stepsOfInterest returns about how many steps it takes to see what a pattern does. Plain sowing
// settles in about as many as it has pebbles. Passes go on drawing, and are best seen a few times over.
func (r *run) stepsOfInterest() int {
	p := r.origin.Pattern
	const fewPebbles = 40 // whose every move can be followed
	switch {
	case !p.Board().StepIsAPass():
		return p.Pebbles()
	case hasCollisions(p.Board()):
		return int(r.stepsOfCollisions())
	case p.Pebbles() <= fewPebbles:
		return 1
	}
	return 3 * p.Pebbles()
}

// isShortChase reports whether holes or strays would be gone too soon to be watched at the usual speed.
func (r *run) isShortChase() bool {
	const mostPebbles = 15
	return r.origin.Pattern.Pebbles() <= mostPebbles && r.marks.HasStaircase() && !r.marks.Count(r.origin.Pattern).IsSettled()
}
