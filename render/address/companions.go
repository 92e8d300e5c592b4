package address

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/game"
	"example.org/owari/automaton/life"
	"example.org/owari/automaton/nim"
	"example.org/owari/render/gamescreen"
	"example.org/owari/render/lifescreen"
	"example.org/owari/render/nimscreen"
	"example.org/owari/render/timeline"
)

func readLife(v values) (lifescreen.State, error) {
	pattern, err := life.Find(cmp.Or(v.take("pattern"), "glider"))
	if err != nil {
		return lifescreen.State{}, err
	}
	s := lifescreen.StateOf(pattern)
	err = v.fill(Life, lifeFields(&s))
	return s, err
}

// OfLife returns the address of Life. A drawing carries on from the pattern that it began with.
func OfLife(s lifescreen.State) Place {
	text := textOf(Life, append([]field{given("pattern", s.Pattern.Name, "")}, lifeFields(&s)...)...)
	return Place{Screen: Life, Text: text, Stop: s.Pattern.Name, Layers: min(int(s.Aside), 1), IsQuiz: s.IsQuiz}
}

func lifeFields(s *lifescreen.State) []field {
	centre := numbers("centre", -farthest, farthest, &s.Centre.X, &s.Centre.Y)
	centre.isUsual = s.Centre == lifescreen.StateOf(s.Pattern).Centre
	return slices.Concat([]field{drawing(s)}, stepFields(&s.Time), []field{
		centre,
		flag("pinned", &s.IsPinned),
		choice("open", &s.Aside, timeline.NoAside, "nothing", "patterns", "editor"),
		number("cursor", &s.Row, 0, largest),
		numbers("cell", -farthest, farthest, &s.Cursor.X, &s.Cursor.Y),
	}, playFields(&s.Time, timeline.Playing))
}

// drawing has the x and the y of each live cell.
func drawing(s *lifescreen.State) field {
	const mostCells = 5000
	var coordinates []int64
	if s.Drawing != nil {
		for cell := range s.Drawing.Cells() {
			coordinates = append(coordinates, cell.X, cell.Y)
		}
	}
	return field{"drawing", joined(coordinates), s.Drawing == nil, func(value string) error {
		read, err := parseNumbers[int64](value, -farthest, farthest)
		if err != nil || len(read)%2 == 1 || len(read) > 2*mostCells {
			return fmt.Errorf("type the x and the y of up to %d cells, as in 0,0,1,0,2,0", mostCells)
		}
		var grid life.Grid
		for xy := range slices.Chunk(read, 2) {
			grid = grid.Toggle(life.Cell{X: xy[0], Y: xy[1]})
		}
		s.Drawing = &grid
		return nil
	}}
}

// readGame returns a game in which you had the first move.
func readGame(v values) (s gamescreen.State, err error) {
	start, err := game.ParsePosition(cmp.Or(v.take("pattern"), game.Opening().String()))
	if err != nil {
		return s, err
	}
	line, err := game.ParseLine(v.take("moves"))
	if err != nil {
		return s, err
	}
	s.You = start.Turn()
	s.Game, err = game.New(game.Rules{}, start).Replay(line)
	if err != nil {
		return s, err
	}
	s = s.OnALegalCup()
	err = v.fill(Game, gameFields(&s))
	return s, err
}

// OfGame returns the address of a game.
func OfGame(s gamescreen.State) Place {
	start := s.Game.Start().String()
	played := []field{given("pattern", start, game.Opening().String()), given("moves", s.Game.Line().String(), "")}
	return Place{Screen: Game, Text: textOf(Game, append(played, gameFields(&s)...)...), Stop: start}
}

func gameFields(s *gamescreen.State) []field {
	cursor := number("cursor", &s.Cursor, 0, game.RowCups-1)
	cursor.isUsual = s.Cursor == gamescreen.State{Game: s.Game}.OnALegalCup().Cursor
	return []field{cursor, speed(&s.Pace)}
}

const usualPiles = "3-5-7"

// readNim returns a game in which you had the first move.
func readNim(v values) (s nimscreen.State, err error) {
	piles, err := nim.Parse(cmp.Or(v.take("pattern"), usualPiles))
	if err != nil {
		return s, err
	}
	if piles.IsOver() {
		return s, errors.New("there are no counters to play with: type piles such as " + usualPiles)
	}
	g := nim.NewGame(piles, nim.Normal)
	if _, isMisere := v["misere"]; isMisere {
		g = nim.NewGame(piles, nim.Misere)
	}
	for text := range strings.FieldsFuncSeq(v.take("moves"), func(r rune) bool { return r == ',' }) {
		move, err := parseMove(text)
		if err == nil {
			g, err = g.Play(move)
		}
		if err != nil {
			return s, err
		}
	}
	s = nimscreen.StateOf(g)
	err = v.fill(Nim, nimFields(&s))
	return s, err
}

// OfNim returns the address of a game of Nim.
func OfNim(s nimscreen.State) Place {
	var moves []string
	for _, turn := range s.Game.Turns() {
		moves = append(moves, moveText(turn.Move))
	}
	piles := strings.ReplaceAll(s.Game.Start().String(), " ", "-")
	played := []field{given("pattern", piles, usualPiles), given("moves", strings.Join(moves, ","), "")}
	return Place{Screen: Nim, Text: textOf(Nim, append(played, nimFields(&s)...)...), Stop: piles}
}

func nimFields(s *nimscreen.State) []field {
	convention := s.Game.Convention()
	setChoice := func(value string) (err error) {
		s.Choice, err = parseMove(value)
		return err
	}
	return []field{
		flagFor("misere", convention == nim.Misere, func() {}), // which the game was made with
		flagFor("other-rule-next", s.Next != convention, func() { s.Next = convention.Other() }),
		{"choice", moveText(s.Choice), s.Choice.Pile == 0 && s.Choice.Take <= 1, setChoice},
		flag("binary", &s.ShowsBinary),
	}
}

func moveText(m nim.Move) string { return fmt.Sprintf("%d:%d", m.Pile+1, m.Take) }

func parseMove(text string) (nim.Move, error) {
	pileText, takeText, _ := strings.Cut(text, ":")
	pile, pileErr := automaton.ParseCount(pileText, 1, nim.MaxPiles)
	take, takeErr := automaton.ParseCount(takeText, 1, nim.MaxCounters)
	if cmp.Or(pileErr, takeErr) != nil {
		return nim.Move{}, fmt.Errorf("%.40q is not a move: type a pile and how many to take, as in 2:3", text)
	}
	return nim.Move{Pile: int(pile) - 1, Take: take}, nil
}
