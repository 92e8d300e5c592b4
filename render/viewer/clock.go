package viewer

import (
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// A clock is the moment that a screen shows, and the keys that move it. The viewer
// and Life share it.
type clock struct {
	loop    *ui.Loop
	subject subject

	step   int64
	beat   int  // of the next step; 0 until the hand has begun it
	landed bool // a step has just ended

	playing bool
	pace    pace
	follow  bool
	hidden  bool // the verdict is hidden, for a quiz
	quizzed bool // the verdict has been hidden before, so its key stays in the footer
}

// A subject is what a clock moves through time.
type subject interface {
	// beats returns those of the next step: none at rest.
	beats() int
	// scoops reports whether the hand scoops a cup in that beat.
	scoops(beat int) bool
	// usualHand returns about the beats of a step, over the whole run.
	usualHand() int
	// stepName is "sowing" or "pass".
	stepName() string
	// moveTo shows another step and tells the clock so, or says why not.
	moveTo(step int64, why cause) error
	// record puts the clock's moment into the history.
	record(why cause)
	// lookAtPattern ends any looking around.
	lookAtPattern()
	// cycleStart returns the first step on the cycle.
	cycleStart() (int64, error)
}

// A cause is why the clock has moved.
type cause uint8

const (
	played  cause = iota // by itself, which is no act of the user's
	stepped              // by a pebble or a step; a run of those is one act
	jumped
)

// record keeps a move through time, so that one undo takes back the user's last act.
func record[S any](h *ui.History[S], state S, why cause) {
	switch why {
	case played:
		h.Amend(state)
	case stepped:
		h.Continue(state)
	case jumped:
		h.Push(state)
	}
}

// show sets the moment to the start of a step that the subject already shows.
func (c *clock) show(step int64) {
	c.step = step
	c.beat = 0
	c.landed = false
}

// halt pauses on the last whole pattern.
func (c *clock) halt() {
	c.playing = false
	c.show(c.step)
}

func (c *clock) seek(step int64, why cause) error {
	switch {
	case step < 0 || step > automaton.MaxStep:
		return fmt.Errorf("the steps go from 0 to %d", int64(automaton.MaxStep))
	case step != c.step:
		return c.subject.moveTo(step, why)
	case c.beat > 0:
		c.show(step)
		c.subject.record(why)
	default:
		c.show(step)
	}
	return nil
}

// jumpTo also brings the pattern back into sight.
func (c *clock) jumpTo(step int64) error {
	c.subject.lookAtPattern()
	return c.seek(step, jumped)
}

// try pauses, and says why, if the clock could not move.
func (c *clock) try(err error) bool {
	if err != nil {
		c.playing = false
	}
	return c.loop.Try(err)
}

func (c *clock) Rate() float64 {
	if c.playing {
		return c.pace.beats()
	}
	return 0
}

// Beat moves the hand, or makes whole sowings. While the eye can follow, scooping a cup
// gets a beat of its own.
func (c *clock) Beat() {
	switch sowings := c.pace.sowingsPerBeat(); {
	case sowings > 0:
		c.try(c.seek(min(c.step+sowings, max(automaton.MaxStep, c.step+1)), played))
	case c.pace.isFollowable():
		c.showBeat(c.beat+1, played)
	default:
		c.showBeat(c.pebbleFrom(c.beat, +1), played)
	}
}

// showBeat goes on to the next step with the last beat.
func (c *clock) showBeat(beat int, why cause) {
	if beat < c.subject.beats() {
		c.beat, c.landed = beat, false
		c.subject.record(why)
		return
	}
	c.landed = c.try(c.seek(c.step+1, why))
}

// pebbleFrom returns the beat before or after another in which a single pebble moves.
func (c *clock) pebbleFrom(beat, by int) int {
	if beat+by > 0 && c.subject.scoops(beat+by) {
		return beat + 2*by
	}
	return beat + by
}

func (c *clock) byPebble(by int) {
	c.playing = false
	switch {
	case by > 0 || c.beat > 0:
		c.showBeat(c.pebbleFrom(c.beat, by), stepped)
	case c.step == 0:
		c.loop.Refuse("This is step 0.")
	default:
		c.toLastPebbleOf(c.step - 1)
	}
}

func (c *clock) toLastPebbleOf(step int64) {
	if c.try(c.seek(step, stepped)) && c.step == step {
		c.showBeat(c.pebbleFrom(c.subject.beats(), -1), stepped)
	}
}

func (c *clock) bySowing(by int) {
	c.playing = false
	switch {
	case by < 0 && c.beat > 0:
		c.try(c.seek(c.step, stepped))
	case by < 0 && c.step == 0:
		c.loop.Refuse("This is step 0.")
	default:
		c.try(c.seek(c.step+int64(by), stepped))
	}
}

func (c *clock) askStep() {
	c.loop.Ask("go to step", "Any step, however far. 1e9 stands for 1 with nine zeros.", func(text string) error {
		step, err := automaton.ParseCount(text, 0, automaton.MaxStep)
		if err != nil {
			return err
		}
		return c.jumpTo(step)
	})
}

func (c *clock) skipToCycle() {
	if step, err := c.subject.cycleStart(); c.try(err) {
		c.try(c.jumpTo(step))
	}
}

func (c *clock) playKey() ui.Binding {
	hint, label := "play ", "Play" // the hint is as long as the other, so that the keys after it keep their places
	if c.playing {
		hint, label = "pause", "Pause"
	}
	return ui.Bind(hint, "play, pause", func() { c.playing = !c.playing }, ' ').Buttons(ui.PlayPlace, label)
}

// firstKeys have the first places in the footer: play, and the answer to a quiz.
func (c *clock) firstKeys() []ui.Binding {
	if c.quizzed {
		return []ui.Binding{c.playKey(), c.verdictKey()}
	}
	return []ui.Binding{c.playKey()}
}

func (c *clock) pebbleKey() ui.Binding {
	return ui.Axis("pebble", "one pebble back, on", c.byPebble, ui.Left, ui.Right, 'h', 'l').
		Buttons(ui.IfThereIsRoom, "Pebble back", "Next pebble")
}

func (c *clock) sowingKey() ui.Binding {
	step := c.subject.stepName()
	return ui.Axis(step, "one "+step+" back, on", c.bySowing, ui.Up, ui.Down, 'k', 'j', ui.PageUp, ui.PageDown).
		Buttons(ui.BackPlace, "Step back", "Next step")
}

func (c *clock) speedKey() ui.Binding {
	return ui.Axis("speed", "slower, faster", func(by int) { c.pace.change(by, c.subject.usualHand()) }, '-', '+', '_', '=').
		Buttons(ui.AtHand, "Slower", "Faster")
}

// stepKeys move by pebbles and sowings.
func (c *clock) stepKeys() []ui.Binding {
	return append(c.firstKeys(), c.pebbleKey(), c.sowingKey(), c.speedKey())
}

// viewKeys are the less used ones.
func (c *clock) viewKeys() []ui.Binding {
	return []ui.Binding{
		ui.Bind("go to", "go to a step", c.askStep, 'g').Buttons(ui.OneTapFurther, "Go to a step"),
		ui.Bind("cycle", "skip to the cycle", c.skipToCycle, 'c').Buttons(ui.OneTapFurther, "Skip to the cycle"),
		ui.Bind("restart", "back to step 0", func() { c.try(c.jumpTo(0)) }, 'r').Buttons(ui.AtHand, "Restart"),
		c.verdictKey(),
	}
}

func (c *clock) verdictKey() ui.Binding {
	label := "Quiz"
	if c.hidden {
		label = "Answer"
	}
	toggle := func() { c.hidden, c.quizzed = !c.hidden, true }
	return ui.Bind("verdict", "show or hide the verdict", toggle, 'v').Buttons(ui.AnswerPlace, label)
}

// followKey names what a press does.
func (c *clock) followKey(do func()) ui.Binding {
	label := "Move with the cups"
	if c.follow {
		label = "Keep the view still"
	}
	return ui.Bind("follow", "follow, or hold the cups", do, 'f').Buttons(ui.OneTapFurther, label)
}

func (c *clock) toggleFollow() {
	c.follow = !c.follow
	if c.follow {
		c.loop.Say("The view follows the pattern.")
	} else {
		c.loop.Say("The view holds still, and the pattern moves across it.")
	}
}

// state is the right side of the header.
func (c *clock) state() string {
	doing := "paused"
	if c.playing {
		doing = "playing"
	}
	return fmt.Sprintf("step %d │ %s %s", c.step, doing, c.pace.inWords(c.subject.stepName()))
}
