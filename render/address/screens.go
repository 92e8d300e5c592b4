package address

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/game"
	"example.org/owari/automaton/life"
	"example.org/owari/automaton/nim"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/gamescreen"
	"example.org/owari/render/nimscreen"
	render "example.org/owari/render/viewer"
)

// Viewer returns what the screens watch and lab are to show. seed serves a random:N that has none,
// and the speller is told of each random start.
func (a Address) Viewer(seed func() uint64, speller *Speller) (render.Viewer, error) {
	usual := "3 4 2 1"
	if a.Screen == Lab {
		usual = "3 2 1"
	}
	parser := automaton.Parser{Limit: render.MaxPebbles, Seed: seed}
	first, err := parser.Read(cmp.Or(a.Pattern, usual))
	if err != nil {
		return render.Viewer{}, err
	}
	v := render.Viewer{Pattern: first.Pattern, Paused: a.Paused, Quiz: a.Quiz, Lab: a.Screen == Lab, Step: a.Step, View: a.View}
	v.Seed, v.Drawn = seed, speller.Note
	speller.Note(first)
	if a.View == render.TracksView && !staircase.Of(first.Pattern).HasStaircase() {
		return render.Viewer{}, fmt.Errorf("there are no tracks on %s: leave out view=tracks", first.Pattern.Board().Describe())
	}
	if a.Beside != "" {
		second, err := parser.Read(a.Beside)
		if err != nil {
			return render.Viewer{}, err
		}
		v.Beside = second.Pattern
		speller.Note(second)
	}
	return v, nil
}

// WithSight returns a for the viewer as it stands.
func (a Address) WithSight(s render.Sight, speller *Speller) Address {
	a.Pattern, a.Step, a.View = speller.spell(s.Starts[0]), s.Step, s.View
	if len(s.Starts) > 1 {
		a.Beside = speller.spell(s.Starts[1])
	}
	a.Screen = Watch
	if s.InLab {
		a.Screen = Lab
	}
	return a
}

// Comparison returns what the screen life is to show.
func (a Address) Comparison() (render.Comparison, error) {
	pattern, err := life.Find(cmp.Or(a.Pattern, "glider"))
	return render.Comparison{Pattern: pattern, Paused: a.Paused, Quiz: a.Quiz}, err
}

// Match returns the game so far, in which you had the first move.
func (a Address) Match() (gamescreen.Match, error) {
	start, err := game.ParsePosition(cmp.Or(a.Pattern, game.Opening().String()))
	if err != nil {
		return gamescreen.Match{}, err
	}
	line, err := game.ParseLine(a.Moves)
	if err != nil {
		return gamescreen.Match{}, err
	}
	g, err := game.New(game.Rules{}, start).Replay(line)
	return gamescreen.Match{Game: g, You: start.Turn()}, err
}

// WithGame returns a for the game as it stands.
func (a Address) WithGame(g game.Game) Address {
	a.Moves = g.Line().String()
	return a
}

// NimMatch returns the game of Nim so far, in which you had the first move.
func (a Address) NimMatch() (m nimscreen.Match, err error) {
	m.Piles, err = nim.Parse(cmp.Or(a.Pattern, "3 5 7"))
	if err != nil {
		return m, err
	}
	if m.Piles.IsOver() {
		return m, errors.New("there are no counters to play with: type piles such as 3-5-7")
	}
	if a.Misere {
		m.Convention = nim.Misere
	}
	left := m.Piles
	for text := range strings.FieldsFuncSeq(a.Moves, func(r rune) bool { return r == ',' }) {
		pileText, takeText, _ := strings.Cut(text, ":")
		pile, pileErr := automaton.ParseCount(pileText, 1, nim.MaxPiles)
		take, takeErr := automaton.ParseCount(takeText, 1, nim.MaxCounters)
		if cmp.Or(pileErr, takeErr) != nil {
			return m, fmt.Errorf("%.40q is not a move: type a pile and how many to take, as in 2:3", text)
		}
		move := nim.Move{Pile: int(pile) - 1, Take: take}
		left, err = left.Play(move)
		if err != nil {
			return m, err
		}
		m.Moves = append(m.Moves, move)
	}
	return m, nil
}

// WithNim returns a for the game of Nim as it stands.
func (a Address) WithNim(g nim.Game) Address {
	var moves []string
	for _, turn := range g.Turns() {
		moves = append(moves, fmt.Sprintf("%d:%d", turn.Move.Pile+1, turn.Move.Take))
	}
	a.Moves = strings.Join(moves, ",")
	a.Misere = g.Convention() == nim.Misere
	return a
}
