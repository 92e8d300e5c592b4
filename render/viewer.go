package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// Viewer says what [Watch] shows.
type Viewer struct {
	Display
	Pattern automaton.Pattern
	// Beside, unless it is the zero Pattern, is sown in step with Pattern.
	Beside automaton.Pattern
	// List is what the key o offers; if empty, the named patterns.
	List []automaton.Named

	Paused bool
	Quiz   bool // hide the verdict until it is asked for
	Lab    bool // open in the lab

	// MaxSteps bounds the search for a cycle where there is no law; 0 means
	// automaton.DefaultMaxSteps.
	MaxSteps int64

	// Seed chooses the seed of a typed random:N. If nil, one must be typed.
	Seed func() uint64
	// Save writes the space-time picture of a pattern's orbit, and returns the file's
	// name. It runs in the background. If nil, nothing can be saved.
	Save func(ctx context.Context, start automaton.Pattern) (string, error)
}

// Watch runs the viewer. It returns the last whole pattern, and the one beside it
// if there is one.
func Watch(ctx context.Context, settings Viewer) ([]automaton.Pattern, error) {
	if !admits(settings.Pattern) || settings.Beside.Pebbles() > 0 && !admits(settings.Beside) ||
		slices.ContainsFunc(settings.List, func(n automaton.Named) bool { return !admits(n.Pattern) }) {
		return nil, errLimit
	}
	v, err := show(ctx, settings.Display, func(l *ui.Loop) *viewer { return newViewer(l, settings) })
	if v == nil {
		return nil, err
	}
	last := make([]automaton.Pattern, len(v.tracks))
	for i, t := range v.tracks {
		last[i] = t.now()
	}
	return last, err
}

// A viewer sows one pattern or two, in one of several modes.
type viewer struct {
	clock
	settings Viewer
	history  ui.History[snapshot]
	tracks   []*track
	active   int // the track that keys change
	mode     mode
	saving   bool
	journey  *journey // nil unless a far step is being sown to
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
	draw(c ui.Canvas)
	keys() []ui.Binding
	about() string
	status() string
	// refresh is called when the pattern has been replaced, also by undo.
	refresh()
}

func newViewer(loop *ui.Loop, settings Viewer) *viewer {
	settings.MaxSteps = min(cmp.Or(max(settings.MaxSteps, 0), automaton.DefaultMaxSteps), automaton.MaxStep)
	v := &viewer{settings: settings}
	v.clock = clock{loop: loop, subject: v, playing: !settings.Paused, speed: settings.speed(), hidden: settings.Quiz}
	v.mode = watching{v}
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
	if settings.Lab {
		v.openLab()
	}
	return v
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
	v.history.Push(next)
	v.restore()
}

// open starts a pattern that has nothing to do with the present one.
func (v *viewer) open(p automaton.Pattern) {
	v.mode = watching{v}
	v.hidden = v.hidden || v.settings.Quiz // a new pattern is a new question
	v.replace(automaton.Moment{Pattern: p})
}

func (v *viewer) hand() (most int) {
	for _, t := range v.tracks {
		most = max(most, t.hand())
	}
	return most
}

func (v *viewer) moveTo(step int64, jump bool) error {
	if step > v.step && v.hand() == 0 {
		return errors.New("the move is over: r goes back to step 0")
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
	return true
}

func (v *viewer) Keys() []ui.Binding {
	if v.journey != nil {
		return []ui.Binding{ui.Bind("stop", "stop sowing to that step", v.endJourney, ui.Escape)}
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

func (v *viewer) Draw(c ui.Canvas) {
	header, body := c.SplitTop(1)
	p := v.track().now()
	header.Header("Owari", fmt.Sprintf("%v │ %s", p.Board(), ui.Count(p.Pebbles(), "pebble")), v.state())
	v.mode.draw(body)
}

// commonKeys are the keys of watching, which other modes keep behind their own.
func (v *viewer) commonKeys() []ui.Binding {
	labHint := ""
	if v.track().now().Board().HasLaw() {
		labHint = "lab"
	}
	keys := slices.Concat(v.stepKeys(), []ui.Binding{
		ui.Bind("edit", "edit the cups", v.openEditor, 'e'),
		ui.Bind(labHint, "the lab of extras", v.openLab, 'a'),
		ui.Bind("type", "type a pattern", v.askPattern, '/', ui.Paste),
		ui.Bind("open", "the list of patterns", v.openList, 'o'),
		ui.Bind("back", "go back in time", v.openPast, 'b'),
	}, v.viewKeys(), []ui.Binding{
		ui.Bind("save", "save the space-time PNG", v.save, 's'),
	})
	if len(v.tracks) > 1 {
		keys = slices.Insert(keys, 3, ui.Bind("other", "change the other pattern", v.switchTrack, ui.Tab))
	}
	return keys
}

func (v *viewer) switchTrack() { v.active, v.mode = 1-v.active, watching{v} }

func (v *viewer) askPattern() {
	v.loop.Ask("pattern", "Try 4 2 2, 1x12, marching:5 or 9 0 1 @ring:4.", func(text string) error {
		parser := automaton.Parser{Board: v.track().now().Board(), Limit: MaxPebbles, Seed: v.settings.Seed}
		r, err := parser.Read(text)
		if err != nil {
			return err
		}
		v.open(r.Pattern)
		switch {
		case r.Random:
			v.loop.Say(fmt.Sprintf("This is random:%d:%d.", r.Pattern.Pebbles(), r.Seed))
		case r.MaybeDigits:
			v.loop.Say("That is one cup. For several, type spaces between them.")
		}
		return nil
	})
}

func (v *viewer) save() {
	save, start := v.settings.Save, v.track().origin.Pattern
	if save == nil {
		v.loop.Refuse("Pictures cannot be saved from here.")
		return
	}
	v.loop.Say("Saving the picture…")
	if v.saving {
		return
	}
	v.saving = true
	v.loop.Finish(func(ctx context.Context) func() {
		name, err := save(ctx, start)
		return func() {
			v.saving = false
			if v.loop.Try(err) {
				v.loop.Say("Saved " + name)
			}
		}
	})
}
