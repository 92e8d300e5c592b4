// Package lifescreen shows a pattern of Conway's Life beside its sowing cousin, a generation for each sowing.
package lifescreen

import (
	"context"
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// A State is all that the screen shows, as plain data.
type State struct {
	Pattern life.Named // that was opened last
	Drawing *life.Grid // stands in the place of its grid, unless it is nil
	timeline.Time

	Aside    timeline.Aside // the list of patterns, or the editor
	Row      int            // of the list, as a ui.Picker has it
	Cursor   life.Cell      // of the editor
	Centre   life.Cell      // of the window
	IsPinned bool           // a cell has just been toggled, and must stay under the pointer
}

// StateOf returns the state in which a pattern opens.
func StateOf(n life.Named) State {
	return State{Pattern: n, Time: timeline.Time{Play: timeline.Playing}, Centre: middle(n.Grid)}
}

// first returns the grid at generation 0.
func (s State) first() life.Grid {
	if s.Drawing != nil {
		return *s.Drawing
	}
	return s.Pattern.Grid
}

func (s State) name() string {
	if s.Drawing != nil {
		return "your drawing"
	}
	return s.Pattern.Name
}

// Settings say what [Watch] shows.
type Settings struct {
	ui.Display
	State  State
	Remote ui.Remote[State]
}

// Watch runs the screen, and returns the cousin's last whole pattern.
func Watch(ctx context.Context, settings Settings) (automaton.Pattern, error) {
	s, err := ui.Show(ctx, settings.Display, func(l *ui.Loop) *Screen { return New(l, settings) })
	if s == nil {
		return automaton.Pattern{}, err
	}
	return s.cousin.Now(), err
}

// A Screen derives the generations from its state.
type Screen struct {
	State
	loop    *ui.Loop
	speed   float64
	history ui.History[State]
	clock   timeline.Clock

	cousin     *timeline.Run
	grid       life.Grid   // at the present step
	orbit      *life.Orbit // nil while it is being worked out
	stopSearch func()
	window     window
	list       *ui.Picker
}

// New returns the screen on a loop.
func New(loop *ui.Loop, settings Settings) *Screen {
	s := &Screen{loop: loop, speed: settings.Speed, stopSearch: func() {}}
	s.history = ui.History[State]{Save: func() State { return s.State }, Show: s.show, Revise: s.revised}
	s.history.Attach(loop, settings.Remote)
	s.clock = timeline.NewClock(loop, &s.Time, s, &s.history)
	s.show(settings.State)
	return s
}

// show puts a state in the place of the present one.
func (s *Screen) show(next State) {
	if next.Drawing != s.Drawing || next.Pattern.Name != s.Pattern.Name {
		s.search(next.first())
	}
	s.State = next
	s.cousin = s.cousin.From(s.loop, timeline.Start{Pattern: next.Pattern.Cousin}, 0)
	s.window = newWindow(&s.Centre, next.Pattern.Grid)
	s.list = s.newList()
	if !s.clock.Try(s.showGeneration(next.Step)) {
		s.Step = 0
		s.clock.Try(s.showGeneration(0))
	}
	if s.Beat >= s.Beats() {
		s.Beat = 0
	}
}

// revised is a state as undo shows it: paused, under no list, and with no answer that a quiz hides now.
func (s *Screen) revised(state State) State {
	state.Play = timeline.Paused
	state.IsHidden = state.IsHidden || s.IsHidden
	if state.Aside == timeline.Patterns {
		state.Aside, state.Row = timeline.NoAside, 0
	}
	return state
}

// search sets about the orbit of a grid.
func (s *Screen) search(first life.Grid) {
	s.stopSearch()
	s.orbit = nil
	s.stopSearch = s.loop.Go(func(ctx context.Context) func() {
		orbit, err := first.Orbit(ctx)
		return func() {
			if s.clock.Try(err) {
				s.orbit = &orbit
			}
		}
	})
}

// solve works out the orbit, without waiting for the job.
func (s *Screen) solve() error {
	if s.orbit != nil {
		return nil
	}
	orbit, err := s.first().Orbit(context.Background())
	if err == nil {
		s.orbit = &orbit
	}
	return err
}

var errNoRepeat = fmt.Errorf("this drawing does not repeat within %d generations, and is followed no further", life.MaxGenerations)

func (s *Screen) showGeneration(step int64) error {
	grid, isKnown := s.first(), true
	if step > 0 {
		if err := s.solve(); err != nil {
			return err
		}
		grid, isKnown = s.orbit.At(step)
	}
	if !isKnown {
		return errNoRepeat
	}
	s.grid = grid
	return s.cousin.MoveTo(step)
}

func (s *Screen) shownCousin() pane.Run { return pane.Run{Run: s.cousin, Time: s.Time} }

// Run returns the cousin's.
func (s *Screen) Run() *timeline.Run { return s.cousin }

// Beats returns those of the cousin's next sowing.
func (s *Screen) Beats() int { return s.cousin.Now().Beats() }

// ShowsWholeSteps is false, for the cousin is sown pebble by pebble.
func (s *Screen) ShowsWholeSteps() bool { return false }

// SuitedPace is the same for all patterns.
func (s *Screen) SuitedPace() timeline.Pace { return timeline.PaceOf(s.speed) }

// LookAtPattern lets the window move again.
func (s *Screen) LookAtPattern() { s.IsPinned = false }

// MoveTo shows another generation.
func (s *Screen) MoveTo(step int64) error {
	err := s.showGeneration(step)
	if err == nil {
		s.Step, s.Beat, s.HasLanded, s.IsPinned = step, 0, false, false
	}
	return err
}

// CycleStart returns the first step at which both the grid and its cousin are on their cycles.
func (s *Screen) CycleStart() (int64, error) {
	if err := s.solve(); err != nil {
		return 0, err
	}
	if s.orbit.Period == 0 {
		return 0, errNoRepeat
	}
	sowings, err := s.cousin.CycleStart()
	return max(s.orbit.Transient, sowings), err
}

// Rate is 0 under the list and in the editor.
func (s *Screen) Rate() float64 {
	if s.Aside != timeline.NoAside {
		return 0
	}
	return s.clock.Rate()
}

// Tick moves the hand.
func (s *Screen) Tick() { s.clock.Tick() }
