// Package nimscreen is the screen of Nim.
package nimscreen

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/ui"
)

// A State is all that the screen shows, as plain data.
type State struct {
	Game        nim.Game
	You         nim.Player
	Next        nim.Convention // of the next game
	Choice      nim.Move       // the zero Move is one counter from the first pile that has any
	ShowsBinary bool
}

// StateOf returns the state in which a game opens, with you as its first player.
func StateOf(g nim.Game) State { return State{Game: g, Next: g.Convention()} }

// A Match says what [Play] plays.
type Match struct {
	ui.Display
	State  State
	Remote ui.Remote[State]
	Friend bool // a second person plays, in place of the computer
	Seed   uint64
	// YouStart is asked before each game. If nil, you do.
	YouStart func() bool
}

// Play runs the screen, and returns the piles as they stand at the end.
func Play(ctx context.Context, m Match) (nim.Position, error) {
	piles := m.State.Game.Start()
	if piles.IsOver() {
		return piles, errors.New("there are no counters to play with")
	}
	s, err := ui.Show(ctx, m.Display, func(l *ui.Loop) *Screen { return New(l, m) })
	if s == nil {
		return piles, err
	}
	return s.Piles(), err
}

// A Screen plays one game after another, from the same piles.
type Screen struct {
	State
	loop    *ui.Loop
	match   Match
	history ui.History[State] // an act is a person's move, with the computer's reply
	clicked nim.Move          // the choice, if a click has made it
}

// New returns the screen of a match. The moves that it has so far can be undone.
func New(loop *ui.Loop, match Match) *Screen {
	s := &Screen{loop: loop, match: match}
	s.history = ui.History[State]{Save: func() State { return s.State }, Show: s.show}
	s.history.Attach(loop, match.Remote)
	first := match.State
	first.You = s.seat()
	earlier := first
	earlier.Game = nim.NewGame(first.Game.Start(), first.Game.Convention())
	for _, turn := range first.Game.Turns() {
		if earlier.Choice = turn.Move; turn.Player == first.You || match.Friend {
			s.history.RecordEarlier("the move", earlier)
		}
		earlier.Game, _ = earlier.Game.Play(turn.Move) // which the game has allowed before
	}
	s.show(first)
	return s
}

// show puts a state in the place of the present one, after the computer's reply if one is due.
func (s *Screen) show(next State) {
	s.State, s.clicked = next, nim.Move{}
	if s.Game.ToMove() != s.You && !s.match.Friend {
		s.reply()
	}
	if _, err := s.Piles().Play(s.Choice); err != nil {
		s.choosePile(0)
	}
}

// Piles returns the piles as they stand.
func (s *Screen) Piles() nim.Position { return s.Game.Position() }

// seat returns the player that you are in a new game.
func (s *Screen) seat() nim.Player {
	if s.match.YouStart != nil && !s.match.YouStart() {
		return nim.Second
	}
	return nim.First
}

func (s *Screen) startAgain() {
	next := s.State
	next.Game, next.You, next.Choice = nim.NewGame(s.Game.Start(), s.Next), s.seat(), nim.Move{}
	s.history.Do("the new game", next)
}

func (s *Screen) reply() {
	move, exists := s.Piles().Choose(s.Game.Convention(), s.match.Seed)
	if !exists {
		return
	}
	if next, err := s.Game.Play(move); s.loop.Try(err) {
		s.Game = next
	}
}

// choosePile moves to the nearest pile with counters in that direction, or stays if by is 0.
func (s *Screen) choosePile(by int) {
	piles := s.Piles().Piles()
	direction := cmp.Or(by, +1) // an empty pile under the cursor gives way to the next
	for tried := range piles {
		pile := ui.Modulo(s.Choice.Pile+by+tried*direction, len(piles))
		if piles[pile] > 0 {
			s.Choice = nim.Move{Pile: pile, Take: 1}
			return
		}
	}
	s.Choice = nim.Move{}
}

func (s *Screen) chooseMore(by int) {
	size := s.Piles().Piles()[s.Choice.Pile]
	if take := s.Choice.Take + int64(by); take >= 1 && take <= size {
		s.Choice.Take = take
	} else if size > 0 {
		s.loop.Say("Counters go from the right end" + s.loop.Either(": Left takes more, and Right fewer.", ": one at least, and the whole pile at most."))
	}
}

func (s *Screen) play(m nim.Move) (err error) {
	next := s.State
	next.Game, err = s.Game.Play(m)
	if err == nil {
		next.Choice = nim.Move{Pile: m.Pile, Take: 1}
		s.history.Do("the move", next)
	}
	return err
}

func (s *Screen) playChoice() { s.loop.Try(s.play(s.Choice)) }

// choose makes m the choice, or says why it is not allowed.
func (s *Screen) choose(m nim.Move) bool {
	if _, err := s.Piles().Play(m); err != nil {
		s.loop.Refuse("Not allowed: " + err.Error() + ".")
		return false
	}
	s.Choice = m
	return true
}

// clickCounter chooses a move, and plays it if the click before has chosen it.
func (s *Screen) clickCounter(m nim.Move, click ui.Click) {
	switch {
	case click.Right:
		s.clickPile(m.Pile)
	case s.clicked == s.Choice && m == s.Choice:
		s.playChoice()
	case !click.Again && s.choose(m):
		s.clicked = m
	}
}

func (s *Screen) clickPile(pile int) {
	s.clicked = nim.Move{}
	if !s.Piles().IsOver() {
		s.choose(nim.Move{Pile: pile, Take: 1})
	}
}

func (s *Screen) askTake() {
	s.loop.Ask(fmt.Sprintf("take from pile %d", s.Choice.Pile+1), "How many counters?", func(text string) error {
		take, err := automaton.ParseCount(text, 1, nim.MaxCounters)
		if err != nil {
			return err
		}
		return s.play(nim.Move{Pile: s.Choice.Pile, Take: take})
	})
}

func (s *Screen) hint() {
	switch wins := s.Game.WinningTurns(); {
	case len(wins) == 0:
		s.loop.Say("Hint: no move wins against perfect play. Take little, and hope for a slip.")
	default:
		s.Choice = wins[0].Move
		s.loop.Say(fmt.Sprintf("Hint: take %d from pile %d, which leaves the safe %s.", s.Choice.Take, s.Choice.Pile+1, briefly(wins[0].After)))
	}
}

func (s *Screen) switchConvention() {
	s.Next = s.Next.Other()
	s.loop.Say("In the next game " + s.Next.Describe() + s.loop.Either(". Press n to start it.", ". Tap New game to start it."))
}

// Keys returns the keys of Nim.
func (s *Screen) Keys() []ui.Binding {
	moving := []ui.Binding{
		ui.Axis("pile", "choose a pile", s.choosePile, ui.Up, ui.Down, 'k', 'j').Buttons(ui.AtHand, "Pile above", "Pile below"),
		ui.Axis("count", "take more, fewer", func(by int) { s.chooseMore(-by) }, ui.Left, ui.Right, 'h', 'l').Buttons(ui.BackPlace, "One more", "One less"),
		ui.Bind("take", s.loop.Clicking("take them (or click twice)"), s.playChoice, ui.Enter).Buttons(ui.PlayPlace, "Take"),
		ui.Bind("hint", "a hint", s.hint, 'i').Buttons(ui.AnswerPlace, "Hint"),
		ui.Choice("", "choose that many", func(i int) { s.choose(nim.Move{Pile: s.Choice.Pile, Take: int64(i + 1)}) }, "123456789"),
		ui.Bind("", "type how many to take", s.askTake, '/').Buttons(ui.OneTapFurther, "Type how many"),
	}
	for i, b := range moving {
		moving[i] = b.IdleIf(s.Piles().IsOver())
	}
	return append(moving,
		ui.Bind("new", "start again", s.startAgain, 'n').Buttons(ui.SwitchPlace, "New game"),
		ui.Bind("binary", "show or hide the binary", func() { s.ShowsBinary = !s.ShowsBinary }, 'b').Buttons(ui.SwitchPlace, "Binary"),
		ui.Bind("rule", "switch the next game's rule", s.switchConvention, 'm').Buttons(ui.IfThereIsRoom, "Next game: "+s.Next.Other().Describe()))
}

// Rate is 0: nothing is animated.
func (s *Screen) Rate() float64 { return 0 }

// Tick is never called.
func (s *Screen) Tick() {}

// About states the rules and the strategy.
func (s *Screen) About() string {
	return "Take any number of counters from one pile. To win, write each pile as fours, twos and ones " + s.loop.Either("(press b), ", "(tap Binary), ") +
		"and leave an even number in every column. When the last counter loses, do the same until your move would leave " +
		"no pile of two or more: then leave an odd number of lone counters."
}

// Brief returns the piles in a line.
func (s *Screen) Brief() string {
	g := s.Game
	return briefly(g.Position()) + ": " + g.Convention().Describe() + ". " + s.Status()
}
