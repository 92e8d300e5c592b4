package render

import (
	"context"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

const (
	trailLength = 64   // the patterns that a track keeps for the diagram
	instantSize = 2000 // up to this many pebbles and cups, a verdict is not worth a job
)

// A track is one pattern going through time.
type track struct {
	origin automaton.Moment   // at step 0
	trail  []automaton.Moment // the last few, ending with the present one

	settled automaton.Pattern // a periodic pattern of as many pebbles, to size the picture by
	fullest int
	periods []int
	orbit   *automaton.Orbit // nil while it is being worked out
	cancel  func()
}

// show makes t show a step of the orbit from an origin.
func (t *track) show(loop *ui.Loop, origin automaton.Moment, step int64) error {
	if !origin.Pattern.Equal(t.origin.Pattern) {
		if err := t.begin(loop, origin); err != nil {
			return err
		}
	}
	if origin.Rear != t.origin.Rear {
		t.origin, t.trail = origin, []automaton.Moment{origin}
	}
	return t.seek(step)
}

func (t *track) begin(loop *ui.Loop, origin automaton.Moment) error {
	p := origin.Pattern
	first, err := automaton.FirstCycle(p.Board(), p.Pebbles())
	if err != nil {
		return err
	}
	periods, err := automaton.Periods(p.Board(), p.Pebbles())
	if err != nil {
		return err
	}
	if t.cancel != nil {
		t.cancel()
	}
	*t = track{origin: origin, trail: []automaton.Moment{origin}, settled: first.Pattern(), periods: periods}
	t.fullest = max(p.Fullest(), t.settled.Cup(0))

	solve := func(ctx context.Context) func() {
		orbit, err := p.Orbit(ctx, nil)
		return func() {
			if loop.Try(err) {
				t.orbit = &orbit
			}
		}
	}
	if max(p.Pebbles(), p.Len()) > instantSize {
		t.cancel = loop.Go(solve)
		return nil
	}
	finish := solve(context.Background())
	finish()
	return nil
}

func (t *track) seek(step int64) error {
	const enough = trailLength * 2 / 3
	kept := step - t.trail[0].Step + 1
	switch present := t.moment().Step; {
	case step <= present && kept >= min(step+1, enough):
		t.trail = slices.Delete(t.trail, int(kept), len(t.trail))
	case step != present+1:
		// This takes at most the transient: about a millisecond at the viewer's limit.
		sower := t.origin.Sower()
		if err := sower.Advance(context.Background(), max(step+1-trailLength, 0), nil); err != nil {
			return err
		}
		t.trail = []automaton.Moment{sower.Moment()}
	}
	for t.moment().Step < step {
		t.trail = append(t.trail, t.moment().Next())
	}
	t.trail = slices.Delete(t.trail, 0, max(len(t.trail)-trailLength, 0))
	return nil
}

func (t *track) now() automaton.Pattern { return t.moment().Pattern }

func (t *track) moment() automaton.Moment { return t.trail[len(t.trail)-1] }

// here returns the present moment as the origin of a new run.
func (t *track) here() automaton.Moment {
	return automaton.Moment{Pattern: t.now(), Rear: t.moment().Rear}
}

func (t *track) cycleStart() (int64, error) {
	if t.orbit != nil {
		return t.orbit.Transient, nil
	}
	orbit, err := t.origin.Pattern.Orbit(context.Background(), nil)
	return orbit.Transient, err
}

// scene returns the cups at the clock's moment. Extras are told apart from the
// marching group under them, unless that would give a quiz away.
func (t *track) scene(c *clock) stage.Scene {
	var extras automaton.Group
	if !c.hidden {
		extras, _ = t.now().Group()
	}
	return t.sceneWith(c, extras)
}

func (t *track) sceneWith(c *clock, extras automaton.Group) stage.Scene {
	p := t.now()
	s := stage.Scene{
		Ring: p.Board().Cups(), Rear: t.moment().Rear, Length: p.Len(), Follow: c.follow,
		Usual: t.settled.Cup(0) + 1, Fullest: t.fullest + 1, SettledCups: t.settled.Len() + 1,
		Hand: stage.Hand{Shown: true},
	}
	if !c.lifted {
		last := -1 // where the sowing that has just ended dropped its last pebble
		if c.landed && len(t.trail) > 1 {
			before := t.trail[len(t.trail)-2].Pattern
			last = ui.Modulo(before.Sowing(before.Cup(0)).At()-1, p.Len())
			s.Hand.At = last
		}
		s.Focus = s.Hand.At
		s.Cup = func(i int) stage.Cup {
			f := stage.Cup{Pebbles: p.Cup(i), Extra: extras.HasExtra(i)}
			if i == last && i >= 0 {
				f.Role = stage.Filled
			}
			return f
		}
		return s
	}

	sowing := p.Sowing(c.dropped)
	s.Hand.At = sowing.At()
	s.Hand.Pebbles = sowing.Hand()
	s.Hand.Extra = extras.HasExtra(0)
	s.Focus = s.Hand.At
	s.Cup = func(i int) stage.Cup {
		f := stage.Cup{Pebbles: sowing.Cup(i), Extra: extras.HasExtraDuring(sowing, i)}
		switch {
		case i == sowing.At() && c.dropped > 0:
			f.Role = stage.Filled
		case i == 0:
			f.Role = stage.Scooped
		}
		return f
	}
	return s
}

// placed returns p as the origin of a new run, with its rear on that cup of the present pattern.
func (t *track) placed(p automaton.Pattern, cup int) automaton.Moment {
	return automaton.Moment{Pattern: p, Rear: t.moment().Place(cup)}
}
