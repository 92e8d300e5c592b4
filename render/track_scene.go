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
	if c.beat > 0 && !t.now().IsAtRest() {
		s.Hand, s.Cup = t.duringSowing(c.beat, extras)
	} else {
		s.Hand, s.Cup = t.betweenSowings(c.landed, extras)
	}
	s.Focus = s.Hand.At
	s.Summary = t.summary(s.Cup, t.cupsToLookAt(s.Hand))
	return s
}

func (t *track) duringSowing(beat int, extras automaton.Group) (stage.Hand, func(int) stage.Cup) {
	sowing := t.now().AtBeat(beat)
	hand := stage.Hand{Shown: true, At: sowing.At(), Pebbles: sowing.Hand(), Extra: extras.HasExtra(0)}
	return hand, func(i int) stage.Cup {
		cup := stage.Cup{Pebbles: sowing.Cup(i), Extra: extras.HasExtraDuring(sowing, i)}
		switch {
		case i == sowing.At() && cup.Pebbles > 0:
			cup.Role = stage.Filled
		case i == sowing.Emptied():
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
		whole := before.Pattern.AtBeat(before.Pattern.Beats())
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

// cupsToLookAt returns how many cups from the rear may hold extras, or have been changed one by one.
// Beyond those, the hand has passed all the cups of a cell or none.
func (t *track) cupsToLookAt(hand stage.Hand) int {
	if t.now().Board().StepIsAPass() {
		return hand.At + 1
	}
	return min(t.room.SettledCups, MaxPebbles/100)
}

// summary returns the fullest of a run of cups, which may reach round the join of a ring.
func (t *track) summary(cup func(int) stage.Cup, near int) func(first, cups int) stage.Cup {
	// Of the cups that are not near, the first and the counts before the step will do.
	fullestIn := func(from, to int) (all stage.Cup) {
		rest := max(near, from) + 1
		for i := from; i < min(to, rest); i++ {
			all = fuller(all, cup(i))
		}
		return fuller(all, stage.Cup{Pebbles: t.now().FullestIn(rest, to)})
	}
	return func(first, cups int) stage.Cup {
		ring := t.now().Board().Cups()
		if ring == 0 {
			return fullestIn(max(first, 0), first+cups)
		}
		first = ui.Modulo(first, ring)
		return fuller(fullestIn(first, min(first+cups, ring)), fullestIn(0, first+cups-ring))
	}
}

func fuller(a, b stage.Cup) stage.Cup {
	return stage.Cup{Pebbles: max(a.Pebbles, b.Pebbles), Extra: a.Extra || b.Extra, Role: max(a.Role, b.Role)}
}
