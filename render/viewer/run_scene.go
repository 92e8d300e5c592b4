package viewer

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// marksOf returns the marks of a moment of r. Without a staircase they depend on its cups.
func (r *run) marksOf(m automaton.Moment, hidden bool) staircase.Marks {
	if r.marks.HasStaircase() || hidden {
		return r.marks.Unless(hidden)
	}
	return staircase.Of(m.Pattern)
}

// count returns the holes, extras and strays at the present step. Without a staircase it is the zero Count.
func (r *run) count() (count staircase.Count) {
	if r.marks.HasStaircase() {
		count = r.marks.Count(r.now())
	}
	return count
}

// before returns the moment before the present one, if there is one.
func (r *run) before() (automaton.Moment, bool) {
	return r.recent[max(len(r.recent)-2, 0)], len(r.recent) > 1
}

// hasFilledAHole reports whether a pebble fell into one in the last sowing.
func (r *run) hasFilledAHole() bool {
	before, exists := r.before()
	return exists && r.marks.HasStaircase() && r.marks.Count(before.Pattern).Holes > r.count().Holes
}

// scene returns the cups at the clock's moment.
func (r *run) scene(c *clock) stage.Scene { return r.sceneWith(c, r.marksOf(r.moment(), c.hidden)) }

func (r *run) sceneWith(c *clock, marks staircase.Marks) stage.Scene {
	s := r.room
	s.Ring = r.now().Board().Cups()
	s.Rear = r.moment().Rear
	s.Length = max(r.now().Len(), marks.Order())
	s.Follow = c.follow
	if c.beat > 0 && !r.now().IsAtRest() {
		s.Hand, s.Cup = r.duringSowing(c.beat, marks)
	} else {
		s.Hand, s.Cup = r.betweenSowings(c.landed, marks)
	}
	s.Focus = s.Hand.At
	s.Summary = r.summary(s.Cup, r.cupsToLookAt(s.Hand), marks)
	return s
}

func (r *run) duringSowing(beat int, marks staircase.Marks) (stage.Hand, func(int) stage.Cup) {
	sowing := r.now().AtBeat(beat)
	hand := stage.Hand{Shown: true, At: sowing.At(), Holds: marks.Hand(sowing)}
	return hand, func(i int) stage.Cup {
		cup := stage.CupOf(marks, marks.During(sowing, i))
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
func (r *run) betweenSowings(landed bool, marks staircase.Marks) (stage.Hand, func(int) stage.Cup) {
	now := r.moment()
	hand := stage.Hand{Shown: true}
	before, hasPast := r.before()
	landed = landed && hasPast
	if landed {
		whole := before.Pattern.AtBeat(before.Pattern.Beats())
		hand.At = now.CupAt(before.Place(whole.At()))
	}
	return hand, func(i int) stage.Cup {
		cup := stage.CupOf(marks, marks.Pile(i, now.Pattern.Cup(i)))
		if hasPast {
			cup.Fallen = marks.Fallen(before.Pattern, i)
		}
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
func (r *run) summary(cup func(int) stage.Cup, near int, marks staircase.Marks) func(first, cups int) stage.Cup {
	// Only the near cups are asked one by one. For the others the counts from before the step are used:
	// they have no holes or extras, and the hand changes each by one pebble at most, which a bar cannot show.
	fullestIn := func(from, to int) (all stage.Cup) {
		rest := max(near, from) + 1
		for i := from; i < min(to, rest); i++ {
			all = all.With(cup(i))
		}
		return all.With(stage.CupOf(marks, marks.Pile(rest, r.now().FullestIn(rest, to))))
	}
	return func(first, cups int) stage.Cup {
		ring := r.now().Board().Cups()
		if ring == 0 {
			return fullestIn(max(first, 0), first+cups)
		}
		first = ui.Modulo(first, ring)
		return fullestIn(first, min(first+cups, ring)).With(fullestIn(0, first+cups-ring))
	}
}
