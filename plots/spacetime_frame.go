package plots

import (
	"context"
	"errors"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
)

// A frame is the part of the ground that a picture shows. It may move at a steady speed.
type frame struct {
	speed automaton.Speed // the zero Speed if it stands still
	left  int64           // the place of the first column at the first step
}

func (f frame) moves() bool { return f.speed.Cups > 0 }

// leftAfter returns the place of the first column after so many steps.
func (f frame) leftAfter(steps int64) int64 {
	if !f.moves() {
		return f.left
	}
	return f.left + steps/f.speed.Passes*f.speed.Cups + steps%f.speed.Passes*f.speed.Cups/f.speed.Passes
}

// speedOfFrame keeps the tracks of a typed rule steep. Most groups move one cup a pass, and so does the
// frame, unless all of them are faster or lie still. A run that is short enough for tiles stays on the ground.
func speedOfFrame(r TracedRun) automaton.Speed {
	oneCup := automaton.Speed{Cups: 1, Passes: 1}
	groups := r.Orbit.FinalGroups
	switch {
	case r.Start.Board().Motion() != automaton.TypedPasses || r.Steps < mostStepsInTiles:
		return automaton.Speed{}
	case groups == nil || r.Quiz:
		return oneCup
	case groups[len(groups)-1].Shift == 0:
		return automaton.Speed{}
	case groups[0].Speed().Compare(oneCup) > 0 && r.restOfTransient() < r.Steps/2:
		return groups[0].Speed()
	}
	return oneCup
}

// frameOf returns a frame that has room on its left for all that moves, at the steps that are shown.
// Pebbles that lie still behind the rest soon run out of a moving frame.
func frameOf(ctx context.Context, r TracedRun, steps []int64) (frame, error) {
	if r.Start.Board().IsRing() {
		return frame{}, nil
	}
	f := frame{speedOfFrame(r), r.Sower.Front(1).Rear}
	if !f.moves() {
		return f, nil
	}
	sower := automaton.NewSower(r.Start)
	sower.MaxSteps = r.MaxSteps
	reader := spacetime.NewReader(sower)
	roomForStill := r.Steps / 8
	for _, step := range steps {
		m, err := reader.Read(ctx, r.From+step, automaton.MaxCups)
		if isTooFar(err) { // the picture ends here, or fails
			break
		}
		if err != nil {
			return f, err
		}
		kept := m.Rear + max(int64(m.Pattern.FirstScooped())-roomForStill, 0)
		f.left += min(kept-f.leftAfter(step), 0)
	}
	return f, nil
}

func isTooFar(err error) bool {
	return errors.Is(err, automaton.ErrOutOfReach) || errors.Is(err, automaton.ErrTooLong)
}
