package viewer

import (
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/pane"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/lab"
	"example.org/owari/render/timeline"
)

// A view is one way of showing a timeline: a picture, or a list or the editor that lies over one.
// Its methods are those of a [ui.Model], for the room under the header.
type view interface {
	LayOut(c ui.Canvas)
	Draw(c ui.Canvas)
	Keys() []ui.Binding
	About() string
	Status() string
}

// A Screen shows a timeline in the view that its state names.
type Screen struct {
	Timeline *timeline.Timeline
	commands *commands
	front    view

	// These keep their pictures while another view is in front.
	cups      *cupsView
	spacetime *spacetimeView
	moving    *movingView
	tracks    *tracksView
}

// New returns the viewer on a loop.
func New(loop *ui.Loop, settings Settings) *Screen {
	if settings.Finds == nil {
		settings.Finds = new(lab.FindsInMemory)
	}
	v := new(Screen)
	t := timeline.New(loop, timeline.Settings{
		Speed: settings.Speed, MaxSteps: min(max(settings.MaxSteps, 0), automaton.MaxStep), Remote: settings.Remote,
		Changed: func() { v.front = v.viewOfState() },
	})
	c := &commands{timeline: t, settings: settings}
	v.Timeline, v.commands = t, c
	v.cups, v.spacetime = newCupsView(t, c), newSpacetimeView(t, c)
	v.moving, v.tracks = &movingView{pager: pager{timeline: t}, commands: c}, &tracksView{pager: pager{timeline: t}, commands: c}
	if outside := settings.State; outside.InLab && !outside.SuitsLab() {
		outside.InLab = false
		t.History.RecordEarlier("the way to the lab", outside)
	}
	t.Show(settings.State)
	return v
}

func (v *Screen) viewOfState() view {
	t := v.Timeline
	switch t.Aside {
	case timeline.Patterns:
		return newPatternList(t, v.commands)
	case timeline.Rules:
		return newRuleList(t)
	case timeline.Groups:
		return &groupList{timeline: t, commands: v.commands, list: ui.Picker{Cursor: &t.Cursor}}
	case timeline.Past:
		return newPastList(t)
	case timeline.Editing:
		return newEditor(t, v.commands, v.cups)
	case timeline.NoAside:
	}
	switch {
	case t.View == timeline.Tracks:
		return v.tracks
	case t.View == timeline.Spacetime && needsMovingFrame(t):
		return v.moving
	case t.View == timeline.Spacetime:
		return v.spacetime
	case t.InLab:
		return lab.New(t, v.commands.settings.Finds, func() []ui.Binding { return v.commands.keys() })
	}
	return v.cups
}

// Rate dwells on a pebble that has fallen into a hole, while the eye can follow single pebbles.
func (v *Screen) Rate() float64 {
	const whileDwelling = 1
	t := v.Timeline
	if t.Aside != timeline.NoAside {
		return 0
	}
	showsHoles := !t.ShowsWholeSteps() && (!t.IsHidden || t.InLab)
	if t.HasLanded && showsHoles && t.Clock.Pace().IsFollowable() && pane.Active(t).HasFilledAHole() {
		return min(t.Clock.Rate(), whileDwelling)
	}
	return t.Clock.Rate()
}

// Tick moves the hand, or makes whole steps.
func (v *Screen) Tick() { v.Timeline.Clock.Tick() }

// Keys returns those of the view, or during a far jump the one that stops it.
func (v *Screen) Keys() []ui.Binding {
	if _, stop := v.Timeline.Jumping(); stop != nil {
		return stop
	}
	return v.front.Keys()
}

// Status is that of the view, or of a far jump.
func (v *Screen) Status() string {
	if status, stop := v.Timeline.Jumping(); stop != nil {
		return status
	}
	return v.front.Status()
}

// About explains the view.
func (v *Screen) About() string { return v.front.About() }

// Brief returns the step and the cups in a line.
func (v *Screen) Brief() string {
	if v.Timeline.IsAhead() {
		return fmt.Sprintf("step %d, at which the groups are far apart", v.Timeline.Step)
	}
	return fmt.Sprintf("step %d: %s", v.Timeline.Step, v.Timeline.Run().Now().Abridged(30))
}

// Outcome returns the verdict.
func (v *Screen) Outcome() string { return pane.Active(v.Timeline).Outcome() }

// LayOut leaves it to the view.
func (v *Screen) LayOut(c ui.Canvas) { v.front.LayOut(c.UnderHeader()) }

// Draw draws the header, and the view under it.
func (v *Screen) Draw(c ui.Canvas) {
	p := v.Timeline.Run().Now()
	subject := fmt.Sprintf("%v │ %s", p.Board(), words.Count(p.Pebbles(), "pebble"))
	v.front.Draw(c.Header("Owari", subject, v.Timeline.Clock.String()))
}
