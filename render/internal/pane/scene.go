package pane

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A Run is a run as it is shown at a time. It tells nothing that a quiz hides.
type Run struct {
	*timeline.Run
	Time timeline.Time
}

// Active returns the run of a timeline that keys change.
func Active(t *timeline.Timeline) Run { return Run{t.Run(), t.Time} }

// marksOf returns the marks of a moment of r. Without a staircase they depend on its cups.
func (r Run) marksOf(m automaton.Moment) staircase.Marks {
	if r.Marks.HasStaircase() || r.Time.IsHidden {
		return r.Marks.Unless(r.Time.IsHidden)
	}
	return staircase.Of(m.Pattern)
}

// Count returns the holes, extras and strays at the present step. Without a staircase it is the zero Count.
func (r Run) Count() (count staircase.Count) {
	if r.Marks.HasStaircase() {
		count = r.Marks.Count(r.Now())
	}
	return count
}

// before returns the moment before the present one, if there is one.
func (r Run) before() (automaton.Moment, bool) {
	lastTwo := r.Recent(2)
	return lastTwo[0], len(lastTwo) == 2
}

// HasFilledAHole reports whether a pebble fell into one in the last sowing.
func (r Run) HasFilledAHole() bool {
	before, exists := r.before()
	return exists && r.Marks.HasStaircase() && r.Marks.Count(before.Pattern).Holes > r.Count().Holes
}

// chase returns the chase so far, if the run began with one.
func (r Run) chase() staircase.Chase {
	return r.Marks.Unless(r.Time.IsHidden).Chase(r.Origin).Until(r.Moment())
}

// Scene returns the cups and the hand, with the trails of a chase.
func (r Run) Scene() stage.Scene {
	s := r.SceneWith(r.marksOf(r.Moment()))
	s.Hand.Trails = r.chase()
	return s
}

// SceneWith returns the cups and the hand, with those marks.
func (r Run) SceneWith(marks staircase.Marks) stage.Scene {
	s := stage.Scene{Usual: r.Room.Usual, Fullest: r.Room.Fullest, SettledCups: r.Room.SettledCups}
	s.Ring = r.Now().Board().Cups()
	s.Rear = r.Moment().Rear
	s.Length = max(r.Now().Len(), marks.Order())
	s.Follow = r.Time.Follows
	if r.Time.Beat > 0 && !r.Now().IsAtRest() {
		s.Hand, s.Cup = r.duringSowing(r.Time.Beat, marks)
	} else {
		s.Hand, s.Cup = r.betweenSowings(r.Time.HasLanded, marks)
	}
	s.Focus = s.Hand.At
	s.Summary = r.summary(s.Cup, r.cupsToLookAt(s.Hand), marks)
	return s
}

func (r Run) duringSowing(beat int, marks staircase.Marks) (stage.Hand, func(int) stage.Cup) {
	sowing := r.Now().AtBeat(beat)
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
func (r Run) betweenSowings(landed bool, marks staircase.Marks) (stage.Hand, func(int) stage.Cup) {
	now := r.Moment()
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
func (r Run) cupsToLookAt(hand stage.Hand) int {
	if r.Now().Board().StepIsAPass() {
		return hand.At + 1
	}
	return min(r.Room.SettledCups, timeline.MaxPebbles/100)
}

// summary returns the fullest of a run of cups, which may reach round the join of a ring.
func (r Run) summary(cup func(int) stage.Cup, near int, marks staircase.Marks) func(first, cups int) stage.Cup {
	// Only the near cups are asked one by one. For the others the counts from before the step are used:
	// they have no holes or extras, and the hand changes each by one pebble at most, which a bar cannot show.
	fullestIn := func(from, to int) (all stage.Cup) {
		rest := max(near, from) + 1
		for i := from; i < min(to, rest); i++ {
			all = all.With(cup(i))
		}
		return all.With(stage.CupOf(marks, marks.Pile(rest, r.Now().FullestIn(rest, to))))
	}
	return func(first, cups int) stage.Cup {
		ring := r.Now().Board().Cups()
		if ring == 0 {
			return fullestIn(max(first, 0), first+cups)
		}
		first = ui.Modulo(first, ring)
		return fullestIn(first, min(first+cups, ring)).With(fullestIn(0, first+cups-ring))
	}
}
