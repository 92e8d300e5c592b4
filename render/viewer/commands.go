package viewer

import (
	"slices"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/lab"
	"example.org/owari/render/timeline"
)

// commands are the keys that all pictures share. They change the state, and know no view.
type commands struct {
	timeline *timeline.Timeline
	settings Settings

	search        *search // the last one; it may be nil
	isSaving      bool
	wantsDownload bool // a page is to save the picture, as soon as its rows are there
}

// keys stand in the order in which they get a place in the footer, with a view's own for looking around among them.
func (c *commands) keys(looking ...ui.Binding) []ui.Binding {
	t, labHint := c.timeline, ""
	if t.Run().Now().Board().HasLaw() {
		labHint = "lab"
	}
	keys := t.Clock.StepKeys()
	if t.HasBeside() {
		keys = append(keys, c.otherKey())
	}
	keys = append(keys, ui.Bind("time", "full-screen space-time", c.opener(timeline.Spacetime), 't').Buttons(ui.SwitchPlace, "Space-time"))
	if t.Run().Marks.HasStaircase() {
		keys = append(keys, ui.Bind("tracks", "tracks of holes and strays", c.opener(timeline.Tracks), 'T').Buttons(ui.SwitchPlace, "Tracks"))
	}
	keys = append(keys,
		ui.Bind(labHint, "the lab of extras", func() { lab.Open(t) }, 'a').Buttons(ui.OneTapFurther, "Take to the lab"),
		ui.Bind("edit", "edit the cups", c.openEditor, 'e').Buttons(ui.IfThereIsRoom, "Edit"),
		ui.Bind("type", "type a pattern or @board", c.askPattern, '/', ui.Paste).Buttons(ui.AtHand, "Type in"),
		ui.Bind("open", "the list of patterns", func() { t.OpenAside(timeline.Patterns) }, 'o').Buttons(ui.SwitchPlace, "Patterns"),
		ui.Bind("rules", "the list of rules", func() { t.OpenAside(timeline.Rules) }, 'm').Buttons(ui.SwitchPlace, "Rules"))
	keys = slices.Concat(keys, c.passKeys(), c.gapKeys())
	if c.settings.Seed != nil {
		keys = append(keys, ui.Bind("random", "a new random start", c.openRandom, 'n').Repeating().Buttons(ui.AtHand, "Random"))
	}
	keys = append(keys, looking...)
	keys = append(keys, ui.Bind("back", "go back in time", c.openPast, 'b').Buttons(ui.OneTapFurther, "What came before"))
	if c.settings.Keep != nil {
		keys = append(keys, ui.Bind("keep", "keep this run's start", c.askName, 'w').Buttons(ui.OneTapFurther, "Keep this pattern"))
	}
	keys = append(keys, t.Clock.JumpKeys()...)
	if c.settings.Save != nil || t.Loop.IsPage() {
		keys = append(keys, ui.Bind("save", "save the space-time PNG", c.save, 's').Buttons(ui.OneTapFurther, "Save a picture"))
	}
	return keys
}

// opener returns the action that leads to a view.
func (c *commands) opener(v timeline.View) func() {
	return func() { c.timeline.Show(c.timeline.WithView(v)) }
}

// cupsKey leads back from the view that key has led to.
func (c *commands) cupsKey(key ui.Key) ui.Binding {
	return ui.Bind("cups", "back to the cups", c.opener(timeline.Cups), key, ui.Escape).Buttons(ui.SwitchPlace, "Cups")
}

// otherKey is Tab, but not in a page, where that goes from one control to the next.
func (c *commands) otherKey() ui.Binding {
	key := ui.Tab
	if c.timeline.Loop.IsPage() {
		key = 'x'
	}
	return ui.Bind("other", "change the other pattern", c.switchRun, key).Buttons(ui.SwitchPlace, "Other pattern")
}

func (c *commands) switchRun() {
	s := c.timeline.State
	s.Active, s.InLab = 1-s.Active, false
	if s.Starts[0].Pattern.Board() != s.Starts[1].Pattern.Board() { // whose pictures may differ in kind
		s.Picture = timeline.Look{}
	}
	c.timeline.Show(s)
}

func (c *commands) openEditor() {
	c.timeline.Clock.Halt()
	c.timeline.OpenAside(timeline.Editing)
}

func (c *commands) openPast() {
	if !c.timeline.Run().Now().Board().ListsPredecessors() {
		c.timeline.Loop.Refuse("Under this rule the past of a pattern is not listed. Step back to see this run's own.")
		return
	}
	c.timeline.Clock.Halt()
	c.timeline.OpenAside(timeline.Past)
}
