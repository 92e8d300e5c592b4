// Package gamescreen is the screen of the two-player game.
package gamescreen

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton/game"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// Settings are those of render.Match.
type Settings struct {
	Game   game.Game
	You    game.Side
	Friend bool
	Level  int
	Seed   uint64
	Lesson game.Lesson
	Speed  stage.Speed
	Moved  func(game.Game, ui.Bookmark)
}

// A Screen commits each move at once, and lets the picture catch up.
type Screen struct {
	loop     *ui.Loop
	settings Settings
	speed    stage.Speed
	history  ui.History[game.Game] // a step is a person's move, with the computer's reply
	cursor   int                   // within the mover's row
	cancel   func()                // of the reply or the hint that is being thought about

	showing []replay // the moves that are still to be animated
	beat    int      // within the first of them
}

// A replay is a move, with the game before it.
type replay struct {
	before game.Game
	move   game.Move
}

// New returns the screen of a match, after the moves that it has so far.
func New(loop *ui.Loop, settings Settings) *Screen {
	if settings.Level == 0 {
		settings.Level = game.DefaultLevel
	}
	s := &Screen{loop: loop, settings: settings, speed: settings.Speed, cancel: func() {}}
	s.history.Push(s.newGame())
	for _, cup := range settings.Game.Line() {
		loop.Try(s.commit(cup))
	}
	s.showing = nil
	s.goOn()
	return s
}

func (s *Screen) newGame() game.Game {
	return game.New(s.settings.Game.Rules(), s.settings.Game.Start())
}

// Game returns the game as it stands, however far the picture has come.
func (s *Screen) Game() game.Game { return s.history.Now() }

func (s *Screen) computersTurn() bool {
	return !s.settings.Friend && s.Game().End() == game.NotOver && s.Game().Position().Turn() != s.settings.You
}

func (s *Screen) commit(cup game.Cup) error {
	before, record := s.Game(), s.history.Push
	if s.computersTurn() {
		record = s.history.Amend
	}
	next, move, err := before.Play(cup)
	if err == nil {
		record(next)
		s.showing = append(s.showing, replay{before, move})
	}
	return err
}

// goOn lets the computer think if it is its turn, and else puts the cursor on a legal move.
func (s *Screen) goOn() {
	s.cancel()
	s.announce()
	if s.computersTurn() {
		s.think(s.settings.Level, func(cup game.Cup) {
			s.loop.Hush() // it may say that the computer is thinking
			if s.loop.Try(s.commit(cup)) {
				s.goOn()
			}
		})
		return
	}
	g := s.Game()
	legal := g.Moves()
	mover := g.Position().Turn()
	for legal != nil && !slices.Contains(legal, mover.Cup(s.cursor)) {
		s.cursor = (s.cursor + 1) % game.RowCups
	}
}

// announce tells a page what its address is to hold.
func (s *Screen) announce() {
	if s.settings.Moved != nil {
		s.settings.Moved(s.Game(), s.loop.Bookmark(true, s.announce))
	}
}

func (s *Screen) think(level int, then func(game.Cup)) {
	g := s.Game()
	s.cancel()
	s.cancel = s.loop.Go(func(ctx context.Context) func() {
		cup, err := g.Choose(ctx, level, s.settings.Seed)
		return func() {
			if s.loop.Try(err) {
				then(cup)
			}
		}
	})
}

// catchUp ends all animation.
func (s *Screen) catchUp() { s.showing, s.beat = nil, 0 }

// mayMove says why not, if no person is to move.
func (s *Screen) mayMove() bool {
	switch {
	case s.computersTurn():
		s.loop.Refuse("The computer is thinking.")
	case s.Game().End() != game.NotOver:
		s.catchUp() // to the result, which says what to do
	default:
		s.catchUp()
		return true
	}
	return false
}

func (s *Screen) play(cup game.Cup) {
	if !s.mayMove() {
		return
	}
	if err := s.commit(cup); err != nil {
		s.loop.Refuse("Not allowed: " + err.Error() + ".")
		return
	}
	s.cursor = int(cup % game.RowCups)
	s.goOn()
}

// clickCup plays only on a board that has been seen: not during an animation, which it skips.
func (s *Screen) clickCup(cup game.Cup, click ui.Click) {
	switch {
	case len(s.showing) > 0:
		s.catchUp()
	case !click.Again && !click.Right:
		s.play(cup)
	}
}

// playChosen is the same for the cup under the cursor.
func (s *Screen) playChosen() { s.clickCup(s.Game().Position().Turn().Cup(s.cursor), ui.Click{}) }

func (s *Screen) playOwn(i int) { s.play(s.Game().Position().Turn().Cup(i)) }

func (s *Screen) hint() {
	if !s.mayMove() {
		return
	}
	suggest := func(cup game.Cup) {
		s.cursor = int(cup % game.RowCups)
		_, move, err := s.Game().Play(cup)
		if err == nil && move.Captured > 0 {
			s.loop.Say(fmt.Sprintf("Hint: play %v, which captures %d.", cup, move.Captured))
		} else {
			s.loop.Say(fmt.Sprintf("Hint: play %v.", cup))
		}
	}
	if rest := s.restOfLesson(s.Game()); rest != nil {
		suggest(rest[0])
	} else {
		s.think(max(s.settings.Level, game.DefaultLevel+1), suggest)
	}
}

// restOfLesson returns what is left of the lesson's line, or nil if g has finished or left it.
func (s *Screen) restOfLesson(g game.Game) game.Line {
	line, played := s.settings.Lesson.Line, g.Line()
	if len(played) >= len(line) || !strings.HasPrefix(line.String(), played.String()) {
		return nil
	}
	return line[len(played):]
}

func (s *Screen) startAgain() {
	s.history.Push(s.newGame())
	s.catchUp()
	s.goOn()
}

// Travel takes a move back, or makes it again.
func (s *Screen) Travel(by int) bool {
	return s.history.Travel(by, func(game.Game) {
		s.catchUp()
		s.goOn()
	})
}

// Rate is 0 unless a move is being animated.
func (s *Screen) Rate() float64 {
	if len(s.showing) > 0 {
		return float64(s.speed)
	}
	return 0
}

// Beat lifts the cup, drops each pebble, and then dwells on the move: longer on a capture.
func (s *Screen) Beat() {
	if len(s.showing) == 0 {
		return
	}
	r, dwell := s.showing[0], 2
	if r.move.Captured > 0 {
		dwell = 8
	}
	s.beat++
	if s.beat > r.before.Position().Cup(r.move.Cup)+dwell {
		s.showing, s.beat = s.showing[1:], 0
	}
}

// Keys returns the keys of the game.
func (s *Screen) Keys() []ui.Binding {
	move := func(by int) {
		if s.settings.Friend && s.Game().Position().Turn() != s.near() {
			by = -by // the far row runs from right to left
		}
		s.cursor = ui.Modulo(s.cursor+by, game.RowCups)
	}
	isStill := len(s.showing) == 0
	isOver := s.Game().End() != game.NotOver && isStill
	return []ui.Binding{
		ui.Axis("choose", "choose a cup", move, ui.Left, ui.Right, 'h', 'l').IdleIf(isOver).Buttons(ui.BackPlace, "Left", "Right"),
		ui.Bind("sow", s.loop.Clicking("sow it (or click a cup)"), s.playChosen, ui.Enter).IdleIf(isOver).Buttons(ui.PlayPlace, "Sow"),
		ui.Choice("sow", "sow that cup", s.playOwn, "abcdef", "ABCDEF"),
		ui.Bind("hint", "a hint", s.hint, 'i').IdleIf(isOver).Buttons(ui.AnswerPlace, "Hint"),
		ui.Bind("new", "start again", s.startAgain, 'n').Buttons(ui.SwitchPlace, "New game"),
		ui.Bind("", "skip the animation", s.catchUp, ' ').IdleIf(isStill).Buttons(ui.IfThereIsRoom, "Skip"),
		s.speed.Keys(),
	}
}

// About states the rules.
func (s *Screen) About() string {
	slam := "A capture of the whole row, a grand slam, stands."
	if s.Game().Rules().Variant == game.Abapa {
		slam = "A capture of the whole row, a grand slam, takes nothing."
	}
	return "Empty one of your cups, and sow its pebbles anticlockwise; a lap skips that cup. If the last pebble makes 2 or 3 " +
		"in the other row you capture that cup, and the unbroken run of 2s and 3s before it in that row. " + slam +
		" An empty row must be fed. 25 pebbles win. If the mover cannot move, or a position recurs, each side takes its own row."
}

// Brief returns the position in a line.
func (s *Screen) Brief() string { return s.Game().Position().String() + " " + s.Status() }
