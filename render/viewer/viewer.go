package viewer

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
	openings int // the patterns that have been opened
	runs     []*run
	active   int // the run that keys change

	mode     mode
	home     mode    // watching, or the lab
	overview mode    // space-time or the tracks; nil unless one is open, perhaps under a list or the editor
	lenses   [2]lens // for the cups of each run

	saving        bool
	wantsDownload bool  // a page is to save the overview, as soon as its rows are there
	jump          *jump // nil unless a far step is being sown to
	// changed is nil until the viewer has opened.
	changed func(starts []automaton.Pattern, inLab bool, mark Bookmark)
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
	if settings.Finds == nil {
		settings.Finds = new(findsInMemory)
	}
	v := &viewer{settings: settings}
	v.clock = clock{loop: loop, subject: v, playing: !settings.Paused, hidden: settings.Quiz, quizzed: settings.Quiz}
	v.home = watching{v}
	v.mode = v.home
	v.history.Weigh = snapshot.bytes
	var start snapshot
	for _, p := range []automaton.Pattern{settings.Pattern, settings.Beside} {
		if p.Pebbles() > 0 {
			start.origins = append(start.origins, automaton.Moment{Pattern: p})
			v.runs = append(v.runs, new(run))
		}
	}
	v.history.Push(start)
	v.restore(start)
	v.suitPattern(false)
	if settings.Lab {
		v.openLab()
	}
	v.openAt(settings.Step, settings.View)
	v.changed = settings.Changed
	v.announce(false)
	return v
}

func (v *viewer) isInLab() bool {
	_, inLab := v.home.(*lab)
	return inLab
}

// backdrop returns the mode that a list or the editor lies over.
func (v *viewer) backdrop() mode {
	if v.overview != nil {
		return v.overview
	}
	return v.home
}

func (v *viewer) leaveMode() {
	v.mode = v.backdrop()
	v.mode.refresh()
}

func (v *viewer) enterOverview(m mode) { v.mode, v.overview = m, m }

func (v *viewer) leaveOverview() {
	v.overview = nil
	v.leaveMode()
}

// showsWholeSteps reports whether the mode leaves out the hand and its pebbles.
func (v *viewer) showsWholeSteps() bool { return v.mode == v.overview }

// moveBy is for the modes that show whole steps.
func (v *viewer) moveBy(steps int64) {
	v.halt()
	if v.step == 0 && steps < 0 {
		v.loop.Refuse("This is step 0.")
		return
	}
	v.try(v.seek(max(v.step+steps, 0), stepped))
}

func (v *viewer) leaveLab() {
	v.home, v.overview = watching{v}, nil
	v.leaveMode()
	v.announce(false)
}

// suitedOverview returns the overview for a pattern that has just been opened: the one that the user has asked
// for if it fits, and else space-time for a pattern whose passes are too long to follow pebble by pebble.
func (v *viewer) suitedOverview() mode {
	const mostCups, mostWithCollisions = 40, 16
	p := v.run().now()
	size, wasAsked := max(p.Span(), p.Pebbles()), false
	switch m := v.overview.(type) {
	case *tracksView:
		if v.run().marks.HasStaircase() {
			return &tracksView{viewer: v}
		}
	case *movingView:
		if m.switches != nil && p.Board().StepIsAPass() {
			return &movingView{viewer: v, switches: m.switches}
		}
		wasAsked = !m.unasked && m.switches == nil
	case *spacetimeView:
		wasAsked = !m.unasked
	}
	if wasAsked || p.Board().StepIsAPass() && size > mostCups || hasCollisions(p.Board()) && size > mostWithCollisions {
		return v.spacetimeFor(!wasAsked)
	}
	return nil
}

// suitPattern chooses the view, the zoom and the pace for a pattern that has just been opened.
func (v *viewer) suitPattern(inLab bool) {
	v.home, v.overview = watching{v}, v.suitedOverview()
	if inLab {
		v.home, v.overview = &lab{viewer: v}, nil
	}
	v.mode = v.backdrop()
	v.lenses[v.active] = lens{}
	v.pace = pace{pebbles: ui.SpeedOf(v.settings.Display)}
	if v.settings.Speed == 0 {
		v.pace = paceFor(v.run().stepsOfInterest(), v.usualHand())
		if v.run().isShortChase() {
			v.pace.change(-1, v.usualHand())
		}
	}
}

func (v *viewer) lookAtPattern() {
	for i := range v.lenses {
		v.lenses[i].panned = false
	}
	switch m := v.overview.(type) {
	case *spacetimeView:
		m.lens.panned = false
	case *movingView:
		m.panned = 0
	}
}

func (v *viewer) leaveAndPlay() {
	v.leaveMode()
	v.playing = true
}

func (v *viewer) run() *run { return v.runs[v.active] }

// Rate dwells on a pebble that has fallen into a hole, while the eye can follow single pebbles.
func (v *viewer) Rate() float64 {
	const whileDwelling = 1
	if m, inLab := v.mode.(*lab); inLab && m.sowsOnce && v.playing {
		return m.rate()
	}
	rate := v.clock.Rate()
	if rate > 0 && v.landed && v.pace.isFollowable() && (!v.hidden || v.isInLab()) && v.run().hasFilledAHole() {
		return min(rate, whileDwelling)
	}
	return rate
}

// Beat makes whole sowings where no pebbles are shown.
func (v *viewer) Beat() {
	switch m, inLab := v.mode.(*lab); {
	case inLab && m.sowsOnce:
		m.beatOnce()
	case v.showsWholeSteps():
		v.try(v.seek(v.step+v.pace.wholeStepsPerBeat(), played))
	default:
		v.clock.Beat()
	}
}

func (v *viewer) usualHand() int {
	if v.showsWholeSteps() {
		return 1
	}
	return v.run().usualBeats()
}

func (v *viewer) stepName() string { return v.run().now().Board().StepName() }

// beats returns those of the longer step, if there are two.
func (v *viewer) beats() (most int) {
	for _, r := range v.runs {
		most = max(most, r.now().Beats())
	}
	return most
}

func (v *viewer) scoops(beat int) bool { return v.run().now().AtBeat(beat).HasScooped() }

func (v *viewer) isAtRest() bool {
	for _, r := range v.runs {
		if !r.now().IsAtRest() {
			return false
		}
	}
	return true
}

func (v *viewer) moveTo(step int64, why cause) error {
	if step > v.step && v.isAtRest() {
		return errors.New("the move is over: " + v.loop.Either("r", "Restart") + " goes back to step 0")
	}
	return v.sowTo(step, func() { v.record(why) })
}

func (v *viewer) cycleStart() (last int64, err error) {
	for _, r := range v.runs {
		step, err := r.cycleStart()
		if err != nil {
			return 0, err
		}
		last = max(last, step)
	}
	return last, nil
}

func (v *viewer) Keys() []ui.Binding {
	if v.jump != nil {
		return []ui.Binding{ui.Bind("stop", "stop sowing to that step", v.endJump, ui.Escape).Buttons(ui.PlayPlace, "Stop")}
	}
	return v.mode.keys()
}
func (v *viewer) About() string { return v.mode.about() }
func (v *viewer) Status() string {
	if v.jump != nil {
		return v.jump.status()
	}
	return v.mode.status()
}

func (v *viewer) Brief() string {
	return fmt.Sprintf("step %d: %s", v.step, v.run().now().Abridged(30))
}

func (v *viewer) Outcome() string { return v.run().outcome(v.hidden) }

func (v *viewer) LayOut(c ui.Canvas) { v.mode.layOut(c.UnderHeader()) }

func (v *viewer) Draw(c ui.Canvas) {
	p := v.run().now()
	v.mode.draw(c.Header("Owari", fmt.Sprintf("%v │ %s", p.Board(), words.Count(p.Pebbles(), "pebble")), v.state()))
}
