package viewer

import (
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/render/timeline"
)

func (c *commands) askPattern() {
	advice := "The pebbles in each cup, such as 5 1 1. For a ring of 4 cups add @ring:4."
	if b := c.timeline.Run().Now().Board(); b != (automaton.Board{}) {
		advice = fmt.Sprintf("It goes on %v, unless you add a board, as in 3 4 2 1 @line.", b)
	}
	c.timeline.Loop.Ask("pattern", advice, func(text string) error {
		if board, alone := strings.CutPrefix(strings.TrimSpace(text), "@"); alone {
			return c.moveToBoard(board)
		}
		return c.openTyped(text)
	})
}

func (c *commands) openTyped(text string) error {
	t := c.timeline
	reading, err := c.read(text)
	switch {
	case err != nil && fitsPlainLine(text):
		return fmt.Errorf("%w. This would go on %v: for the plain line, add @line", err, t.Run().Now().Board())
	case err != nil:
		return err
	case !timeline.Admits(reading.Pattern):
		return timeline.ErrLimit
	}
	t.Open(timeline.StartOf(reading))
	switch {
	case reading.Random:
		t.Loop.Say("This is " + t.Start().Name + ". Type that to have the same start again.")
	case reading.MaybeDigits:
		t.Loop.Say("That is one cup. For several, type spaces between them.")
	}
	return nil
}

func fitsPlainLine(text string) bool {
	_, err := automaton.Parser{Limit: timeline.MaxPebbles}.Read(text)
	return err == nil
}

// openRandom keeps the pebbles and the board.
func (c *commands) openRandom() {
	c.timeline.Loop.Try(c.openTyped(fmt.Sprint("random:", c.timeline.Run().Now().Pebbles())))
}

// read takes any notation, or else the name of a kept pattern.
func (c *commands) read(text string) (automaton.Reading, error) {
	parser := automaton.Parser{Board: c.timeline.Run().Now().Board(), Limit: timeline.MaxPebbles, Seed: c.settings.Seed}
	reading, err := parser.Read(text)
	if err == nil {
		return reading, nil
	}
	for _, n := range slices.Backward(c.kept()) {
		if strings.EqualFold(n.Name, tidyName(text)) {
			return automaton.Reading{Pattern: n.Pattern}, nil
		}
	}
	return reading, err
}

// moveToBoard starts a new run of the present cups. On a ring as large they stay where they are.
func (c *commands) moveToBoard(text string) error {
	board, err := automaton.ParseBoard(text)
	if err != nil {
		return err
	}
	t := c.timeline
	now := t.Run().Now()
	p, err := automaton.New(board, now.Cups()[:now.Reach()]...)
	switch {
	case err != nil:
		return err
	case !timeline.Admits(p):
		return timeline.ErrLimit
	case board.IsRing() && board.Cups() == now.Board().Cups():
		t.History.Do("the change of board", t.Replaced(t.Run().Placed(p, 0)))
	default:
		t.Open(timeline.Start{Pattern: p})
	}
	return nil
}
