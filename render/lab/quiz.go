package lab

import (
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// period returns that of the group. It is 0 while that is still healing.
func (m *View) period() int {
	if g, isGroup := m.group(); isGroup {
		return g.Period()
	}
	return 0
}

func (m *View) askGuess() {
	m.timeline.Clock.Halt()
	if _, isGroup := m.group(); !isGroup {
		m.timeline.Loop.Refuse("Let it heal first: until then it has no period. " + m.timeline.Loop.Either("Press ↓ or Space.", "Tap Sow once or Play."))
		return
	}
	m.timeline.Loop.AskCount("your guess", "After how many sowings does the necklace look the same again?", func(text string) error {
		period, err := automaton.ParseCount(text, 1, timeline.MaxPebbles)
		if err == nil {
			m.timeline.Lab.Guess, m.timeline.IsHidden = int(period), false
		}
		return err
	})
}

// quizKeys put the guess in the place of the answer, while that is hidden.
func (m *View) quizKeys() (keys []ui.Binding) {
	switch {
	case m.timeline.IsHidden:
		keys = append(keys,
			ui.Bind("guess", "guess the period", m.askGuess, 'g').Buttons(ui.AnswerPlace, "Guess"),
			m.timeline.Clock.VerdictKey().Buttons(ui.OneTapFurther, "Answer"))
	case m.timeline.IsQuiz: // the footer's other keys keep their places
		keys = append(keys, ui.Bind("guess", "guess the period", nil, 'g').IdleIf(true), m.timeline.Clock.VerdictKey())
	}
	if m.timeline.IsQuiz {
		keys = append(keys, m.clearKey())
	}
	return keys
}

// judgement says whether the guess was right, if there is one for this start.
func (m *View) judgement() (paragraph ui.Paragraph, exists bool) {
	guess := m.timeline.Lab.Guess
	switch {
	case m.timeline.IsHidden || guess == 0 || m.period() == 0:
		return ui.Paragraph{}, false
	case guess == m.period():
		return ui.Paragraph{Style: ui.Good, Text: fmt.Sprintf("Right: the period is %d.", m.period())}, true
	case guess%m.period() == 0:
		return ui.Paragraph{Style: ui.Bad, Text: fmt.Sprintf("Not %d: it comes back sooner, after %d.", guess, m.period())}, true
	}
	return ui.Paragraph{Style: ui.Bad, Text: fmt.Sprintf("Not %d: the period is %d.", guess, m.period())}, true
}

// Status judges a guess, and says what to do next.
func (m *View) Status() string {
	advice := m.advice()
	if judged, exists := m.judgement(); exists {
		return judged.Text + " " + advice
	}
	return advice
}

// advice says what to do or to look at next. It names only what is on the screen.
func (m *View) advice() string {
	g, isGroup := m.group()
	sow, guess := m.timeline.Loop.Either("press ↓", "tap Sow once"), m.timeline.Loop.Either("press g to guess", "tap Guess")
	sowings := m.timeline.Step - m.healedAt()
	_, isJudged := m.judgement()
	then := "at the start"
	if m.healedAt() > 0 {
		then = fmt.Sprint("at step ", m.healedAt(), ", when it healed")
	}
	switch fall := m.run().LastFall(); {
	case isGroup && m.healedAt() > 0 && sowings == 0 && !isJudged:
		return "It has healed, after " + words.Count(m.healedAt(), "sowing") + ". The period counts from here."
	case fall != "" && !isJudged:
		return fall
	case !isGroup && m.timeline.Step == 0 && m.run().Count().Holes > 0:
		return "The staircase has a hole ○. To see it heal, " + sow + "."
	case !isGroup && m.timeline.Step == 0:
		return "A stray ▲ lies beyond the slots. To see it fall in, " + sow + "."
	case !isGroup:
		return verdict.Chase(m.marks(), m.run().Now())
	case sowings == 0 && g.Filled() == 0 && !isJudged:
		return "Put an extra pebble in a slot ◇: " + m.timeline.Loop.Either("press Enter, or click a cup.", "tap a cup.")
	case m.timeline.IsHidden && sowings == 0:
		return "When will the necklace look the same again? " + m.timeline.Loop.Either("Press g to guess.", "Tap Guess.")
	case m.timeline.IsHidden:
		return "Is it as it was " + then + "? When you know the period, " + guess + "."
	case g.Filled() == g.Slots():
		return fmt.Sprintf("Every slot is filled: this is the next marching group, of order %d.", g.Order()+1)
	case sowings > 0 && sowings%int64(g.Period()) == 0:
		return "After " + words.Count(sowings, "sowing") + " it is as " + then + "."
	case isJudged:
		return "To see it, " + sow + "."
	}
	return "Each extra ◆ goes back one slot when you " + sow + "."
}

// healedAt returns the step at which a poked group is on its cycle again, and else 0.
func (m *View) healedAt() int64 {
	if orbit := m.run().Orbit; orbit != nil {
		return orbit.Transient
	}
	return 0
}
