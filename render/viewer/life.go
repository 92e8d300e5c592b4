package viewer

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/life"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// Comparison says what [Life] shows.
type Comparison struct {
	Display
	Pattern life.Named
	Paused  bool
	Quiz    bool // hide the verdicts until they are asked for
	// Opened is told the name of each pattern that is opened, also by undo. It may be nil.
	Opened func(name string, mark Bookmark)
}

// Life shows a pattern of Conway's Life beside its sowing cousin, a generation for
// each sowing. It returns the cousin's last whole pattern.
func Life(ctx context.Context, settings Comparison) (automaton.Pattern, error) {
	if !admits(settings.Pattern.Cousin) {
		return automaton.Pattern{}, errLimit
	}
	s, err := ui.Show(ctx, settings.Display, func(l *ui.Loop) *lifeScreen { return newLifeScreen(l, settings) })
	if s == nil {
		return automaton.Pattern{}, err
	}
	return s.cousin.now(), err
}

type lifeScreen struct {
	clock
	history  ui.History[lifeSnapshot]
	cousin   run
	grid     life.Grid   // at the present step
	orbit    *life.Orbit // nil while it is being worked out
	cancel   func()
	settings Comparison

	list    *ui.Picker // not nil while it is open
	editing bool
	cursor  life.Cell
	view    lifeView
}

type lifeSnapshot struct {
	opened    life.Named // the pattern that was opened last, which a drawing began with
	isDrawing bool
	grid      life.Grid
	cousin    automaton.Moment
	step      int64
	beat      int
}

func (s lifeSnapshot) name() string {
	if s.isDrawing {
		return "your drawing"
	}
	return s.opened.Name
}

func newLifeScreen(loop *ui.Loop, settings Comparison) *lifeScreen {
	s := &lifeScreen{cancel: func() {}, settings: settings}
	s.clock = clock{loop: loop, subject: s, playing: !settings.Paused, quizzed: settings.Quiz}
	s.open(settings.Pattern)
	return s
}

func (s *lifeScreen) open(n life.Named) {
	s.openSnapshot(lifeSnapshot{opened: n, grid: n.Grid, cousin: automaton.Moment{Pattern: n.Cousin}})
}

func (s *lifeScreen) openSnapshot(next lifeSnapshot) {
	s.list, s.editing = nil, false
	s.history.Push(next)
	s.restore()
	s.suitPattern()
}

// suitPattern chooses the view and the pace for a pattern that has just been opened.
func (s *lifeScreen) suitPattern() {
	s.view = newLifeView(s.grid, s.history.Now().opened.Grid)
	s.pace = pace{pebbles: ui.SpeedOf(s.settings.Display)}
	s.hidden = s.hidden || s.settings.Quiz
}

// announce tells a page what its address is to hold.
func (s *lifeScreen) announce() {
	if now := s.history.Now(); s.settings.Opened != nil {
		s.settings.Opened(now.opened.Name, s.loop.Bookmark(false, func() { s.returnTo(now) }))
	}
}

// returnTo shows the pattern of a bookmark as it was left, with any drawing. Undo takes that back.
func (s *lifeScreen) returnTo(marked lifeSnapshot) {
	isSamePattern := func(other lifeSnapshot) bool { return other.opened.Name == marked.opened.Name }
	if isSamePattern(s.history.Now()) {
		s.announce()
		return
	}
	if latest, found := s.history.Latest(isSamePattern); found {
		marked = latest
	}
	s.openSnapshot(marked)
}

// restore shows the present snapshot, and sets about its verdict.
func (s *lifeScreen) restore() {
	now := s.history.Now()
	s.announce()
	s.cancel()
	s.try(cmp.Or(s.cousin.begin(s.loop, now.cousin, 0), s.cousin.seek(now.step)))
	s.show(now.step)
	s.beat = now.beat
	s.grid = now.grid
	s.orbit = nil
	s.view.pinned = false
	if now.step > 0 {
		s.try(s.showGeneration(now.step))
		return
	}
	s.cancel = s.loop.Go(func(ctx context.Context) func() {
		orbit, err := now.grid.Orbit(ctx)
		return func() {
			if s.try(err) {
				s.orbit = &orbit
			}
		}
	})
}

// solve works out the orbit, without waiting for the job.
func (s *lifeScreen) solve() error {
	if s.orbit != nil {
		return nil
	}
	orbit, err := s.history.Now().grid.Orbit(context.Background())
	if err != nil {
		return err
	}
	s.orbit = &orbit
	return nil
}

func (s *lifeScreen) showGeneration(step int64) error {
	if err := s.solve(); err != nil {
		return err
	}
	grid, known := s.orbit.At(step)
	if !known {
		return errNoRepeat
	}
	s.grid = grid
	return nil
}

func (s *lifeScreen) usualHand() int       { return s.cousin.room.Usual }
func (s *lifeScreen) stepName() string     { return s.cousin.now().Board().StepName() }
func (s *lifeScreen) beats() int           { return s.cousin.now().Beats() }
func (s *lifeScreen) scoops(beat int) bool { return s.cousin.now().AtBeat(beat).HasScooped() }

var errNoRepeat = fmt.Errorf("this drawing does not repeat within %d generations, and is followed no further", life.MaxGenerations)

func (s *lifeScreen) moveTo(step int64, why cause) error {
	if err := s.showGeneration(step); err != nil {
		return err
	}
	s.lookAtPattern()
	s.show(step)
	s.record(why)
	return s.cousin.seek(step)
}

func (s *lifeScreen) record(why cause) {
	next := s.history.Now()
	next.step, next.beat = s.step, s.beat
	record(&s.history, next, why)
}

func (s *lifeScreen) lookAtPattern() { s.view.pinned = false }

func (s *lifeScreen) cycleStart() (int64, error) {
	if err := s.solve(); err != nil {
		return 0, err
	}
	if s.orbit.Period == 0 {
		return 0, errNoRepeat
	}
	sowings, err := s.cousin.cycleStart()
	return max(s.orbit.Transient, sowings), err
}

func (s *lifeScreen) Travel(by int) bool {
	s.playing = false
	return s.history.Travel(by, func(left lifeSnapshot) {
		s.list = nil
		s.restore()
		switch now := s.history.Now(); {
		case now.opened.Name != left.opened.Name:
			s.suitPattern()
		case now.isDrawing || left.isDrawing:
			s.hidden = s.hidden || s.settings.Quiz
		}
	})
}

// redraw starts from another grid. The view holds still, so that no cell moves under the pointer.
func (s *lifeScreen) redraw(g life.Grid) {
	s.playing = false
	s.hidden = s.hidden || s.settings.Quiz
	s.history.Push(lifeSnapshot{opened: s.history.Now().opened, isDrawing: true, grid: g, cousin: s.cousin.here()})
	s.restore()
	s.view.pinned = true
}

func (s *lifeScreen) toggle(cell life.Cell) {
	s.cursor = cell
	s.redraw(s.grid.Toggle(cell))
}

func (s *lifeScreen) moveCursor(dx, dy int) {
	s.cursor = life.Cell{X: s.cursor.X + int64(dx), Y: s.cursor.Y + int64(dy)}
	s.view.pinned = false
}

func (s *lifeScreen) clearKey() ui.Binding {
	return ui.Bind("clear", "clear the grid", func() { s.redraw(life.Grid{}) }, '0').Buttons(ui.AtHand, "Clear the grid")
}

func (s *lifeScreen) openEditor() {
	s.playing, s.editing = false, true
	s.cursor = s.view.anchor(s.grid)
	if least, _ := s.grid.Bounds(); s.grid.Population() > 0 && s.view.sees(least) {
		s.cursor = least
	}
	s.view.pinned = true
}

func (s *lifeScreen) openList() {
	all := life.NamedPatterns()
	s.list = &ui.Picker{List: ui.List{
		Count:   len(all),
		At:      max(slices.IndexFunc(all, func(n life.Named) bool { return n.Name == s.history.Now().opened.Name }), 0),
		Row:     func(i, _ int) []string { return []string{all[i].Name, "beside " + all[i].Cousin.Abridged(40)} },
		Pitches: []int{16},
		Pick:    func(i int) { s.open(all[i]) },
	}}
}

func (s *lifeScreen) Keys() []ui.Binding {
	switch {
	case s.list != nil:
		return s.list.Keys("open", "Open", func() { s.list = nil })
	case s.editing:
		return []ui.Binding{
			ui.Axis("across", "left, right", func(by int) { s.moveCursor(by, 0) }, ui.Left, ui.Right, 'h', 'l').Buttons(ui.BackPlace, "Left", "Right"),
			ui.Axis("up, down", "up, down", func(by int) { s.moveCursor(0, by) }, ui.Up, ui.Down, 'k', 'j').Buttons(ui.AtHand, "Up", "Down"),
			ui.Bind("toggle", "toggle the cell", func() { s.toggle(s.cursor) }, ui.Enter, 'x').Buttons(ui.AtHand, "Toggle"),
			s.clearKey(),
			ui.Bind("done", "end editing", func() { s.editing = false }, ui.Escape, 'e').Buttons(ui.SwitchPlace, "Done"),
			ui.Bind("play", "end editing, and play", func() { s.editing, s.playing = false, true }, ' ').Buttons(ui.PlayPlace, "Play"),
			s.verdictKey(),
		}
	}
	return slices.Concat(s.stepKeys(), []ui.Binding{
		ui.Bind("edit", "toggle cells", s.openEditor, 'e').Buttons(ui.AtHand, "Edit"),
		ui.Bind("open", "the list of patterns", s.openList, 'o').Buttons(ui.SwitchPlace, "Patterns"),
		s.clearKey(), s.followKey(s.toggleFollow),
	}, s.viewKeys())
}

func (s *lifeScreen) About() string {
	return "Above is Conway's Life: a cell is born with exactly three live neighbours, and survives with two or three. " +
		"Below is a sowing pattern that behaves like it. Each sowing is one generation. In both, a shape that comes back, " +
		"in the same place or further on, has a period. " + s.loop.Clicking("Click a cell to toggle it.")
}

func (s *lifeScreen) Status() string {
	if unseen := s.view.outOfSight(s.grid); unseen > 0 && s.list == nil {
		return fmt.Sprintf("One generation for each sowing. Out of sight: %d of the %s.", unseen, words.Count(s.grid.Population(), "cell"))
	}
	return "One generation for each sowing. " + s.loop.Clicking("Click a cell to toggle it.")
}

func (s *lifeScreen) Brief() string {
	return fmt.Sprintf("generation %d: %s, beside %s", s.step, words.Count(s.grid.Population(), "cell"), s.cousin.now().Abridged(20))
}

func (s *lifeScreen) Outcome() string {
	if s.orbit == nil {
		return ""
	}
	return s.lifeSentence() + " " + s.cousin.outcome(s.hidden)
}
