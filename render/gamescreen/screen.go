// Package gamescreen is the screen of the two-player game.
package gamescreen

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton/game"
	"example.org/owari/render/internal/ui"
)

// A Match says what [Play] plays.
type Match struct {
	ui.Display
	Game   game.Game // with the moves so far
	You    game.Side
	Friend bool // a second person takes the other side, in place of the computer
	Level  int  // of the computer; 0 means game.DefaultLevel
	Seed   uint64
	Lesson game.Lesson // the zero Lesson is none
	// Moved is told the game at the start, and whenever it changes. It may be nil.
	Moved func(game.Game, ui.Bookmark)
}

// Play runs the screen, and returns the game as it stands at the end.
func Play(ctx context.Context, m Match) (game.Game, error) {
	if m.Level < 0 || m.Level > game.MaxLevel {
		return m.Game, fmt.Errorf("the levels are 1 to %d, not %d", game.MaxLevel, m.Level)
	}
	s, err := ui.Show(ctx, m.Display, func(l *ui.Loop) *screen { return newScreen(l, m) })
	if s == nil {
		return m.Game, err
	}
	return s.Game(), err
}

// A screen commits each move at once, and lets the picture catch up.
type screen struct {
	loop    *ui.Loop
	match   Match
	speed   ui.Speed
	history ui.History[game.Game] // a step is a person's move, with the computer's reply
	cursor  int                   // within the mover's row
	cancel  func()                // of the reply or the hint that is being thought about

	showing []replay // the moves that are still to be animated
	beat    int      // within the first of them
}

// A replay is a move, with the game before it.
type replay struct {
	before game.Game
	move   game.Move
}

// newScreen returns the screen of a match, after the moves that it has so far.
func newScreen(loop *ui.Loop, match Match) *screen {
	if match.Level == 0 {
		match.Level = game.DefaultLevel
	}
	s := &screen{loop: loop, match: match, speed: ui.SpeedOf(match.Display), cancel: func() {}}
	s.history.Push(s.newGame())
	for _, cup := range match.Game.Line() {
		loop.Try(s.commit(cup))
	}
	s.showing = nil
	s.goOn()
	return s
}

func (s *screen) newGame() game.Game {
	return game.New(s.match.Game.Rules(), s.match.Game.Start())
}

// Game returns the game as it stands, however far the picture has come.
func (s *screen) Game() game.Game { return s.history.Now() }

func (s *screen) computersTurn() bool {
	return !s.match.Friend && s.Game().End() == game.NotOver && s.Game().Position().Turn() != s.match.You
}

func (s *screen) commit(cup game.Cup) error {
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
func (s *screen) goOn() {
	s.cancel()
	s.announce()
	if s.computersTurn() {
		s.think(s.match.Level, func(cup game.Cup) {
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
func (s *screen) announce() {
	if s.match.Moved != nil {
		s.match.Moved(s.Game(), s.loop.Bookmark(true, s.announce))
	}
}

func (s *screen) think(level int, then func(game.Cup)) {
	g := s.Game()
	s.cancel()
	s.cancel = s.loop.Go(func(ctx context.Context) func() {
		cup, err := g.Choose(ctx, level, s.match.Seed)
		return func() {
			if s.loop.Try(err) {
				then(cup)
			}
		}
	})
}

// catchUp ends all animation.
func (s *screen) catchUp() { s.showing, s.beat = nil, 0 }

// mayMove says why not, if no person is to move.
func (s *screen) mayMove() bool {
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

func (s *screen) play(cup game.Cup) {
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
func (s *screen) clickCup(cup game.Cup, click ui.Click) {
	switch {
	case len(s.showing) > 0:
		s.catchUp()
	case !click.Again && !click.Right:
		s.play(cup)
	}
}

// playChosen is the same for the cup under the cursor.
func (s *screen) playChosen() { s.clickCup(s.Game().Position().Turn().Cup(s.cursor), ui.Click{}) }

func (s *screen) playOwn(i int) { s.play(s.Game().Position().Turn().Cup(i)) }

func (s *screen) hint() {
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
		s.think(max(s.match.Level, game.DefaultLevel+1), suggest)
	}
}

// restOfLesson returns what is left of the lesson's line, or nil if g has finished or left it.
func (s *screen) restOfLesson(g game.Game) game.Line {
	line, played := s.match.Lesson.Line, g.Line()
	if len(played) >= len(line) || !strings.HasPrefix(line.String(), played.String()) {
		return nil
	}
	return line[len(played):]
}

func (s *screen) startAgain() {
	s.history.Push(s.newGame())
	s.catchUp()
	s.goOn()
}

// Travel takes a move back, or makes it again.
func (s *screen) Travel(by int) bool {
	return s.history.Travel(by, func(game.Game) {
		s.catchUp()
		s.goOn()
	})
}

// Rate is 0 unless a move is being animated.
func (s *screen) Rate() float64 {
	if len(s.showing) > 0 {
		return float64(s.speed)
	}
	return 0
}

// Beat lifts the cup, drops each pebble, and then dwells on the move: longer on a capture.
func (s *screen) Beat() {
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
func (s *screen) Keys() []ui.Binding {
	move := func(by int) {
		if s.match.Friend && s.Game().Position().Turn() != s.near() {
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
		ui.Bind("", "skip the animation", s.catchUp, ' ').IdleIf(isStill).Buttons(ui.IfThereIsRoom, "Skip the animation"),
		s.speed.Keys(),
	}
}

// About states the rules.
func (s *screen) About() string {
	slam := "A capture of the whole row, a grand slam, stands."
	if s.Game().Rules().Variant == game.Abapa {
		slam = "A capture of the whole row, a grand slam, takes nothing."
	}
	return "Empty one of your cups, and sow its pebbles anticlockwise; a lap skips that cup. If the last pebble makes 2 or 3 " +
		"in the other row you capture that cup, and the unbroken run of 2s and 3s before it in that row. " + slam +
		" An empty row must be fed. 25 pebbles win. If the mover cannot move, or a position recurs, each side takes its own row."
}

// Brief returns the position in a line.
func (s *screen) Brief() string { return s.Game().Position().String() + " " + s.Status() }
