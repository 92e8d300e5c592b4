package viewer

import (
	"slices"

	"example.org/owari/automaton"
)

// A snapshot is all that undo brings back.
type snapshot struct {
	origins []automaton.Moment
	step    int64
	beat    int

	opening        int  // counts the patterns that were opened; those made from one share its number
	inLab          bool // when another pattern was opened
	isEdit         bool // its origin is the one before, changed by hand, and has not been sown yet
	isPoked        bool // the lab shows a group with a hole or a stray
	allSlotsFilled bool // the lab shows a marching group as the one below it, with every slot filled
}

func (s snapshot) bytes() (bytes int) {
	for _, origin := range s.origins {
		bytes += 4 * origin.Pattern.Len()
	}
	return bytes
}

func (s snapshot) starts() (starts []automaton.Pattern) {
	for _, origin := range s.origins {
		starts = append(starts, origin.Pattern)
	}
	return starts
}

func (s snapshot) hasStartsOf(other snapshot) bool {
	return slices.EqualFunc(s.starts(), other.starts(), automaton.Pattern.Equal)
}

// snapshotWith gives the active run a new origin; the other goes on from where it is.
func (v *viewer) snapshotWith(origin automaton.Moment) snapshot {
	next := snapshot{opening: v.history.Now().opening}
	for _, r := range v.runs {
		next.origins = append(next.origins, r.here())
	}
	next.origins[v.active] = origin
	return next
}

// replace starts a new run from a pattern that was made of the present one.
func (v *viewer) replace(origin automaton.Moment) { v.push(v.snapshotWith(origin)) }

// open starts a pattern that has nothing to do with the present one.
func (v *viewer) open(p automaton.Pattern) {
	v.openSnapshot(v.snapshotWith(automaton.Moment{Pattern: p}))
}

func (v *viewer) openSnapshot(next snapshot) {
	left := v.history.Now()
	left.inLab = v.isInLab()
	v.history.Amend(left)
	v.openings++
	next.opening = v.openings
	v.push(next)
}

func (v *viewer) push(next snapshot) {
	left := v.history.Now()
	v.history.Push(next)
	v.restore(left)
}

func (v *viewer) record(why cause) {
	next := v.history.Now()
	next.step, next.beat, next.isEdit = v.step, v.beat, false
	record(&v.history, next, why)
}

func (v *viewer) Travel(by int) bool {
	v.playing = false
	return v.history.Travel(by, func(left snapshot) {
		switch v.mode.(type) {
		case *listing, *choosingRule, *listingGroups: // which would hide what has been undone
			v.mode = v.backdrop()
		}
		v.lookAtPattern()
		v.restore(left)
	})
}

// restore shows the present snapshot, in place of the one that was left.
func (v *viewer) restore(left snapshot) {
	now := v.history.Now()
	if v.settings.Quiz && !now.hasStartsOf(left) { // a new pattern is a new question
		v.hidden = true
	}
	for i, r := range v.runs {
		v.try(r.begin(v.loop, now.origins[i], v.settings.MaxSteps))
	}
	v.try(v.sowTo(now.step, func() { v.beat = now.beat }))
	if v.jump != nil { // the runs wait for it together
		for _, r := range v.runs {
			r.setRecent([]automaton.Moment{r.origin})
		}
		v.show(0)
	}
	if now.opening != left.opening {
		v.suitPattern(now.inLab)
	}
	v.mode.refresh()
	v.announce(now.isEdit && left.isEdit)
}

// announce tells a page what its address is to hold.
func (v *viewer) announce(continues bool) {
	if v.changed == nil {
		return
	}
	now := v.history.Now()
	now.inLab = v.isInLab()
	v.changed(now.starts(), now.inLab, v.loop.Bookmark(continues, func() { v.returnTo(now) }))
}

// returnTo shows the starts of a bookmark at the step where they were left. Undo takes that back.
func (v *viewer) returnTo(marked snapshot) {
	switch {
	case !v.history.Now().hasStartsOf(marked):
		if latest, found := v.history.Latest(marked.hasStartsOf); found {
			latest.inLab = marked.inLab
			marked = latest
		}
		marked.isEdit = false
		v.openSnapshot(marked)
	case marked.inLab == v.isInLab():
		v.mode.refresh()
		v.announce(false)
	case marked.inLab:
		v.openLab()
	default:
		v.leaveLab()
	}
}
