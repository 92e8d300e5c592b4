package render

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.org/owari/automaton"
)

// hurriedTrail returns how long a trail can be made anew for every frame.
func (t *track) hurriedTrail() int64 {
	return min(max(instantWork/int64(t.now().Len()+t.now().Cup(0)), 1), trailLength)
}

// trailTo returns the trail that ends at a step, or earlier at rest. If it has to be made
// anew, it gets that length. If that would take long, it fails with automaton.ErrOutOfReach.
func (t *track) trailTo(step, length int64) ([]automaton.Moment, error) {
	present := t.moment()
	upToStep := step - t.trail[0].Step + 1
	switch {
	case step <= present.Step && upToStep > min(step, length*2/3): // enough of it is left
		return slices.Clone(t.trail[:upToStep]), nil
	case step > present.Step && (step-present.Step <= length || present.Pattern.IsAtRest()):
		return extended(slices.Clone(t.trail), step)
	}
	return t.newTrail(step, length)
}

func (t *track) newTrail(step, length int64) ([]automaton.Moment, error) {
	first, err := t.momentAt(max(step+1-length, 0))
	switch {
	case err != nil:
		return nil, err
	case first.Pattern.IsAtRest() && first.Step < step: // the trail is to end there, and not to begin
		return t.newTrail(first.Step, length)
	}
	return extended([]automaton.Moment{first}, step)
}

var errParted = fmt.Errorf("by then the groups are spread over more than the viewer's %d cups", MaxPebbles)

// extended sows a trail on to a step, and keeps its last moments.
func extended(trail []automaton.Moment, step int64) ([]automaton.Moment, error) {
	for last := trail[len(trail)-1]; ; trail = append(trail, last) {
		switch {
		case last.Pattern.Board().GroupsPart() && !admits(last.Pattern):
			return nil, errParted
		case last.Step >= step || last.Pattern.IsAtRest():
			return slices.Delete(trail, 0, max(len(trail)-trailLength, 0)), nil
		}
		last = last.Next()
	}
}

// momentAt takes about a millisecond: with a law the transient at most, and else instantWork.
func (t *track) momentAt(step int64) (automaton.Moment, error) {
	from := latestBefore(t.knownMoments(), step)
	sower := from.Sower()
	sower.MaxSteps = t.instantSteps()
	err := sower.Advance(context.Background(), step-from.Step, nil)
	if errors.Is(err, automaton.ErrTooLong) {
		err = errParted
	}
	return sower.Moment(), err
}

// knownMoments begin with the origin.
func (t *track) knownMoments() []automaton.Moment {
	return slices.Concat([]automaton.Moment{t.origin}, t.waypoints, t.trail)
}

func latestBefore(known []automaton.Moment, step int64) automaton.Moment {
	latest := known[0]
	for _, m := range known {
		if m.Step <= step && m.Step > latest.Step {
			latest = m
		}
	}
	return latest
}

// setTrail leaves a waypoint now and then, unless the law leads to any step at once.
func (t *track) setTrail(trail []automaton.Moment) {
	t.trail = trail
	isNear := func(m automaton.Moment) bool {
		return m.Step <= trail[0].Step && trail[0].Step-m.Step < t.instantSteps()/2
	}
	if !t.now().Board().HasLaw() && !isNear(t.origin) && !slices.ContainsFunc(t.waypoints, isNear) {
		t.addWaypoint(trail[0])
	}
}

func (t *track) addWaypoint(m automaton.Moment) {
	t.waypoints = append(t.waypoints, m)
	t.waypoints = slices.Delete(t.waypoints, 0, max(len(t.waypoints)-mostWaypoints, 0))
}

func (t *track) seek(step int64) error {
	trail, err := t.trailTo(step, trailLength)
	if err == nil {
		t.setTrail(trail)
	}
	return err
}
