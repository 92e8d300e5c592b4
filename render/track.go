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

// An origin is a pattern at step 0, and the place of its rear on the ground.
type origin struct {
	pattern automaton.Pattern
	place   int64
}

// A track is one pattern going through time.
type track struct {
	origin
	step  int64
	trail []automaton.Pattern // the last few, ending with the present one

	settled automaton.Pattern // a periodic pattern of as many pebbles, to size the picture by
	fullest int
	periods []int
	orbit   *automaton.Orbit // nil while it is being worked out
	cancel  func()
}

// show makes t show a step of the orbit from o.
func (t *track) show(loop *ui.Loop, o origin, step int64) {
	if !o.pattern.Equal(t.pattern) {
		t.begin(loop, o.pattern)
	}
	t.origin = o
	t.seek(step)
}

func (t *track) begin(loop *ui.Loop, p automaton.Pattern) {
	if t.cancel != nil {
		t.cancel()
	}
	first, _ := automaton.FirstCycle(p.Board(), p.Pebbles())
	periods, _ := automaton.Periods(p.Board(), p.Pebbles())
	*t = track{trail: []automaton.Pattern{p}, settled: first.Pattern(), periods: periods}
	t.fullest = max(p.Fullest(), t.settled.Cup(0))

	solve := func(ctx context.Context) func() {
		orbit, err := p.Orbit(ctx, nil)
		return func() {
			if err == nil {
				t.orbit = &orbit
			}
		}
	}
	if max(p.Pebbles(), p.Len()) <= instantSize {
		solve(context.Background())()
	} else {
		t.cancel = loop.Go(solve)
	}
}

func (t *track) seek(step int64) {
	const enough = trailLength * 2 / 3
	switch kept := int64(len(t.trail)) - (t.step - step); {
	case step == t.step+1:
		t.trail = append(t.trail, t.now().Step())
		t.trail = slices.Delete(t.trail, 0, max(len(t.trail)-trailLength, 0))
	case step <= t.step && kept >= min(step+1, enough):
		t.trail = slices.Delete(t.trail, int(kept), len(t.trail))
	default:
		// This takes at most the transient: about a millisecond at the viewer's limit.
		from := max(step+1-trailLength, 0)
		p, _ := t.pattern.After(context.Background(), from, nil)
		for t.trail = []automaton.Pattern{p}; from < step; from++ {
			t.trail = append(t.trail, t.now().Step())
		}
	}
	t.step = step
}

func (t *track) now() automaton.Pattern { return t.trail[len(t.trail)-1] }

// here returns the present pattern as the origin of a new run.
func (t *track) here() origin { return origin{t.now(), t.place + t.step} }

func (t *track) cycleStart() (int64, error) {
	if t.orbit != nil {
		return t.orbit.Transient, nil
	}
	orbit, err := t.pattern.Orbit(context.Background(), nil)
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
		Ring: p.Board().Cups(), Rear: t.here().place, Length: p.Len(), Follow: c.follow,
		Usual: t.settled.Cup(0) + 1, Fullest: t.fullest + 1, SettledCups: t.settled.Len() + 1,
		Hand: stage.Hand{Shown: true},
	}
	if !c.lifted {
		last := -1 // where the sowing that has just ended dropped its last pebble
		if c.landed && len(t.trail) > 1 {
			before := t.trail[len(t.trail)-2]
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
	s.Hand.At, s.Hand.Pebbles, s.Hand.Extra = sowing.At(), sowing.Hand(), extras.HasExtra(0)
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
