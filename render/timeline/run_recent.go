package timeline

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.org/owari/automaton"
)

// recentInAHurry returns how many recent moments there is time to sow anew for every frame.
func (r *Run) recentInAHurry() int64 {
	return min(max(InstantWork/int64(r.Now().Len()+r.Now().Cup(0)), 1), MostRecent)
}

// recentUpTo returns the moments that end at a step, or earlier at rest. If they have to be sown
// anew, there are that many. If that would take long, it fails with automaton.ErrOutOfReach.
func (r *Run) recentUpTo(step, length int64) ([]automaton.Moment, error) {
	present := r.Moment()
	upToStep := step - r.recent[0].Step + 1
	switch {
	case step <= present.Step && upToStep > min(step, length*2/3): // enough of the present ones lie before the step
		return slices.Clone(r.recent[:upToStep]), nil
	case step > present.Step && (step-present.Step <= length || present.Pattern.IsAtRest()):
		return extended(slices.Clone(r.recent), step)
	}
	return r.sowRecent(step, length)
}

func (r *Run) sowRecent(step, length int64) ([]automaton.Moment, error) {
	first, err := r.momentAt(max(step+1-length, 0))
	switch {
	case err != nil:
		return nil, err
	case first.Pattern.IsAtRest() && first.Step < step: // the moments are to end at rest, and not to begin there
		return r.sowRecent(first.Step, length)
	}
	return extended([]automaton.Moment{first}, step)
}

var errParted = fmt.Errorf("by then the groups are spread over more than the viewer's %d cups", MaxPebbles)

// extended sows on from the last of some moments to a step, and returns the latest moments.
func extended(recent []automaton.Moment, step int64) ([]automaton.Moment, error) {
	for last := recent[len(recent)-1]; ; recent = append(recent, last) {
		switch {
		case last.Pattern.Board().MaySpread() && !Admits(last.Pattern):
			return nil, errParted
		case last.Step >= step || last.Pattern.IsAtRest():
			return slices.Delete(recent, 0, max(len(recent)-MostRecent, 0)), nil
		}
		last = last.Next()
	}
}

// momentAt sows from the nearest known moment to a step, in about a millisecond. With a law that is
// the transient at most. Without one it fails if it would take more than InstantWork.
func (r *Run) momentAt(step int64) (automaton.Moment, error) {
	from := latestBefore(r.knownMoments(), step)
	sower := from.Sower()
	sower.MaxSteps = r.instantSteps()
	err := sower.Advance(context.Background(), step-from.Step, nil)
	if errors.Is(err, automaton.ErrTooLong) {
		err = errParted
	}
	return sower.Moment(), err
}

// knownMoments returns all the moments that r has kept, the origin first.
func (r *Run) knownMoments() []automaton.Moment {
	return slices.Concat([]automaton.Moment{r.Origin}, r.checkpoints, r.recent)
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

// setRecent shows the last of the moments. It keeps the first as a checkpoint if none is near, unless
// the law leads to any step at once.
func (r *Run) setRecent(recent []automaton.Moment) {
	r.recent = recent
	isNear := func(m automaton.Moment) bool {
		return m.Step <= recent[0].Step && recent[0].Step-m.Step < r.instantSteps()/2
	}
	if !r.Now().Board().HasLaw() && !isNear(r.Origin) && !slices.ContainsFunc(r.checkpoints, isNear) {
		r.addCheckpoint(recent[0])
	}
}

func (r *Run) addCheckpoint(m automaton.Moment) {
	r.checkpoints = append(r.checkpoints, m)
	r.checkpoints = slices.Delete(r.checkpoints, 0, max(len(r.checkpoints)-mostCheckpoints, 0))
}

// MoveTo shows a step that is within reach at once.
func (r *Run) MoveTo(step int64) error {
	recent, err := r.recentUpTo(step, MostRecent)
	if err == nil {
		r.setRecent(recent)
	}
	return err
}

// Recall makes sure of that many recent moments, where a far step has left fewer.
func (r *Run) Recall(moments int) {
	present := r.Moment().Step
	if len(r.recent) >= min(moments, MostRecent) || int64(len(r.recent)) > present {
		return
	}
	if recent, err := r.sowRecent(present, MostRecent); err == nil {
		r.recent = recent
	}
}

// Recent returns up to that many moments, which end with the present one.
func (r *Run) Recent(moments int) []automaton.Moment { return r.recent[max(len(r.recent)-moments, 0):] }

// Known returns a function that gives the latest known moment which is not past a step. A job may call it.
func (r *Run) Known() func(step int64) automaton.Moment {
	known := r.knownMoments()
	return func(step int64) automaton.Moment { return latestBefore(known, step) }
}
