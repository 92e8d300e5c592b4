package plots

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/verdict"
)

// A Run is the steps From to From+Steps of an orbit, or until it comes to rest.
type Run struct {
	Start automaton.Pattern
	// Name, unless it is empty, stands in a title for cups that are too long.
	Name string
	// From is the first step. For [Tracks] it may be negative, and then the picture chooses.
	From int64
	// Steps is the number of sowings. If negative, the picture chooses enough to
	// show the rest of the transient and then the cycle, as far as it has room.
	Steps int64
	// MaxSteps bounds the search for a cycle where there is no law; 0 means
	// automaton.Pattern.UsualMaxSteps. A picture looks only a little past its own steps, but
	// under a typed rule as far as an orbit does, for its proof may lie millions of passes ahead.
	MaxSteps int64
	// Quiz leaves out all that tells what becomes of the pattern, and the marks of the staircase.
	Quiz bool

	byGroups bool // the picture goes by the places of the groups, and needs no sower
}

// name returns the cups for a title, or else what they are called.
func (r Run) name() string {
	const width, longestName = 32, 48
	cups := r.Start.Abridged(width)
	if strings.Contains(cups, "...") && r.Name != "" && len(r.Name) <= longestName {
		return r.Name
	}
	return cups
}

// staircase returns the marks that hold for the whole run. Only the plain line has any, and a quiz hides them.
func (r Run) staircase() staircase.Marks {
	if marks := staircase.Of(r.Start); marks.HasStaircase() {
		return marks.Unless(r.Quiz)
	}
	return staircase.Marks{}
}

// A TracedRun is a Run with its steps settled, and its orbit worked out if that is within reach.
type TracedRun struct {
	Run
	choseSteps bool // the picture did, and not its caller
	Orbit      automaton.Orbit
	searched   int64            // the sowings within which an unknown orbit does not close
	Sower      *automaton.Sower // at step From; nil if the picture goes by the places of the groups
}

// Trace works out the orbit. usualSteps gives the number of sowings where r leaves that open.
func (r Run) Trace(ctx context.Context, usualSteps func(TracedRun) int64) (TracedRun, error) {
	if r.Steps > automaton.MaxStep {
		return TracedRun{}, fmt.Errorf("too many steps: the limit is %d", int64(automaton.MaxStep))
	}
	r.MaxSteps = cmp.Or(r.MaxSteps, r.Start.UsualMaxSteps())
	t := TracedRun{Run: r, choseSteps: r.Steps < 0, searched: r.MaxSteps}
	if !r.byGroups {
		t.Sower = automaton.NewSower(r.Start)
		t.Sower.MaxSteps = r.MaxSteps
		if err := t.Sower.Advance(ctx, r.From, nil); err != nil {
			return TracedRun{}, err
		}
		t.From = t.Sower.Front(1).Step
	}
	if r.Start.Board().Motion() != automaton.TypedPasses {
		t.searched = min(t.From+max(r.Steps, glance(r.Start)), r.MaxSteps)
	}
	orbit, err := r.Start.OrbitWithin(ctx, t.searched, nil)
	if err != nil {
		return TracedRun{}, err
	}
	t.Orbit = orbit
	if t.choseSteps {
		t.Steps = usualSteps(t)
	}
	if orbit.Fate == automaton.FateRest {
		t.Steps = min(t.Steps, t.restOfTransient())
	}
	return t, nil
}

// glance returns as many steps as take no longer than the drawing.
func glance(p automaton.Pattern) int64 {
	const mostSteps, mostCups = 10_000_000, 200_000_000
	return min(mostSteps, mostCups/p.StepCost())
}

func (r TracedRun) restOfTransient() int64 { return max(r.Orbit.Transient-r.From, 0) }

// endsAfter reports whether what the verdict tells comes after a step: the first repeat, the rest or the parting.
func (r TracedRun) endsAfter(step int64) bool {
	return r.Orbit.Transient+r.Orbit.Period > step || r.Orbit.LongPeriod != nil
}

func (r TracedRun) verdict() verdict.Verdict {
	return verdict.Of(r.Orbit, verdict.View{Searched: r.searched})
}
