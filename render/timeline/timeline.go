// Package timeline is the state of the viewer, and what derives from it through time: the runs, the clock,
// far jumps, and the history for undo. It draws nothing. Life has a [Clock] and a [Run] of its own.
package timeline

import (
	"cmp"
	"errors"
	"slices"

	"example.org/owari/render/internal/ui"
)

// A Timeline sows the starts of a state, and keeps the acts that have led to it.
//
// A cursor, a zoom or the clock changes its own field of the State. All else goes through [Timeline.Show].
type Timeline struct {
	State
	Runs    []*Run // one for each start
	Loop    *ui.Loop
	Clock   Clock
	History ui.History[State]

	settings Settings
	runs     [2]*Run
	jump     *jump // nil unless a far step is being sown to
}

// Settings are what stays the same for as long as a timeline lives.
type Settings struct {
	Speed    float64 // in pebbles a second; 0 leaves it to each pattern
	MaxSteps int64   // of the search for a cycle; 0 means automaton.Pattern.UsualMaxSteps
	Remote   ui.Remote[State]
	// Changed is called at the end of each [Timeline.Show] and of each far jump, and when a far step has changed the view.
	Changed func()
}

// New returns a timeline that has yet to be shown a state.
func New(loop *ui.Loop, settings Settings) *Timeline {
	t := &Timeline{Loop: loop, settings: settings}
	t.History = ui.History[State]{Save: t.Save, Show: t.Show, Revise: t.revised, Weigh: State.bytes}
	t.History.Attach(loop, settings.Remote)
	t.Clock = NewClock(loop, &t.Time, t, &t.History)
	return t
}

// Save returns the state. During a far jump that has the step which is being sown to.
func (t *Timeline) Save() State {
	s := t.State
	if t.jump != nil {
		s.Time = t.jump.time
	}
	return s
}

// Show puts s in the place of the present state. Runs whose starts are the same are kept.
func (t *Timeline) Show(s State) {
	if s.InLab && !s.SuitsLab() {
		inLab, note, err := s.withCycle()
		if note != "" {
			t.Loop.Say(note + " " + t.Loop.Either("u", "Undo") + " brings yours back.")
		}
		s, s.InLab = inLab, t.Loop.Try(err)
	}
	t.State = s.fitted()
	for i, start := range t.Starts {
		t.runs[i] = t.runs[i].From(t.Loop, start, t.settings.MaxSteps)
	}
	t.Runs = slices.DeleteFunc(slices.Clone(t.runs[:]), func(r *Run) bool { return r == nil })
	t.Clock.Try(t.sowTo(s.Time))
	t.settings.Changed()
}

// Run returns the run that keys change.
func (t *Timeline) Run() *Run { return t.Runs[t.Active] }

// Start returns the start of that run.
func (t *Timeline) Start() Start { return t.Starts[t.Active] }

// revised is a state as undo shows it: paused, under no list that would hide it, and with no answer that a quiz hides now.
func (t *Timeline) revised(s State) State {
	s.Play = Paused
	s.IsHidden = s.IsHidden || t.IsHidden
	isSearch := s.Search.Pebbles > 0 // which the user is going through
	if s.Aside == Patterns || s.Aside == Rules || s.Aside == Groups && !isSearch {
		s = s.WithAside(NoAside)
	}
	return s
}

// Replaced returns the state in which the active run begins anew, from a start that was made of its
// present cups. The other run goes on from where it is.
func (t *Timeline) Replaced(start Start) State {
	s := t.State
	for i, r := range t.Runs {
		if r.Moment().Step > 0 {
			s.Starts[i] = Start{Pattern: r.Now(), Rear: r.Moment().Rear, Look: s.Starts[i].Look}
		}
	}
	if start.Pattern.Board() != t.Start().Pattern.Board() {
		s.Search = Search{}
	}
	start.Look = s.Starts[s.Active].Look
	s.Starts[s.Active] = start
	s.Time = s.at(0)
	s.IsHidden = s.IsHidden || s.IsQuiz // a new pattern is a new question
	s.Lab = Lab{Slot: s.Lab.Slot}
	s.InLab = s.InLab && s.SuitsLab()
	return s
}

// Opened returns the state that shows a start which has nothing to do with the present one. It has
// the view and the pace that suit it, but a view that the user has asked for stays.
func (t *Timeline) Opened(start Start) State {
	s := t.Replaced(start).WithAside(NoAside)
	s.Starts[s.Active].Look, s.Picture, s.Pace, s.InLab = Look{}, Look{}, Pace{}, false
	keepsSwitches := s.Switch > 0 && start.Pattern.Board().StepIsAPass()
	wasAsked := s.Switch == 0 && s.View != Cups && s.View != SuitedView(t.Start().Pattern)
	if keepsSwitches || wasAsked && s.fitted().View == s.View {
		return s
	}
	return s.WithView(SuitedView(start.Pattern))
}

// Open shows the state that [Timeline.Opened] returns, as an act.
func (t *Timeline) Open(start Start) { t.History.Do("the opening of a pattern", t.Opened(start)) }

// OpenAside lays a list or the editor over the view.
func (t *Timeline) OpenAside(a Aside) { t.Show(t.WithAside(a)) }

// CloseAside goes back to the view.
func (t *Timeline) CloseAside() { t.OpenAside(NoAside) }

// CloseAsideAndPlay also ends the pause.
func (t *Timeline) CloseAsideAndPlay() {
	t.Play = Playing
	t.CloseAside()
}

// Added returns the present cups with pebbles added to one of them, or taken out. If that cannot be done it says why.
func (t *Timeline) Added(cup, pebbles int) (start Start, canAdd bool) {
	p := t.Run().Now()
	next, rear, err := p.Add(cup, pebbles)
	switch {
	case pebbles == 0:
	case p.Cup(cup)+pebbles < 0:
		t.Loop.Refuse("This cup is empty.")
	case p.Pebbles()+pebbles == 0:
		t.Loop.Refuse("That would leave no pebbles. Put one in another cup first.")
	default:
		canAdd = t.Loop.Try(cmp.Or(CheckLimit(next), err))
	}
	return t.Run().Placed(next, rear), canAdd
}

// Beats returns those of the longer step, if there are two.
func (t *Timeline) Beats() (most int) {
	for _, r := range t.Runs {
		most = max(most, r.Now().Beats())
	}
	return most
}

// ShowsWholeSteps reports whether the view leaves out the hand and its pebbles.
func (t *Timeline) ShowsWholeSteps() bool {
	return t.View != Cups && t.Aside != Editing && t.Aside != Past
}

// SuitedPace returns the pace for the first start, in the view that suits it.
func (t *Timeline) SuitedPace() Pace {
	if t.settings.Speed != 0 {
		return PaceOf(t.settings.Speed)
	}
	return t.Runs[0].suitedPace()
}

// LookAtPattern ends any looking around.
func (t *Timeline) LookAtPattern() {
	for _, look := range []*Look{&t.Starts[0].Look, &t.Starts[1].Look, &t.Picture} {
		look.IsPanned, look.First = false, 0
	}
}

// MoveTo shows another step, or sets about a jump, which ends paused.
func (t *Timeline) MoveTo(step int64) error {
	if step > t.Step && t.isAtRest() {
		return errors.New("the move is over: " + t.Loop.Either("r", "Restart") + " goes back to step 0")
	}
	err := t.sowTo(t.at(step))
	if t.jump != nil {
		t.jump.time.Play = Paused
	}
	return err
}

func (t *Timeline) isAtRest() bool {
	for _, r := range t.Runs {
		if !r.Now().IsAtRest() {
			return false
		}
	}
	return true
}

// CycleStart returns the first step at which all runs are on their cycles.
func (t *Timeline) CycleStart() (last int64, err error) {
	for _, r := range t.Runs {
		step, err := r.CycleStart()
		if err != nil {
			return 0, err
		}
		last = max(last, step)
	}
	return last, nil
}
