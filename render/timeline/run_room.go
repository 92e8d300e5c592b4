package timeline

import (
	"context"

	"example.org/owari/automaton"
)

// A Room is what the picture of the cups makes room for. It stays the same through a run, so the picture is steady.
type Room struct {
	Usual       int // the pebbles in a full cup, once the pattern has settled
	Fullest     int // the most that any cup is expected to hold
	SettledCups int // the cups that the settled pattern covers
}

// measure works out the room, and the beats of a usual step.
func (r *Run) measure() (err error) {
	p := r.Origin.Pattern
	switch p.Board().Motion() {
	case automaton.PlainSowing:
		r.Room, err = roomByLaw(p)
		r.usualBeats = r.Room.Usual
	case automaton.RelaySowing:
		// A cup is scooped with about twice the mean, and in time any cup may hold nearly all.
		r.Room = Room{Usual: 2*p.Pebbles()/p.Len() + 2, Fullest: p.Pebbles(), SettledCups: p.Len()}
		r.usualBeats = r.Room.Usual
	default:
		err = r.measurePasses()
		r.usualBeats = p.Beats()
	}
	return err
}

func roomByLaw(p automaton.Pattern) (Room, error) {
	first, err := automaton.FirstCycle(p.Board(), p.Pebbles())
	if err != nil {
		return Room{}, err
	}
	settled := first.Pattern()
	return Room{Usual: settled.Cup(0) + 1, Fullest: max(p.Fullest(), settled.Cup(0)) + 1, SettledCups: settled.Len() + 1}, nil
}

// measurePasses looks at the first few, for no law tells how full the cups will be.
func (r *Run) measurePasses() error {
	const mostUsual = 8 // fuller cups are rare
	p := r.Origin.Pattern
	unsearched, err := p.OrbitWithin(context.Background(), 0, nil)
	if err != nil {
		return err
	}
	r.Groups = unsearched.FinalGroups
	if p.Board().Motion() == automaton.BoxBallPasses {
		r.Room = Room{Usual: 1, Fullest: 1, SettledCups: p.Len() + r.Groups.Fastest()}
		return nil
	}
	r.Room = Room{Fullest: p.Fullest(), SettledCups: p.Span()}
	for range min(InstantWork/int(max(r.StepCost, int64(p.Span()))), 4*MostRecent) {
		p = p.Step()
		r.Room.Fullest = max(r.Room.Fullest, p.Fullest())
	}
	r.Room.Usual = min(r.Room.Fullest, mostUsual)
	return nil
}
