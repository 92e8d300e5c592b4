package render

import (
	"errors"
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/stage"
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

	mode      mode
	home      mode           // watching, or the lab
	spacetime *spacetimeView // nil unless it is open, perhaps under a list or the editor
	lenses    [2]lens        // for the cups of each run

	saving bool
	jump   *jump // nil unless a far step is being sown to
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
	if v.spacetime != nil {
		return v.spacetime
	}
	return v.home
}

func (v *viewer) leaveMode() {
	v.mode = v.backdrop()
	v.mode.refresh()
}

func (v *viewer) leaveLab() {
	v.home, v.spacetime = watching{v}, nil
	v.leaveMode()
	v.announce(false)
}

// suitPattern chooses the view, the zoom and the pace for a pattern that has just been opened. It
// opens space-time for one whose passes are too long to follow pebble by pebble.
func (v *viewer) suitPattern(inLab bool) {
	const mostCups = 40
	p := v.run().now()
	wasAsked := v.spacetime != nil && !v.spacetime.unasked
	v.home, v.spacetime = watching{v}, nil
	switch {
	case inLab:
		v.home = &lab{viewer: v}
	case wasAsked || p.Board().StepIsAPass() && max(p.Span(), p.Pebbles()) > mostCups:
		v.spacetime = newSpacetimeView(v, !wasAsked)
	}
	v.mode = v.backdrop()
	v.lenses[v.active] = lens{}
	v.pace = pace{pebbles: stage.SpeedOf(v.settings.Display)}
	if v.settings.Speed == 0 {
		v.pace = paceFor(v.run().stepsOfInterest(), v.usualHand())
	}
}

func (v *viewer) lookAtPattern() {
	for i := range v.lenses {
		v.lenses[i].panned = false
	}
	if v.spacetime != nil {
		v.spacetime.lens.panned = false
	}
}

func (v *viewer) leaveAndPlay() {
	v.leaveMode()
	v.playing = true
}

func (v *viewer) run() *run { return v.runs[v.active] }

// Beat makes whole sowings where no pebbles are shown.
func (v *viewer) Beat() {
	if m, whole := v.mode.(*spacetimeView); whole {
		v.try(v.seek(v.step+m.sowingsPerBeat(), played))
		return
	}
	v.clock.Beat()
}

func (v *viewer) usualHand() int {
	if _, stepByStep := v.mode.(*spacetimeView); stepByStep {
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
