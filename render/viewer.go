package render

import (
	"errors"
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A viewer sows one pattern or two, in one of several modes.
type viewer struct {
	clock
	settings Viewer
	history  ui.History[snapshot]
	tracks   []*track
	active   int // the track that keys change
	mode     mode
	home     mode    // watching, or the lab: where leaving any other mode leads
	suited   pace    // what was last chosen to suit a pattern
	lenses   [2]lens // for the cups of each track
	saving   bool
	journey  *journey                                     // nil unless a far step is being sown to
	changed  func(starts []automaton.Pattern, inLab bool) // nil until the viewer has opened
}

// A snapshot is all that undo brings back.
type snapshot struct {
	origins        []automaton.Moment
	step           int64
	allSlotsFilled bool // the lab shows a marching group as the one below it, with every slot filled
}

func (s snapshot) bytes() (bytes int) {
	for _, origin := range s.origins {
		bytes += 4 * origin.Pattern.Len()
	}
	return bytes
}

// A mode is one way of using the viewer: watching, editing, the lab, or a list.
type mode interface {
	// layOut settles what is in view. It alone may change anything, and draw may not.
	layOut(c ui.Canvas)
	draw(c ui.Canvas)
	keys() []ui.Binding
	about() string
	status() string
	// refresh is called when the pattern has been replaced, also by undo.
	refresh()
}

func newViewer(loop *ui.Loop, settings Viewer) *viewer {
	settings.MaxSteps = min(max(settings.MaxSteps, 0), automaton.MaxStep)
	v := &viewer{settings: settings}
	v.clock = clock{loop: loop, subject: v, playing: !settings.Paused, pace: pace{pebbles: settings.speed()}, hidden: settings.Quiz, quizzed: settings.Quiz}
	v.home = watching{v}
	v.mode = v.home
	v.history.Weigh = snapshot.bytes
	var start snapshot
	for _, p := range []automaton.Pattern{settings.Pattern, settings.Beside} {
		if p.Pebbles() > 0 {
			start.origins = append(start.origins, automaton.Moment{Pattern: p})
			v.tracks = append(v.tracks, new(track))
		}
	}
	v.history.Push(start)
	v.restore()
	v.suitView()
	if settings.Lab {
		v.openLab()
	}
	v.changed = settings.Changed
	v.announce()
	return v
}

func (v *viewer) announce() {
	if v.changed == nil {
		return
	}
	var starts []automaton.Pattern
	for _, origin := range v.history.Now().origins {
		starts = append(starts, origin.Pattern)
	}
	_, inLab := v.home.(*lab)
	v.changed(starts, inLab)
}

func (v *viewer) enter(m mode) {
	v.mode = m
	v.announce()
}

// leaveMode goes back to watching, or to the lab if that was open.
func (v *viewer) leaveMode() {
	v.enter(v.home)
	v.mode.refresh()
}

func (v *viewer) leaveLab() {
	v.home = watching{v}
	v.leaveMode()
}

// suitView opens space-time for a pattern whose passes are too long to follow pebble by pebble.
func (v *viewer) suitView() {
	const mostCups = 40
	if p := v.track().now(); p.Board().StepIsAPass() && max(p.Span(), p.Pebbles()) > mostCups {
		v.enter(&spacetimeView{viewer: v, unasked: true, fittedCups: map[*track]int{}})
	}
	v.suitPace()
}

// suitPace changes the pace for a pattern of another size, unless a speed was asked for.
func (v *viewer) suitPace() {
	suited := paceFor(v.track().stepsOfInterest(), v.usualHand())
	if v.settings.Speed == 0 && suited != v.suited {
		v.pace, v.suited = suited, suited
	}
}

func (v *viewer) leaveAndPlay() {
	v.leaveMode()
	v.playing = true
}

func (v *viewer) track() *track { return v.tracks[v.active] }

// restore shows the present snapshot.
func (v *viewer) restore() {
	now := v.history.Now()
	for i, t := range v.tracks {
		v.try(t.begin(v.loop, now.origins[i], v.settings.MaxSteps))
	}
	v.try(v.sowTo(now.step, func() {}))
	if v.journey != nil { // the tracks wait for it together
		for _, t := range v.tracks {
			t.setTrail([]automaton.Moment{t.origin})
		}
		v.show(0)
	}
	v.mode.refresh()
	v.announce()
}

// replace starts a new run, as an undo step.
func (v *viewer) replace(origin automaton.Moment) { v.push(v.snapshotWith(origin)) }

// snapshotWith gives the active track a new origin; the other goes on from where it is.
func (v *viewer) snapshotWith(origin automaton.Moment) snapshot {
	var next snapshot
	for _, t := range v.tracks {
		next.origins = append(next.origins, t.here())
	}
	next.origins[v.active] = origin
	return next
}

func (v *viewer) push(next snapshot) {
	v.hidden = v.hidden || v.settings.Quiz // a new pattern is a new question
	v.history.Push(next)
	v.restore()
}

// open starts a pattern that has nothing to do with the present one.
func (v *viewer) open(p automaton.Pattern) {
	m, inSpacetime := v.mode.(*spacetimeView)
	v.leaveLab()
	if inSpacetime && !m.unasked {
		v.openSpacetime()
	}
	v.lenses[v.active] = lens{}
	v.replace(automaton.Moment{Pattern: p})
	v.suitView()
}

// Beat makes whole sowings where no pebbles are shown.
func (v *viewer) Beat() {
	if m, whole := v.mode.(*spacetimeView); whole {
		v.try(v.seek(v.step+m.sowingsPerBeat(), false))
		return
	}
	v.clock.Beat()
}

func (v *viewer) usualHand() int {
	if _, stepByStep := v.mode.(*spacetimeView); stepByStep {
		return 1
	}
	return v.track().usualBeats()
}

func (v *viewer) stepName() string { return v.track().now().Board().StepName() }

// beats returns those of the longer step, if there are two.
func (v *viewer) beats() (most int) {
	for _, t := range v.tracks {
		most = max(most, t.now().Beats())
	}
	return most
}

func (v *viewer) scoops(beat int) bool { return v.track().now().AtBeat(beat).HasScooped() }

func (v *viewer) isAtRest() bool {
	for _, t := range v.tracks {
		if !t.now().IsAtRest() {
			return false
		}
	}
	return true
}

func (v *viewer) moveTo(step int64, jump bool) error {
	if step > v.step && v.isAtRest() {
		return errors.New("the move is over: " + v.loop.Either("r", "Restart") + " goes back to step 0")
	}
	return v.sowTo(step, func() {
		next := v.history.Now()
		next.step = v.step
		record(&v.history, next, jump)
	})
}

func (v *viewer) cycleStart() (last int64, err error) {
	for _, t := range v.tracks {
		step, err := t.cycleStart()
		if err != nil {
			return 0, err
		}
		last = max(last, step)
	}
	return last, nil
}

func (v *viewer) Travel(by int) bool {
	if !v.history.Travel(by) {
		return false
	}
	v.playing = false
	v.restore()
	v.suitPace()
	return true
}

func (v *viewer) Keys() []ui.Binding {
	if v.journey != nil {
		return []ui.Binding{ui.Bind("stop", "stop sowing to that step", v.endJourney, ui.Escape).Buttons(ui.PlayPlace, "Stop")}
	}
	return v.mode.keys()
}
func (v *viewer) About() string { return v.mode.about() }
func (v *viewer) Status() string {
	if v.journey != nil {
		return v.journey.status()
	}
	return v.mode.status()
}

func (v *viewer) Brief() string {
	return fmt.Sprintf("step %d: %s", v.step, v.track().now().Abridged(30))
}

func (v *viewer) Outcome() string { return v.track().outcome(v.hidden) }

func (v *viewer) LayOut(c ui.Canvas) { v.mode.layOut(c.UnderHeader()) }

func (v *viewer) Draw(c ui.Canvas) {
	p := v.track().now()
	v.mode.draw(c.Header("Owari", fmt.Sprintf("%v │ %s", p.Board(), words.Count(p.Pebbles(), "pebble")), v.state()))
}
