package lifescreen

import (
	"fmt"
	"slices"

	"example.org/owari/automaton/life"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// Keys returns those of the list, of the editor, or else of watching.
func (s *Screen) Keys() []ui.Binding {
	clearKey := ui.Bind("clear", "clear the grid", func() { s.redraw(life.Grid{}) }, '0').Buttons(ui.AtHand, "Clear the grid")
	switch s.Aside {
	case timeline.Patterns:
		return s.list.Keys("open", "Open", s.closeAside)
	case timeline.Editing:
		play := func() {
			s.closeAside()
			s.Play = timeline.Playing
		}
		return []ui.Binding{
			ui.Axis("across", "left, right", func(by int) { s.moveCursor(by, 0) }, ui.Left, ui.Right, 'h', 'l').Buttons(ui.BackPlace, "Left", "Right"),
			ui.Axis("up, down", "up, down", func(by int) { s.moveCursor(0, by) }, ui.Up, ui.Down, 'k', 'j').Buttons(ui.AtHand, "Up", "Down"),
			ui.Bind("toggle", "toggle the cell", func() { s.toggle(s.Cursor) }, ui.Enter, 'x').Buttons(ui.AtHand, "Toggle"),
			clearKey,
			ui.Bind("done", "end editing", s.closeAside, ui.Escape, 'e').Buttons(ui.SwitchPlace, "Done"),
			ui.Bind("play", "end editing, and play", play, ' ').Buttons(ui.PlayPlace, "Play"),
			s.clock.VerdictKey(),
		}
	default:
		return slices.Concat(s.clock.StepKeys(), []ui.Binding{
			ui.Bind("edit", "toggle cells", s.openEditor, 'e').Buttons(ui.AtHand, "Edit"),
			ui.Bind("open", "the list of patterns", s.openList, 'o').Buttons(ui.SwitchPlace, "Patterns"),
			clearKey, s.clock.FollowKey(s.clock.ToggleFollow),
		}, s.clock.JumpKeys())
	}
}

func (s *Screen) closeAside() { s.Aside, s.Row, s.Cursor = timeline.NoAside, 0, life.Cell{} }

func (s *Screen) openList() { s.Aside, s.list = timeline.Patterns, s.newList() }

func (s *Screen) newList() *ui.Picker {
	all := life.NamedPatterns()
	return ui.NewPicker(ui.List{
		Count:   len(all),
		At:      max(slices.IndexFunc(all, func(n life.Named) bool { return n.Name == s.Pattern.Name }), 0),
		Row:     func(i, _ int) []string { return []string{all[i].Name, "beside " + all[i].Cousin.Abridged(40)} },
		Pitches: []int{16},
		Pick:    func(i int) { s.open(all[i]) },
	}, &s.Row)
}

func (s *Screen) open(n life.Named) {
	next := StateOf(n)
	next.Time = timeline.Time{Play: s.Play, Follows: s.Follows, IsQuiz: s.IsQuiz, IsHidden: s.IsHidden || s.IsQuiz}
	s.history.Do("the opening of a pattern", next)
}

func (s *Screen) openEditor() {
	s.Play, s.Aside, s.IsPinned = timeline.Paused, timeline.Editing, true
	s.Cursor = s.window.anchor(s.grid)
	if least, _ := s.grid.Bounds(); s.grid.Population() > 0 && s.window.sees(least) {
		s.Cursor = least
	}
}

func (s *Screen) moveCursor(dx, dy int) {
	s.Cursor = life.Cell{X: s.Cursor.X + int64(dx), Y: s.Cursor.Y + int64(dy)}
	s.IsPinned = false
}

func (s *Screen) toggle(cell life.Cell) {
	if s.Aside == timeline.Editing {
		s.Cursor = cell
	}
	s.redraw(s.grid.Toggle(cell))
}

// redraw starts from another grid. The window holds still, so that no cell moves under the pointer.
func (s *Screen) redraw(g life.Grid) {
	next := s.State
	next.Drawing, next.IsPinned = &g, true
	next.Time = timeline.Time{Pace: s.Pace, Follows: s.Follows, IsQuiz: s.IsQuiz, IsHidden: s.IsHidden || s.IsQuiz}
	s.history.Do("the change of the drawing", next)
}

// About states the rule of Life.
func (s *Screen) About() string {
	return "Above is Conway's Life: a cell is born with exactly three live neighbours, and survives with two or three. " +
		"Below is a sowing pattern that behaves like it. Each sowing is one generation. In both, a shape that comes back, " +
		"in the same place or further on, has a period. " + s.loop.Clicking("Click a cell to toggle it.")
}

// Status counts the cells that are out of sight.
func (s *Screen) Status() string {
	if s.isZoomedOut() {
		return "One generation for each sowing. The view has zoomed out to hold all the cells."
	}
	if unseen := s.window.outOfSight(s.grid); unseen > 0 && s.Aside != timeline.Patterns {
		return fmt.Sprintf("One generation for each sowing. Out of sight: %d of the %s.", unseen, words.Count(s.grid.Population(), "cell"))
	}
	return "One generation for each sowing. " + s.loop.Clicking("Click a cell to toggle it.")
}

// Brief returns the generation in a line.
func (s *Screen) Brief() string {
	return fmt.Sprintf("generation %d: %s, beside %s", s.Step, words.Count(s.grid.Population(), "cell"), s.cousin.Now().Abridged(20))
}

// Outcome returns both verdicts.
func (s *Screen) Outcome() string {
	if s.orbit == nil {
		return ""
	}
	return s.sentence() + " " + s.shownCousin().Outcome()
}
