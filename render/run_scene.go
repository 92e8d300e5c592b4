package render

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// scene returns the cups at the clock's moment.
func (r *run) scene(c *clock) stage.Scene {
	return r.sceneWith(c, verdict.MarkedExtras(r.now(), c.hidden))
}

func (r *run) sceneWith(c *clock, extras automaton.Group) stage.Scene {
	s := r.room
	s.Ring = r.now().Board().Cups()
	s.Rear = r.moment().Rear
	s.Length = r.now().Len()
	s.Follow = c.follow
	if c.beat > 0 && !r.now().IsAtRest() {
		s.Hand, s.Cup = r.duringSowing(c.beat, extras)
	} else {
		s.Hand, s.Cup = r.betweenSowings(c.landed, extras)
	}
	s.Focus = s.Hand.At
	s.Summary = r.summary(s.Cup, r.cupsToLookAt(s.Hand))
	return s
}

func (r *run) duringSowing(beat int, extras automaton.Group) (stage.Hand, func(int) stage.Cup) {
	sowing := r.now().AtBeat(beat)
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
func (r *run) betweenSowings(landed bool, extras automaton.Group) (stage.Hand, func(int) stage.Cup) {
	now := r.moment()
	hand := stage.Hand{Shown: true}
	landed = landed && len(r.recent) > 1
	if landed {
		before := r.recent[len(r.recent)-2]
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
func (r *run) cupsToLookAt(hand stage.Hand) int {
	if r.now().Board().StepIsAPass() {
		return hand.At + 1
	}
	return min(r.room.SettledCups, MaxPebbles/100)
}

// summary returns the fullest of a run of cups, which may reach round the join of a ring.
func (r *run) summary(cup func(int) stage.Cup, near int) func(first, cups int) stage.Cup {
	// Only the near cups are asked one by one. For the others the counts from before the step are used:
	// they have no extras, and the hand changes each by one pebble at most, which a bar cannot show.
	fullestIn := func(from, to int) (all stage.Cup) {
		rest := max(near, from) + 1
		for i := from; i < min(to, rest); i++ {
			all = fuller(all, cup(i))
		}
		return fuller(all, stage.Cup{Pebbles: r.now().FullestIn(rest, to)})
	}
	return func(first, cups int) stage.Cup {
		ring := r.now().Board().Cups()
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
