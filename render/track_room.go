package render

import (
	"context"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/stage"
)

// measure works out what the picture has to make room for.
func (t *track) measure() error {
	p := t.origin.Pattern
	switch {
	case p.Board().StepIsAPass():
		return t.measurePasses()
	case p.Board().IsRelay():
		// A cup is scooped with about twice the mean, and in time any cup may hold nearly all.
		t.room = stage.Scene{Usual: 2*p.Pebbles()/p.Len() + 2, Fullest: p.Pebbles(), SettledCups: p.Len()}
		return nil
	}
	first, err := automaton.FirstCycle(p.Board(), p.Pebbles())
	if err != nil {
		return err
	}
	settled := first.Pattern()
	t.room = stage.Scene{Usual: settled.Cup(0) + 1, Fullest: max(p.Fullest(), settled.Cup(0)) + 1, SettledCups: settled.Len() + 1}
	return nil
}

// measurePasses looks at the first few, for no law tells how full the cups will be.
func (t *track) measurePasses() error {
	const mostUsual = 8 // fuller cups are rare
	p := t.origin.Pattern
	unsearched, err := p.OrbitWithin(context.Background(), 0, nil)
	if err != nil {
		return err
	}
	t.groups = unsearched.Groups
	if p.Board().GroupsPart() {
		t.room = stage.Scene{Usual: 1, Fullest: 1, SettledCups: p.Len() + slices.Max(t.groups)}
		return nil
	}
	t.room = stage.Scene{Fullest: p.Fullest(), SettledCups: p.Span()}
	for range min(instantWork/p.Span(), 4*trailLength) {
		p = p.Step()
		t.room.Fullest = max(t.room.Fullest, p.Fullest())
	}
	t.room.Usual = min(t.room.Fullest, mostUsual)
	return nil
}

// usualBeats returns about those of a step, over the whole run.
func (t *track) usualBeats() int {
	if p := t.origin.Pattern; p.Board().StepIsAPass() {
		return p.Beats()
	}
	return t.room.Usual
}

// stepsOfInterest returns about how many steps it takes to see what a pattern does. Plain sowing
// settles in about as many as it has pebbles. Passes go on drawing, and are best seen a few times over.
func (t *track) stepsOfInterest() int {
	p := t.origin.Pattern
	const fewPebbles = 40 // whose every move can be followed
	switch {
	case !p.Board().StepIsAPass():
		return p.Pebbles()
	case p.Pebbles() <= fewPebbles:
		return 1
	}
	return 3 * p.Pebbles()
}
