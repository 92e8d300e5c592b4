package plots

import (
	"context"
	"fmt"

	"example.org/owari/automaton"
)

// A Run is the steps From to From+Steps of an orbit.
type Run struct {
	Start automaton.Pattern
	From  int64
	// Steps is the number of sowings. If negative, the picture chooses enough to
	// show the rest of the transient and then the cycle.
	Steps int64
}

// A tracedRun is a Run with its orbit worked out.
type tracedRun struct {
	Run
	orbit automaton.Orbit
	first automaton.Moment // at step From
}

// trace works out the orbit. onCycle gives the default number of sowings on the cycle.
func (r Run) trace(ctx context.Context, onCycle func(automaton.Orbit) int64) (tracedRun, error) {
	if r.Steps > automaton.MaxStep {
		return tracedRun{}, fmt.Errorf("too many steps: the limit is %d", int64(automaton.MaxStep))
	}
	orbit, err := r.Start.Orbit(ctx, nil)
	if err != nil {
		return tracedRun{}, err
	}
	if r.Steps < 0 {
		r.Steps = max(orbit.Transient-r.From, 0) + onCycle(orbit)
	}
	sower := automaton.NewSower(r.Start)
	err = sower.Advance(ctx, r.From, nil)
	return tracedRun{r, orbit, sower.Moment()}, err
}

// wholePeriods returns the fewest whole periods that make at least that many sowings.
func wholePeriods(o automaton.Orbit, least int64) int64 {
	return (least + o.Period - 1) / o.Period * o.Period
}
