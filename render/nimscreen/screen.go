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

// A Match says what [Play] plays.
type Match struct {
	ui.Display
	Piles      nim.Position
	Convention nim.Convention
	Friend     bool // a second person plays, in place of the computer
	Seed       uint64
	// YouStart is asked before each game. If nil, you do.
	YouStart func() bool
	// Moves are those of both players, with which the first game has begun.
	Moves []nim.Move
	// Moved is told the game at the start, and whenever it changes. It may be nil.
	Moved func(nim.Game, ui.Bookmark)
}

// Play runs the screen, and returns the piles as they stand at the end.
func Play(ctx context.Context, m Match) (nim.Position, error) {
	if m.Piles.IsOver() {
		return m.Piles, errors.New("there are no counters to play with")
	}
	s, err := ui.Show(ctx, m.Display, func(l *ui.Loop) *screen { return newScreen(l, m) })
	if s == nil {
		return m.Piles, err
	}
	return s.Piles(), err
}

// A seatedGame is a game, and the player that you are in it.
type seatedGame struct {
	nim.Game
	you nim.Player
}

// A screen plays one game after another, from the same piles.
type screen struct {
	loop    *ui.Loop
	match   Match
	history ui.History[seatedGame] // a step is a person's move, with the computer's reply
	next    nim.Convention         // of the next game
	choice  nim.Move
	clicked nim.Move // the choice, if a click has made it
	binary  bool
}

// newScreen returns the screen of the first game, after the moves that it has so far.
func newScreen(loop *ui.Loop, match Match) *screen {
	s := &screen{loop: loop, match: match, next: match.Convention}
	g := s.newGame()
	for _, move := range match.Moves {
		next, err := g.Play(move)
		if !loop.Try(err) {
			break
		}
		if g.ToMove() == g.you || match.Friend {
			s.history.Push(g)
		}
		g.Game = next
	}
	s.commit(g)
	return s
}

// Piles returns the piles as they stand.
func (s *screen) Piles() nim.Position { return s.history.Now().Position() }

func (s *screen) newGame() seatedGame {
	g := seatedGame{nim.NewGame(s.match.Piles, s.next), nim.First}
	if s.match.YouStart != nil && !s.match.YouStart() {
		g.you = nim.Second
	}
	return g
}

func (s *screen) startAgain() {
	s.choice = nim.Move{}
	s.commit(s.newGame())
}

// commit records a game, after the computer's reply if one is due.
func (s *screen) commit(g seatedGame) {
	s.history.Push(g)
	if g.ToMove() != g.you && !s.match.Friend {
		s.reply(g)
	}
	s.goOn()
}

// goOn puts the cursor on a pile with counters, and tells of the game.
func (s *screen) goOn() {
	s.clicked = nim.Move{}
	s.choosePile(0)
	s.announce()
}

// announce tells a page what its address is to hold.
func (s *screen) announce() {
	if s.match.Moved != nil {
		s.match.Moved(s.history.Now().Game, s.loop.Bookmark(true, s.announce))
	}
}

func (s *screen) reply(g seatedGame) {
	move, exists := g.Position().Choose(g.Convention(), s.match.Seed)
	if !exists {
		return
	}
	next, err := g.Play(move)
	if s.loop.Try(err) {
		s.history.Amend(seatedGame{next, g.you})
	}
}

// choosePile moves to the nearest pile with counters in that direction, or stays if by is 0.
func (s *screen) choosePile(by int) {
	piles := s.Piles().Piles()
	direction := cmp.Or(by, +1) // an empty pile under the cursor gives way to the next
	for tried := range piles {
		pile := ui.Modulo(s.choice.Pile+by+tried*direction, len(piles))
		if piles[pile] > 0 {
			s.choice = nim.Move{Pile: pile, Take: 1}
			return
		}
	}
}

func (s *screen) chooseMore(by int) {
	size := s.Piles().Piles()[s.choice.Pile]
	if take := s.choice.Take + int64(by); take >= 1 && take <= size {
		s.choice.Take = take
	} else if size > 0 {
		s.loop.Say("Counters go from the right end" + s.loop.Either(": Left takes more, and Right fewer.", ": one at least, and the whole pile at most."))
	}
}

func (s *screen) play(m nim.Move) error {
	g := s.history.Now()
	next, err := g.Play(m)
	if err != nil {
		return err
	}
	s.commit(seatedGame{next, g.you})
	return nil
}

func (s *screen) playChoice() { s.loop.Try(s.play(s.choice)) }

// choose makes m the choice, or says why it is not allowed.
func (s *screen) choose(m nim.Move) bool {
	if _, err := s.Piles().Play(m); err != nil {
		s.loop.Refuse("Not allowed: " + err.Error() + ".")
		return false
	}
	s.choice = m
	return true
}

// clickCounter chooses a move, and plays it if the click before has chosen it.
func (s *screen) clickCounter(m nim.Move, click ui.Click) {
	switch {
	case click.Right:
		s.clickPile(m.Pile)
	case s.clicked == s.choice && m == s.choice:
		s.playChoice()
	case !click.Again && s.choose(m):
		s.clicked = m
	}
}

func (s *screen) clickPile(pile int) {
	s.clicked = nim.Move{}
	if !s.Piles().IsOver() {
		s.choose(nim.Move{Pile: pile, Take: 1})
	}
}

func (s *screen) askTake() {
	s.loop.Ask(fmt.Sprintf("take from pile %d", s.choice.Pile+1), "How many counters?", func(text string) error {
		take, err := automaton.ParseCount(text, 1, nim.MaxCounters)
		if err != nil {
			return err
		}
		return s.play(nim.Move{Pile: s.choice.Pile, Take: take})
	})
}

func (s *screen) hint() {
	switch wins := s.history.Now().WinningTurns(); {
	case len(wins) == 0:
		s.loop.Say("Hint: no move wins against perfect play. Take little, and hope for a slip.")
	default:
		s.choice = wins[0].Move
		s.loop.Say(fmt.Sprintf("Hint: take %d from pile %d, which leaves the safe %s.", s.choice.Take, s.choice.Pile+1, briefly(wins[0].After)))
	}
}

func (s *screen) switchConvention() {
	s.next = s.next.Other()
	s.loop.Say("In the next game " + s.next.Describe() + s.loop.Either(". Press n to start it.", ". Tap New game to start it."))
}

// Keys returns the keys of Nim.
func (s *screen) Keys() []ui.Binding {
	moving := []ui.Binding{
		ui.Axis("pile", "choose a pile", s.choosePile, ui.Up, ui.Down, 'k', 'j').Buttons(ui.AtHand, "Pile above", "Pile below"),
		ui.Axis("count", "take more, fewer", func(by int) { s.chooseMore(-by) }, ui.Left, ui.Right, 'h', 'l').Buttons(ui.BackPlace, "One more", "One less"),
		ui.Bind("take", s.loop.Clicking("take them (or click twice)"), s.playChoice, ui.Enter).Buttons(ui.PlayPlace, "Take"),
		ui.Bind("hint", "a hint", s.hint, 'i').Buttons(ui.AnswerPlace, "Hint"),
		ui.Choice("", "choose that many", func(i int) { s.choose(nim.Move{Pile: s.choice.Pile, Take: int64(i + 1)}) }, "123456789"),
		ui.Bind("", "type how many to take", s.askTake, '/').Buttons(ui.OneTapFurther, "Type how many"),
	}
	for i, b := range moving {
		moving[i] = b.IdleIf(s.Piles().IsOver())
	}
	return append(moving,
		ui.Bind("new", "start again", s.startAgain, 'n').Buttons(ui.SwitchPlace, "New game"),
		ui.Bind("binary", "show or hide the binary", func() { s.binary = !s.binary }, 'b').Buttons(ui.SwitchPlace, "Binary"),
		ui.Bind("rule", "switch the next game's rule", s.switchConvention, 'm').Buttons(ui.IfThereIsRoom, "Next game: "+s.next.Other().Describe()))
}

// Travel takes a move back, or makes it again.
func (s *screen) Travel(by int) bool {
	return s.history.Travel(by, func(seatedGame) { s.goOn() })
}

// Rate is 0: nothing is animated.
func (s *screen) Rate() float64 { return 0 }

// Beat is never called.
func (s *screen) Beat() {}

// About states the rules and the strategy.
func (s *screen) About() string {
	return "Take any number of counters from one pile. To win, write each pile as fours, twos and ones " + s.loop.Either("(press b), ", "(tap Binary), ") +
		"and leave an even number in every column. When the last counter loses, do the same until your move would leave " +
		"no pile of two or more: then leave an odd number of lone counters."
}

// Brief returns the piles in a line.
func (s *screen) Brief() string {
	g := s.history.Now()
	return briefly(g.Position()) + ": " + g.Convention().Describe() + ". " + s.Status()
}
