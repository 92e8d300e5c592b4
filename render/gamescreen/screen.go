// Package gamescreen is the screen of the two-player game.
package gamescreen

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton/game"
	"example.org/owari/render/internal/ui"
)

// A State is all that the screen shows once its moves have been animated, as plain data.
type State struct {
	Game   game.Game // with the moves so far
	You    game.Side
	Cursor int      // within the mover's row
	Pace   ui.Speed // 0 for that of the display
}

// OnALegalCup returns s with its cursor moved on to a cup that can be played, if there is one.
func (s State) OnALegalCup() State {
	legal, mover := s.Game.Moves(), s.Game.Position().Turn()
	for legal != nil && !slices.Contains(legal, mover.Cup(s.Cursor)) {
		s.Cursor = (s.Cursor + 1) % game.RowCups
	}
	return s
}

// A Match says what [Play] plays.
type Match struct {
	ui.Display
	State
	Remote ui.Remote[State]
	Friend bool // a second person takes the other side, in place of the computer
	Level  int  // of the computer; 0 means game.DefaultLevel
	Seed   uint64
	Lesson game.Lesson // the zero Lesson is none
}

// Play runs the screen, and returns the game as it stands at the end.
func Play(ctx context.Context, m Match) (game.Game, error) {
	if m.Level < 0 || m.Level > game.MaxLevel {
		return m.Game, fmt.Errorf("the levels are 1 to %d, not %d", game.MaxLevel, m.Level)
	}
	s, err := ui.Show(ctx, m.Display, func(l *ui.Loop) *Screen { return New(l, m) })
	if s == nil {
		return m.Game, err
	}
	return s.Game, err
}

// A Screen commits each move at once, and lets the picture catch up.
type Screen struct {
	State
	loop    *ui.Loop
	match   Match
	history ui.History[State] // an act is a person's move, with the computer's reply
	cancel  func()            // of the reply or the hint that is being thought about

	showing []replay // the moves that are still to be animated
	beat    int      // within the first of them
}

// A replay is a move, with the game before it.
type replay struct {
	before game.Game
	move   game.Move
}

// New returns the screen of a match. The moves that it has so far can be undone.
func New(loop *ui.Loop, match Match) *Screen {
	match.Level = cmp.Or(match.Level, game.DefaultLevel)
	s := &Screen{State: match.State, loop: loop, match: match, cancel: func() {}}
	s.history = ui.History[State]{Save: func() State { return s.State }, Show: s.show}
	s.history.Attach(loop, match.Remote)
	s.Game = s.newGame()
	for _, cup := range match.Game.Line() {
		if !s.computersTurn() {
			s.history.RecordEarlier("the move", State{Game: s.Game, You: s.You, Cursor: int(cup % game.RowCups)})
		}
		loop.Try(s.commit(cup))
	}
	s.show(match.State)
	return s
}

// show puts a state in the place of the present one.
func (s *Screen) show(next State) {
	s.State = next
	s.catchUp()
	s.goOn()
}

func (s *Screen) newGame() game.Game { return game.New(s.Game.Rules(), s.Game.Start()) }

func (s *Screen) speed() ui.Speed { return cmp.Or(s.Pace, ui.SpeedOf(s.match.Speed)) }

func (s *Screen) computersTurn() bool {
	return !s.match.Friend && s.Game.End() == game.NotOver && s.Game.Position().Turn() != s.You
}

func (s *Screen) commit(cup game.Cup) error {
	next, move, err := s.Game.Play(cup)
	if err == nil {
		s.showing = append(s.showing, replay{s.Game, move})
		s.Game = next
	}
	return err
}

// goOn lets the computer think, if it is its turn.
func (s *Screen) goOn() {
	s.cancel()
	if s.computersTurn() {
		s.think(s.match.Level, func(cup game.Cup) {
			s.loop.Hush() // it may say that the computer is thinking
			s.loop.Try(s.commit(cup))
			s.State = s.OnALegalCup()
		})
	}
}

func (s *Screen) think(level int, then func(game.Cup)) {
	g := s.Game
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
func (s *Screen) catchUp() { s.showing, s.beat = nil, 0 }

// mayMove says why not, if no person is to move.
func (s *Screen) mayMove() bool {
	switch {
	case s.computersTurn():
		s.loop.Refuse("The computer is thinking.")
	case s.Game.End() != game.NotOver:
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
	s.history.Record("the move")
	s.Cursor = int(cup % game.RowCups)
	if !s.computersTurn() {
		s.State = s.OnALegalCup()
	}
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
func (s *Screen) playChosen() { s.clickCup(s.Game.Position().Turn().Cup(s.Cursor), ui.Click{}) }

func (s *Screen) playOwn(i int) { s.play(s.Game.Position().Turn().Cup(i)) }

func (s *Screen) hint() {
	if !s.mayMove() {
		return
	}
	suggest := func(cup game.Cup) {
		s.Cursor = int(cup % game.RowCups)
		_, move, err := s.Game.Play(cup)
		if err == nil && move.Captured > 0 {
			s.loop.Say(fmt.Sprintf("Hint: play %v, which captures %d.", cup, move.Captured))
		} else {
			s.loop.Say(fmt.Sprintf("Hint: play %v.", cup))
		}
	}
	if rest := s.restOfLesson(s.Game); rest != nil {
		suggest(rest[0])
	} else {
		s.loop.Say("Thinking about a hint…")
		s.think(max(s.match.Level, game.DefaultLevel+1), suggest)
	}
}

// restOfLesson returns what is left of the lesson's line, or nil if g has finished or left it.
func (s *Screen) restOfLesson(g game.Game) game.Line {
	line, played := s.match.Lesson.Line, g.Line()
	if len(played) >= len(line) || !strings.HasPrefix(line.String(), played.String()) {
		return nil
	}
	return line[len(played):]
}

func (s *Screen) startAgain() {
	next := s.State
	next.Game = s.newGame()
	s.history.Do("the new game", next.OnALegalCup())
}

// Rate is 0 unless a move is being animated.
func (s *Screen) Rate() float64 {
	if len(s.showing) > 0 {
		return float64(s.speed())
	}
	return 0
}

// Tick lifts the cup, drops each pebble, and then dwells on the move: longer on a capture.
func (s *Screen) Tick() {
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
		if s.match.Friend && s.Game.Position().Turn() != s.near() {
			by = -by // the far row runs from right to left
		}
		s.Cursor = ui.Modulo(s.Cursor+by, game.RowCups)
	}
	isStill := len(s.showing) == 0
	isOver := s.Game.End() != game.NotOver && isStill
	return []ui.Binding{
		ui.Axis("choose", "choose a cup", move, ui.Left, ui.Right, 'h', 'l').IdleIf(isOver).Buttons(ui.BackPlace, "Left", "Right"),
		ui.Bind("sow", s.loop.Clicking("sow it (or click a cup)"), s.playChosen, ui.Enter).IdleIf(isOver).Buttons(ui.PlayPlace, "Sow"),
		ui.Choice("sow", "sow that cup", s.playOwn, "abcdef", "ABCDEF"),
		ui.Bind("hint", "a hint", s.hint, 'i').IdleIf(isOver).Buttons(ui.AnswerPlace, "Hint"),
		ui.Bind("new", "start again", s.startAgain, 'n').Buttons(ui.SwitchPlace, "New game"),
		ui.Bind("", "skip the animation", s.catchUp, ' ').IdleIf(isStill).Buttons(ui.IfThereIsRoom, "Skip the animation"),
		s.speed().Keys(func(changed ui.Speed) { s.Pace = changed }),
	}
}

// About states the rules.
func (s *Screen) About() string {
	slam := "A capture of the whole row, a grand slam, stands."
	if s.Game.Rules().Variant == game.Abapa {
		slam = "A capture of the whole row, a grand slam, takes nothing."
	}
	return "Empty one of your cups, and sow its pebbles anticlockwise; a lap skips that cup. If the last pebble makes 2 or 3 " +
		"in the other row you capture that cup, and the unbroken run of 2s and 3s before it in that row. " + slam +
		" An empty row must be fed. 25 pebbles win. If the mover cannot move, or a position recurs, each side takes its own row."
}

// Brief returns the position in a line.
func (s *Screen) Brief() string { return s.Game.Position().String() + " " + s.Status() }
