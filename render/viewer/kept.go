package viewer

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.org/owari/automaton"
	"example.org/owari/render/timeline"
)

// kept returns the kept patterns that the viewer admits.
func (c *commands) kept() []automaton.Named {
	if c.settings.Kept == nil {
		return nil
	}
	kept, err := c.settings.Kept()
	c.timeline.Loop.Try(err)
	return slices.DeleteFunc(slices.Clone(kept), func(n automaton.Named) bool { return !timeline.Admits(n.Pattern) })
}

func tidyName(text string) string { return strings.Join(strings.Fields(text), " ") }

func (c *commands) askName() {
	loop, start := c.timeline.Loop, c.timeline.Start().Pattern
	loop.Ask("name", "A name for "+start.Caption(40)+", to keep it by.", func(name string) error {
		if !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }) {
			return errors.New("a name needs a letter or a sign: type one, or " + loop.Either("press Esc", "cancel"))
		}
		if other, err := c.read(name); err == nil {
			return fmt.Errorf("that already stands for %s: type another name", other.Pattern.Caption(40))
		}
		c.keep(automaton.Named{Name: tidyName(name), Pattern: start})
		return nil
	})
}

func (c *commands) keep(n automaton.Named) {
	loop := c.timeline.Loop
	loop.Finish(func(context.Context) func() {
		where, err := c.settings.Keep(n)
		return func() {
			if !loop.Try(err) {
				return
			}
			loop.Say("Kept in " + where + loop.Either(". Press o for the list.", ". It is under Patterns."))
			effect := c.keeper(n)
			if c.settings.Forget == nil {
				effect = func(int) { loop.Say(n.Name + " stays in " + where + ". To remove it, delete its row there.") }
			}
			c.timeline.History.RecordEffect("the keeping of "+n.Name, effect)
		}
	})
}

// keeper returns a function that removes a kept pattern (-1), and puts it back (+1).
func (c *commands) keeper(n automaton.Named) func(by int) {
	var putBack func() error
	return func(by int) {
		var err error
		if by < 0 {
			putBack, err = c.settings.Forget(n)
			c.timeline.Loop.Say("Removed " + n.Name + ", which was " + n.Pattern.Caption(60) + ".")
		} else if putBack != nil {
			err = putBack()
			c.timeline.Loop.Say(n.Name + " is kept again.")
		}
		c.timeline.Loop.Try(err)
	}
}

// forget removes a kept pattern from the list that is open. Undo shows it there again.
func (c *commands) forget(n automaton.Named) {
	t, keeper := c.timeline, c.keeper(n)
	effect := func(by int) {
		keeper(-by)
		s := t.State
		s.Aside = timeline.Patterns
		t.Show(s)
	}
	t.History.RecordEffect("the removal of "+n.Name, effect)
	effect(+1)
}
