package timeline

import (
	"context"
	"errors"
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A jump is under way to a time that is too far to be shown at once.
type jump struct {
	time    Time
	reached int64
	cancel  func()
}

// sowTo shows a time, or the last step before it if all runs have come to rest. For a far step that
// happens later, at the end of a jump. Until then, and after an error, the runs stay where they are.
func (t *Timeline) sowTo(time Time) error {
	t.endJump()
	if t.mayRunAhead() && t.Run().partedAt > 0 && time.Step >= t.Run().partedAt/2 {
		t.runAhead(time)
		return nil
	}
	recents := make([][]automaton.Moment, len(t.Runs))
	for i, r := range t.Runs {
		recent, err := r.recentUpTo(time.Step, r.recentInAHurry())
		if err != nil {
			return t.fallShort(r, time, err)
		}
		recents[i] = recent
	}
	t.Time = time
	t.Step = 0
	for i, r := range t.Runs {
		r.setRecent(recents[i])
		t.Step = max(t.Step, r.Moment().Step)
	}
	if t.Beat >= t.Beats() {
		t.Beat = 0
	}
	if t.isAtRest() {
		t.Play = Paused
	}
	return nil
}

// fallShort deals with an error on the way of a run to a time.
func (t *Timeline) fallShort(r *Run, time Time, err error) error {
	hasParted := errors.Is(err, errParted) || errors.Is(err, automaton.ErrTooLong)
	if hasParted && t.Start().Pattern.Board().Motion() == automaton.TypedPasses {
		if !t.ShowsWholeSteps() {
			t.State = t.WithAside(NoAside).WithView(Spacetime)
			t.Loop.Say("By this step the groups are too far apart for their cups to be shown, so here is space-time.")
			t.settings.Changed()
		}
		t.Run().partedAt = time.Step
		t.runAhead(time)
		return nil
	}
	t.stay()
	if errors.Is(err, automaton.ErrOutOfReach) {
		t.beginJump(r, time)
		return nil
	}
	return err
}

// mayRunAhead reports whether the view goes by the places of the groups, and so needs no cups.
func (t *Timeline) mayRunAhead() bool {
	return t.ShowsWholeSteps() && t.Start().Pattern.Board().Motion() == automaton.TypedPasses
}

// runAhead shows a time at which the groups are too far apart to be laid out. The runs wait at their starts.
func (t *Timeline) runAhead(time Time) {
	t.Time = time.at(time.Step)
	t.rewind()
}

// IsAhead reports whether the step is one whose cups the runs do not have.
func (t *Timeline) IsAhead() bool { return t.Run().partedAt > 0 && t.Step > t.Run().Moment().Step }

func (t *Timeline) rewind() {
	for _, r := range t.Runs {
		r.setRecent([]automaton.Moment{r.Origin})
	}
}

// stay pauses at the step that the runs are at, or at 0 if they are not in step.
func (t *Timeline) stay() {
	t.Step = t.Runs[0].Moment().Step
	if t.Runs[len(t.Runs)-1].Moment().Step != t.Step {
		t.Step = 0
		t.rewind()
	}
	t.Clock.Halt()
}

// beginJump has a job put a checkpoint of r just before a time.
func (t *Timeline) beginJump(r *Run, time Time) {
	goal := max(time.Step-r.instantSteps()/2, 0)
	from := latestBefore(r.knownMoments(), goal)
	j := &jump{time: time, reached: from.Step}
	t.jump = j
	j.cancel = t.Loop.Go(func(ctx context.Context) func() {
		sower := from.Sower()
		sower.MaxSteps = r.MaxSteps
		err := sower.Advance(ctx, goal-from.Step, t.Loop.Reporter(ctx, func(done, _ int64) { j.reached = from.Step + done }))
		reached := sower.Moment()
		if err == nil && reached.Pattern.Board().MaySpread() && !Admits(reached.Pattern) {
			err = errParted
		}
		return func() {
			t.jump = nil
			switch {
			case err == nil:
				r.addCheckpoint(reached)
				err = t.sowTo(time)
			case !errors.Is(err, automaton.ErrOutOfReach):
				err = t.fallShort(r, time, err)
			}
			t.Clock.Try(err)
			t.settings.Changed()
		}
	})
}

func (t *Timeline) endJump() {
	if t.jump != nil {
		t.jump.cancel()
		t.jump = nil
	}
}

// Jumping tells how far a jump has come, and has the one key that then works. The key is nil if none is under way.
func (t *Timeline) Jumping() (status string, stop []ui.Binding) {
	if t.jump == nil {
		return "", nil
	}
	status = fmt.Sprintf("Sowing to step %s: now at %s.", words.Grouped(t.jump.time.Step), words.Grouped(t.jump.reached))
	return status, []ui.Binding{ui.Bind("stop", "stop sowing to that step", t.endJump, ui.Escape).Buttons(ui.PlayPlace, "Stop")}
}
