package timeline

import (
	"cmp"
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// Time is the part of a state that a [Clock] changes.
type Time struct {
	Step      int64
	Beat      int  // of the next step; 0 until the hand has begun it
	HasLanded bool // a step has just ended, and the hand is still where its last pebble fell
	Play      Play
	Pace      Pace
	Follows   bool // the view follows the pattern, and the ground moves

	IsQuiz   bool // each new pattern is a question
	IsHidden bool // the verdict is hidden
}

// Play says whether time goes on by itself.
type Play uint8

// The ways to play.
const (
	Paused Play = iota
	Playing
	PlayingOneStep
)

// at returns t at the beginning of a step.
func (t Time) at(step int64) Time {
	t.Step, t.Beat, t.HasLanded = step, 0, false
	return t
}

// A Clock moves a screen through time.
type Clock struct {
	loop    *ui.Loop
	time    *Time
	subject Subject
	acts    Acts
}

// A Subject is what a clock moves.
type Subject interface {
	// Run returns the run whose hand is followed.
	Run() *Run
	// Beats returns those of the next step: none at rest.
	Beats() int
	ShowsWholeSteps() bool
	SuitedPace() Pace
	// MoveTo shows the beginning of another step and sets the time to it, or says why not.
	MoveTo(step int64) error
	// LookAtPattern ends any looking around.
	LookAtPattern()
	// CycleStart returns the first step on the cycle.
	CycleStart() (int64, error)
}

// Acts is a history of any state, as a clock sees it.
type Acts interface {
	Record(name string)
	Continue(name string)
	EndRun()
}

// NewClock returns a clock that changes a time, and records the user's moves as acts.
func NewClock(loop *ui.Loop, time *Time, subject Subject, acts Acts) Clock {
	return Clock{loop, time, subject, acts}
}

// A cause is why the clock has moved.
type cause uint8

const (
	played  cause = iota // by itself, which is no act of the user's
	stepped              // by a pebble or a step; a run of those is one act
	jumped
)

func (c Clock) record(why cause) {
	switch why {
	case played:
		c.acts.EndRun()
	case stepped:
		c.acts.Continue("the steps")
	case jumped:
		c.acts.Record("the jump")
	}
}

// Pace returns the one that the user has chosen, or else the one that suits the pattern.
func (c Clock) Pace() Pace { return cmp.Or(c.time.Pace, c.subject.SuitedPace()) }

// Halt pauses on the last whole pattern.
func (c Clock) Halt() {
	*c.time = c.time.at(c.time.Step)
	c.time.Play = Paused
}

// Try pauses, and says why, if the clock could not move.
func (c Clock) Try(err error) bool {
	if err != nil {
		c.time.Play = Paused
	}
	return c.loop.Try(err)
}

func (c Clock) seek(step int64, why cause) error {
	if step < 0 || step > automaton.MaxStep {
		return fmt.Errorf("the steps go from 0 to %d", int64(automaton.MaxStep))
	}
	if step == c.time.Step && c.time.Beat == 0 {
		c.time.HasLanded = false
		return nil
	}
	if c.time.Play == PlayingOneStep {
		c.time.Play = Paused
	}
	err := c.subject.MoveTo(step)
	if err == nil {
		c.record(why)
	}
	return err
}

// jumpTo also brings the pattern back into sight.
func (c Clock) jumpTo(step int64) error {
	c.subject.LookAtPattern()
	return c.seek(step, jumped)
}

// Rate returns how often a second [Clock.Tick] is due. One step alone takes a second or two, however large the hand.
func (c Clock) Rate() float64 {
	const slowestOfOneStep, longestStep = 4, 1.5 // beats a second; seconds
	switch c.time.Play {
	case Playing:
		return c.Pace().beats()
	case PlayingOneStep:
		return max(slowestOfOneStep, float64(c.subject.Beats())/longestStep)
	default:
		return 0
	}
}

// Tick moves the hand, or makes whole steps. While the eye can follow, scooping a cup gets a beat of its own.
func (c Clock) Tick() {
	switch pace := c.Pace(); {
	case c.time.Play == PlayingOneStep:
		c.showBeat(c.time.Beat+1, played)
	case pace.Steps > 0 || c.subject.ShowsWholeSteps():
		last := max(automaton.MaxStep, c.time.Step+1)
		c.Try(c.seek(min(c.time.Step+max(pace.StepsPerBeat(), 1), last), played))
	case pace.IsFollowable():
		c.showBeat(c.time.Beat+1, played)
	default:
		c.showBeat(c.pebbleFrom(c.time.Beat, +1), played)
	}
}

// showBeat goes on to the next step with the last beat.
func (c Clock) showBeat(beat int, why cause) {
	if beat < c.subject.Beats() {
		c.time.Beat, c.time.HasLanded = beat, false
		c.record(why)
		return
	}
	c.time.HasLanded = c.Try(c.seek(c.time.Step+1, why))
}

// pebbleFrom returns the beat before or after another in which a single pebble moves.
func (c Clock) pebbleFrom(beat, by int) int {
	if beat+by > 0 && c.subject.Run().Now().AtBeat(beat+by).HasScooped() {
		return beat + 2*by
	}
	return beat + by
}

func (c Clock) byPebble(by int) {
	c.time.Play = Paused
	if by > 0 || c.time.Beat > 0 {
		c.showBeat(c.pebbleFrom(c.time.Beat, by), stepped)
		return
	}
	before := c.time.Step - 1
	c.MoveBy(-1)
	if c.time.Step == before {
		c.showBeat(c.pebbleFrom(c.subject.Beats(), -1), stepped)
	}
}

// ByStep pauses, and goes to the beginning of the next step, or back to the last beginning.
func (c Clock) ByStep(by int) {
	if by < 0 && c.time.Beat > 0 {
		c.time.Play = Paused
		c.Try(c.seek(c.time.Step, stepped))
		return
	}
	c.MoveBy(int64(by))
}

// MoveBy pauses, and goes that many whole steps on or back.
func (c Clock) MoveBy(steps int64) {
	c.Halt()
	if c.time.Step == 0 && steps < 0 {
		c.loop.Refuse("This is step 0.")
		return
	}
	c.Try(c.seek(max(c.time.Step+steps, 0), stepped))
}

// PlayOneStep plays the next step pebble by pebble, after ending any that is under way.
func (c Clock) PlayOneStep() {
	if c.time.Play != Paused && c.time.Beat > 0 {
		c.Try(c.seek(c.time.Step+1, played))
	}
	c.time.Play = PlayingOneStep
	c.showBeat(c.time.Beat+1, stepped)
}

// String is the right side of the header.
func (c Clock) String() string {
	doing := "playing"
	if c.time.Play == Paused {
		doing = "paused"
	}
	return fmt.Sprintf("step %d │ %s %s", c.time.Step, doing, c.Pace().inWords(c.StepName()))
}

// StepName is "sowing" or "pass".
func (c Clock) StepName() string { return c.subject.Run().Now().Board().StepName() }
