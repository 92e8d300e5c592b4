package render

import (
	"context"
	"errors"
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
)

// A journey is the sowing to a step that is too far to be shown at once.
type journey struct {
	step, reached int64
	cancel        func()
}

func (j *journey) status() string {
	return fmt.Sprintf("Sowing to step %s: now at %s.", words.Grouped(j.step), words.Grouped(j.reached))
}

// sowTo shows a step, or the last before it if all tracks have come to rest, and then
// calls arrived. For a far step that happens later, at the end of a journey.
func (v *viewer) sowTo(step int64, arrived func()) error {
	v.endJourney()
	trails := make([][]automaton.Moment, len(v.tracks))
	_, needsNoTrail := v.mode.(*spacetimeView)
	for i, t := range v.tracks {
		length := int64(trailLength)
		if needsNoTrail || v.playing && v.pace.sowingsPerBeat() > 1 {
			length = t.hurriedTrail()
		}
		trail, err := t.trailTo(step, length)
		if errors.Is(err, automaton.ErrOutOfReach) {
			v.beginJourney(t, step, arrived)
			return nil
		}
		if err != nil {
			return err
		}
		trails[i] = trail
	}
	var reached int64
	for i, t := range v.tracks {
		t.setTrail(trails[i])
		reached = max(reached, t.moment().Step)
	}
	v.show(reached)
	if v.isAtRest() {
		v.playing = false
	}
	arrived()
	return nil
}

// beginJourney has a job put a waypoint of t just before a step.
func (v *viewer) beginJourney(t *track, step int64, arrived func()) {
	goal := max(step-t.instantSteps()/2, 0)
	from := latestBefore(t.knownMoments(), goal)
	j := &journey{step: step, reached: from.Step}
	v.journey = j
	v.halt()
	j.cancel = v.loop.Go(func(ctx context.Context) func() {
		sower := from.Sower()
		sower.MaxSteps = v.settings.MaxSteps
		err := sower.Advance(ctx, goal-from.Step, v.loop.Reporter(ctx, func(done, _ int64) { j.reached = from.Step + done }))
		return func() {
			v.journey = nil
			if v.try(err) {
				t.addWaypoint(sower.Moment())
				v.try(v.sowTo(step, arrived))
				v.mode.refresh()
			}
		}
	})
}

func (v *viewer) endJourney() {
	if v.journey != nil {
		v.journey.cancel()
		v.journey = nil
	}
}
