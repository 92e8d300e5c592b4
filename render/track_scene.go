package render

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// scene returns the cups at the clock's moment.
func (t *track) scene(c *clock) stage.Scene {
	return t.sceneWith(c, verdict.MarkedExtras(t.now(), c.hidden))
}

func (t *track) sceneWith(c *clock, extras automaton.Group) stage.Scene {
	s := t.room
	s.Ring = t.now().Board().Cups()
	s.Rear = t.moment().Rear
	s.Length = t.now().Len()
	s.Follow = c.follow
	if c.lifted && t.hand() > 0 {
		s.Hand, s.Cup = t.duringSowing(c.dropped, extras)
	} else {
		s.Hand, s.Cup = t.betweenSowings(c.landed, extras)
	}
	s.Focus = s.Hand.At
	s.Summary = t.summary(s.Cup)
	return s
}

func (t *track) duringSowing(dropped int, extras automaton.Group) (stage.Hand, func(int) stage.Cup) {
	sowing := t.now().Sowing(dropped)
	hand := stage.Hand{Shown: true, At: sowing.At(), Pebbles: sowing.Hand(), Extra: extras.HasExtra(0)}
	return hand, func(i int) stage.Cup {
		cup := stage.Cup{Pebbles: sowing.Cup(i), Extra: extras.HasExtraDuring(sowing, i)}
		switch {
		case i == sowing.At() && dropped > 0:
			cup.Role = stage.Filled
		case i == 0:
			cup.Role = stage.Scooped
		}
		return cup
	}
}

// betweenSowings has the hand over the rear cup, or if a sowing has just ended, over
// the cup where its last pebble fell.
func (t *track) betweenSowings(landed bool, extras automaton.Group) (stage.Hand, func(int) stage.Cup) {
	now := t.moment()
	hand := stage.Hand{Shown: true}
	landed = landed && len(t.trail) > 1
	if landed {
		before := t.trail[len(t.trail)-2]
		whole := before.Pattern.Sowing(before.Pattern.Cup(0))
		hand.At = now.CupAt(before.Place(whole.At()))
	}
	return hand, func(i int) stage.Cup {
		cup := stage.Cup{Pebbles: now.Pattern.Cup(i), Extra: extras.HasExtra(i)}
		if landed && i == hand.At {
			cup.Role = stage.Filled
		}
		return cup
	}
}

// summary looks at each cup where there may be extras, and beyond only at the counts.
func (t *track) summary(cup func(int) stage.Cup) func(first, cups int) stage.Cup {
	p := t.now()
	var within func(from, to int) stage.Cup
	within = func(from, to int) (all stage.Cup) {
		add := func(one stage.Cup) {
			all.Pebbles = max(all.Pebbles, one.Pebbles)
			all.Extra = all.Extra || one.Extra
			all.Role = max(all.Role, one.Role)
		}
		if ring := p.Board().Cups(); ring > 0 && (from < 0 || to > ring) {
			first := ui.Modulo(from, ring)
			add(within(first, min(first+to-from, ring)))
			add(within(0, first+to-from-ring))
			return all
		}
		near := min(t.room.SettledCups, MaxPebbles/100)
		for i := max(from, 0); i < min(to, near); i++ {
			add(cup(i))
		}
		from = max(from, near)
		if from < to {
			add(cup(from))
			add(stage.Cup{Pebbles: p.FullestIn(from, to)})
		}
		return all
	}
	return func(first, cups int) stage.Cup { return within(first, first+cups) }
}
