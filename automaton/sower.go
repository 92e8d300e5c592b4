package automaton

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"example.org/owari/automaton/internal/numbers"
	"example.org/owari/automaton/internal/passes"
	"example.org/owari/automaton/words"
)

// A Sower moves a pattern forward in place, for callers who look at only some
// of the steps. A step costs it [Pattern.StepCost], whatever the hand holds.
// The zero Sower holds the zero Pattern.
type Sower struct {
	// MaxSteps bounds the search for a cycle where there is no law, as it does for
	// [Pattern.OrbitWithin]; 0 means [Pattern.UsualMaxSteps]. It counts from the first step of the
	// Sower, and may be changed between calls.
	MaxSteps int64

	board         Board
	runner        runner // nil without pebbles
	usualMaxSteps int64
	step          int64
	offset        int64 // the place on the ground at which the runner began
}

// A runner holds a pattern in a form that its rule can sow quickly.
type runner interface {
	// Advance is [Sower.Advance], and also returns the steps that it has made.
	Advance(ctx context.Context, steps, maxSteps int64, progress Progress) (made int64, err error)
	Hand() int
	// Front returns that many cups or more, if there are so many, in a new slice.
	Front(cups int) []int32
	// Moved returns how far the rear has moved. On a ring whole laps may be left out.
	Moved() int64
}

// ErrTooLong is in the error for a step at which the groups have run too far to be laid out.
var ErrTooLong = errors.New("by then the groups have run on")

// furthestPlace is the last cup of the ground that a far step may reach.
const furthestPlace = passes.FurthestPlace

var (
	errPastTheGround = fmt.Errorf("%w past cup %d of the ground", ErrTooLong, furthestPlace)
	errPastMaxCups   = fmt.Errorf("%w past the limit of %s cups from rear to front", ErrTooLong, numbers.Limit(MaxCups))
)

// ErrOutOfReach is in the error for a step that lies beyond the search for a cycle.
var ErrOutOfReach = errors.New("no cycle is within reach")

// NewSower returns a Sower that holds p.
func NewSower(p Pattern) *Sower { return Moment{Pattern: p}.Sower() }

// Sower returns a Sower that goes on from m.
func (m Moment) Sower() *Sower {
	s := &Sower{board: m.Pattern.board, step: m.Step, offset: m.Rear}
	if m.Pattern.pebbles > 0 {
		s.runner = s.board.sowing().runner(m.Pattern)
		s.usualMaxSteps = m.Pattern.UsualMaxSteps()
	}
	return s
}

// Advance makes that many sowings, up to [MaxStep], or fewer if the pattern comes to
// rest. Once the cycle is known, whole periods are skipped. If it is not within
// MaxSteps, a step beyond those fails with [ErrOutOfReach], and where groups part, a far one
// with [ErrTooLong]. After an error, s is left at some step on the way.
func (s *Sower) Advance(ctx context.Context, sowings int64, progress Progress) error {
	if sowings < 0 || sowings > MaxStep {
		return fmt.Errorf("cannot make %d sowings: ask for 0 to %d", sowings, int64(MaxStep))
	}
	if s.runner == nil {
		return nil
	}
	wanted := s.step + sowings
	maxSteps := min(cmp.Or(max(s.MaxSteps, 0), s.usualMaxSteps), MaxStep)
	made, err := s.runner.Advance(ctx, sowings, maxSteps, progress)
	s.step += made
	return s.board.tooFar(wanted, maxSteps, err)
}

// tooFar says which step an error is about, if its distance is the cause.
func (b Board) tooFar(step, maxSteps int64, err error) error {
	switch {
	case errors.Is(err, ErrOutOfReach):
		return fmt.Errorf("step %d is too far: %w of %s", step, err, words.Count(maxSteps, b.StepName()))
	case errors.Is(err, ErrTooLong):
		return fmt.Errorf("step %d is too far: %w: choose an earlier step", step, err)
	}
	return err
}

// Hand returns the pebbles in the cup to be scooped next, in constant time.
func (s *Sower) Hand() int {
	if s.runner == nil {
		return 0
	}
	return s.runner.Hand()
}

// Pattern returns the pattern that s holds now.
func (s *Sower) Pattern() Pattern { return s.Moment().Pattern }

// Moment returns the pattern that s holds now, with its step and its place.
func (s *Sower) Moment() Moment { return s.Front(math.MaxInt) }

// Front is [Sower.Moment] for a caller who needs only the first cups. Those beyond may be
// left out, with their pebbles, and then cost no time or memory.
func (s *Sower) Front(cups int) Moment {
	if s.runner == nil {
		return Moment{Step: s.step, Rear: s.offset}
	}
	p := Pattern{board: s.board, cups: trimEnd(s.runner.Front(max(cups, 1)))}
	for _, held := range p.cups {
		p.pebbles += int(held)
	}
	return Moment{p, s.step, p.board.place(s.offset + s.runner.Moved())}
}
