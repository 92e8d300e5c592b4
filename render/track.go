package render

import (
	"context"
	"errors"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

const (
	trailLength = 64   // the patterns that a track keeps for the diagram
	instantSize = 2000 // up to this many pebbles and cups, a verdict is not worth a job
	// instantSowings take well under a frame. Without a law, anything further is a job.
	instantSowings = 100_000
	mostWaypoints  = 64
)

// A track is one pattern going through time.
type track struct {
	origin    automaton.Moment   // at step 0
	trail     []automaton.Moment // the last few, ending with the present one
	waypoints []automaton.Moment // from which nearby steps are reached at once

	room stage.Scene // only what to make room for

	orbit    *automaton.Orbit // nil while it is being worked out
	searched int64            // the sowings within which it neither rests nor repeats
	cancel   func()

	fabric fabric
}

// begin makes t show the start of a run, and sets about its verdict.
func (t *track) begin(loop *ui.Loop, origin automaton.Moment, maxSteps int64) error {
	p := origin.Pattern
	if p.Equal(t.origin.Pattern) {
		if origin.Rear != t.origin.Rear {
			t.startAt(origin)
		}
		return nil
	}
	if t.cancel != nil {
		t.cancel()
	}
	*t = track{}
	t.startAt(origin)
	if err := t.measure(); err != nil {
		return err
	}
	if max(p.Pebbles(), p.Len()) <= instantSize {
		orbit, err := p.OrbitWithin(context.Background(), min(maxSteps, instantSowings), nil)
		if err != nil || orbit.Fate != automaton.FateUnknown {
			t.orbit = &orbit
			return err
		}
	}
	t.cancel = loop.Go(func(ctx context.Context) func() {
		orbit, err := p.OrbitWithin(ctx, maxSteps, loop.Reporter(ctx, func(done, _ int64) { t.searched = done }))
		return func() {
			if loop.Try(err) {
				t.orbit, t.searched = &orbit, maxSteps
			}
		}
	})
	return nil
}

func (t *track) startAt(origin automaton.Moment) {
	t.origin = origin
	t.trail = []automaton.Moment{origin}
	t.waypoints = nil
	t.fabric = fabric{}
}

// measure works out what the picture has to make room for.
func (t *track) measure() error {
	p := t.origin.Pattern
	if p.Board().IsRelay() {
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

// hurriedTrail returns how long a trail can be made anew for every frame.
func (t *track) hurriedTrail() int64 {
	const cupsPerFrame = 100_000
	return min(max(cupsPerFrame/int64(t.now().Len()+t.now().Cup(0)), 1), trailLength)
}

// trailTo returns the trail that ends at a step, or earlier at rest. If it has to be made
// anew, it gets that length. If that would take long, it fails with automaton.ErrOutOfReach.
func (t *track) trailTo(step, length int64) ([]automaton.Moment, error) {
	enough := length * 2 / 3
	present := t.moment()
	kept := step - t.trail[0].Step + 1
	var trail []automaton.Moment
	switch {
	case step <= present.Step && kept >= min(step+1, enough+1):
		return slices.Clone(t.trail[:kept]), nil
	case step > present.Step && (step-present.Step <= length || present.Pattern.IsAtRest()):
		trail = slices.Clone(t.trail)
	default:
		first, err := t.momentAt(max(step+1-length, 0))
		if err != nil {
			return nil, err
		}
		if first.Pattern.IsAtRest() && first.Step < step && first.Step > 0 {
			return t.trailTo(first.Step, length)
		}
		trail = []automaton.Moment{first}
	}
	for last := trail[len(trail)-1]; last.Step < step && !last.Pattern.IsAtRest(); {
		last = last.Next()
		trail = append(trail, last)
	}
	return slices.Delete(trail, 0, max(len(trail)-trailLength, 0)), nil
}

// momentAt takes about a millisecond: with a law the transient at most, and else instantSowings.
func (t *track) momentAt(step int64) (automaton.Moment, error) {
	from := t.nearestBefore(step)
	sower := from.Sower()
	sower.MaxSteps = instantSowings
	err := sower.Advance(context.Background(), step-from.Step, nil)
	return sower.Moment(), err
}

// nearestBefore returns the latest known moment that is not past a step.
func (t *track) nearestBefore(step int64) automaton.Moment {
	nearest := t.origin
	for _, m := range slices.Concat(t.waypoints, t.trail) {
		if m.Step <= step && m.Step > nearest.Step {
			nearest = m
		}
	}
	return nearest
}

func (t *track) setTrail(trail []automaton.Moment) {
	t.trail = trail
	isNear := func(m automaton.Moment) bool {
		return m.Step <= trail[0].Step && trail[0].Step-m.Step < instantSowings/2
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

func (t *track) moment() automaton.Moment { return t.trail[len(t.trail)-1] }
func (t *track) now() automaton.Pattern   { return t.moment().Pattern }

// hand returns the pebbles of the next sowing: none at rest.
func (t *track) hand() int {
	if t.now().IsAtRest() {
		return 0
	}
	return t.now().Cup(0)
}

// here returns the present moment as the origin of a new run.
func (t *track) here() automaton.Moment { return t.placed(t.now(), 0) }

// placed returns p as the origin of a new run, with its rear on that cup of the present pattern.
func (t *track) placed(p automaton.Pattern, cup int) automaton.Moment {
	return automaton.Moment{Pattern: p, Rear: t.moment().Place(cup)}
}

// cycleStart returns the first step on the cycle, or at rest.
func (t *track) cycleStart() (int64, error) {
	orbit := t.orbit
	if orbit == nil {
		quick, err := t.origin.Pattern.OrbitWithin(context.Background(), instantSowings, nil)
		if err != nil {
			return 0, err
		}
		orbit = &quick
	}
	if orbit.Fate == automaton.FateUnknown {
		return 0, errors.New("no cycle has been found to skip to")
	}
	return orbit.Transient, nil
}
