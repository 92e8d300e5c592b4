package timeline

import (
	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// PlayKey has its button in that place.
func (c Clock) PlayKey(place ui.Place) ui.Binding {
	hint, label, next := "play ", "Play", Playing // the hint is as long as the other, so that the keys after it keep their places
	if c.time.Play == Playing {
		hint, label, next = "pause", "Pause", Paused
	}
	return ui.Bind(hint, "play, pause", func() { c.time.Play = next }, ' ').Buttons(place, label)
}

// FirstKeys have the first places in the footer: play, and the answer to a quiz.
func (c Clock) FirstKeys() []ui.Binding {
	if c.time.IsQuiz || c.time.IsHidden {
		return []ui.Binding{c.PlayKey(ui.PlayPlace), c.VerdictKey()}
	}
	return []ui.Binding{c.PlayKey(ui.PlayPlace)}
}

// StepKeys are the first keys, and those that move by pebbles and steps.
func (c Clock) StepKeys() []ui.Binding {
	step := c.StepName()
	return append(c.FirstKeys(),
		ui.Axis("pebble", "one pebble back, on", c.byPebble, ui.Left, ui.Right, 'h', 'l').Buttons(ui.IfThereIsRoom, "Pebble back", "Next pebble"),
		ui.Axis(step, "one "+step+" back, on", c.ByStep, ui.Up, ui.Down, 'k', 'j', ui.PageUp, ui.PageDown).Buttons(ui.BackPlace, "Step back", "Next step"),
		ui.Axis("speed", "slower, faster", c.changePace, '-', '+', '_', '=').Buttons(ui.AtHand, "Slower", "Faster"))
}

func (c Clock) changePace(by int) {
	usualHand := c.subject.Run().usualBeats
	if c.subject.ShowsWholeSteps() {
		usualHand = 1
	}
	c.time.Pace = c.Pace().changed(by, usualHand)
}

// JumpKeys are the less used ones, and the verdict's.
func (c Clock) JumpKeys() []ui.Binding {
	return []ui.Binding{
		ui.Bind("go to", "go to a step", c.askStep, 'g').Buttons(ui.OneTapFurther, "Go to a step"),
		ui.Bind("cycle", "skip to the cycle", c.skipToCycle, 'c').Buttons(ui.OneTapFurther, "Skip to the cycle"),
		ui.Bind("restart", "back to step 0", func() { c.Try(c.jumpTo(0)) }, 'r').Buttons(ui.AtHand, "Restart"),
		c.VerdictKey(),
	}
}

func (c Clock) askStep() {
	c.loop.Ask("go to step", "Any step, however far. 1e9 stands for 1 with nine zeros.", func(text string) error {
		step, err := automaton.ParseCount(text, 0, automaton.MaxStep)
		if err != nil {
			return err
		}
		return c.jumpTo(step)
	})
}

func (c Clock) skipToCycle() {
	if step, err := c.subject.CycleStart(); c.Try(err) {
		c.Try(c.jumpTo(step))
	}
}

// VerdictKey hides the verdict, or shows it again.
func (c Clock) VerdictKey() ui.Binding {
	label := "Quiz"
	if c.time.IsHidden {
		label = "Answer"
	}
	toggle := func() { c.time.IsHidden = !c.time.IsHidden }
	return ui.Bind("verdict", "show or hide the verdict", toggle, 'v').Buttons(ui.AnswerPlace, label)
}

// FollowKey names what a press does.
func (c Clock) FollowKey(do func()) ui.Binding {
	label := "Move with the cups"
	if c.time.Follows {
		label = "Keep the view still"
	}
	return ui.Bind("follow", "follow, or hold the cups", do, 'f').Buttons(ui.OneTapFurther, label)
}

// ToggleFollow says what it has done.
func (c Clock) ToggleFollow() {
	c.time.Follows = !c.time.Follows
	if c.time.Follows {
		c.loop.Say("The view follows the pattern.")
	} else {
		c.loop.Say("The view holds still, and the pattern moves across it.")
	}
}
