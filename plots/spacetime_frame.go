package plots

import (
	"context"
	"errors"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
)

// speedOfFrame keeps the tracks of a typed rule steep. Most groups move one cup a pass, and so does the
// frame, unless all of them are faster or lie still. A run that is short enough for tiles stays on the ground.
func speedOfFrame(r TracedRun) automaton.Speed {
	oneCup := automaton.Speed{Cups: 1, Passes: 1}
	groups := r.Orbit.FinalGroups
	switch {
	case r.Steps < mostStepsInTiles:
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

// extentsOf returns those of the steps that are shown. Where the picture has chosen those, it ends at the first that is too far.
func extentsOf(ctx context.Context, r TracedRun) (extents []spacetime.Extent, err error) {
	run := automaton.Moment{Pattern: r.Start}.Passer(r.MaxSteps)
	for _, step := range stepsToShow(r) {
		err := run.GoTo(ctx, r.From+step)
		if isTooFar(err) && r.choseSteps && extents != nil {
			break
		}
		if err != nil {
			return nil, err
		}
		extents = append(extents, spacetime.ExtentOf(run, r.From+step))
	}
	return extents, nil
}

// sampleGroups is [sample] for a typed rule, where it goes by the places of the groups. The frame has room on its
// left for all that moves. Pebbles that lie still behind the rest soon run out of a moving frame.
func sampleGroups(ctx context.Context, r TracedRun) (diagram, error) {
	const mostColumns = 1000 // no more than the picture has dots, or tracks would fall between those
	extents, err := extentsOf(ctx, r)
	if err != nil {
		return diagram{}, err
	}
	speed, roomForStill := speedOfFrame(r), r.Steps/8
	moving := slices.Clone(extents)
	for i := 1; i < len(moving) && speed.Cups > 0; i++ {
		moving[i].Rear = max(moving[i].Rear, moving[i].FirstScooped-roomForStill)
	}
	frame := spacetime.FrameRound(moving, speed)
	d := diagram{steps: r.Steps, cups: frame.Cups, cupsPerCell: int(frame.CupsPerCell(mostColumns)), frame: frame}
	if len(extents) < len(stepsToShow(r)) {
		d.steps = extents[len(extents)-1].Step - r.From
	}
	run := automaton.Moment{Pattern: r.Start}.Passer(r.MaxSteps)
	for _, e := range extents {
		if err := run.GoTo(ctx, e.Step); err != nil {
			return d, err
		}
		d.cells = append(d.cells, frame.Row(run, e.Step, mostColumns))
		d.losesRear = d.losesRear || e.Rear < frame.LeftAt(e.Step)
	}
	return d, nil
}

func isTooFar(err error) bool {
	return errors.Is(err, automaton.ErrOutOfReach) || errors.Is(err, automaton.ErrTooLong)
}
