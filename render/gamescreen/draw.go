package gamescreen

import (
	"fmt"
	"strings"

	"example.org/owari/automaton/game"
	"example.org/owari/automaton/staircase"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

// near returns the side at the bottom of the screen.
func (s *Screen) near() game.Side {
	if s.match.Friend {
		return game.South
	}
	return s.You
}

func (s *Screen) name(side game.Side) string {
	switch {
	case s.match.Friend:
		return side.String()
	case side == s.You:
		return side.String() + " (you)"
	}
	return side.String() + " (computer)"
}

// shown returns the game as far as the animation has come.
func (s *Screen) shown() game.Game {
	if len(s.showing) > 0 {
		return s.showing[0].before
	}
	return s.Game
}

// LayOut has nothing to settle.
func (s *Screen) LayOut(ui.Canvas) {}

// Draw draws the board between the stores, and the notes under it.
func (s *Screen) Draw(c ui.Canvas) {
	g := s.shown()
	rules := g.Rules().Variant.String()
	opponent := fmt.Sprintf("level %d", s.match.Level)
	if g.Rules().PlayOut {
		rules += ", played out"
	}
	if s.match.Friend {
		opponent = "two players"
	}
	body := c.Header("Owari", rules+" │ "+opponent, fmt.Sprintf("move %d", len(g.Line())+1))

	lesson := ui.Wrap(s.match.Lesson.Advice, c.W-2) // so that the board keeps its size
	rows := max(body.H-5-len(lesson), 9)
	if c.HasShapes() || c.IsNarrow() { // the board is no taller than its width allows
		rows = min(max(rows-1, 9), c.W/4+6)
	}
	table, notes := body.SplitTop(rows)
	board := table.Sub(0, 1, table.W, table.H-2)
	s.scene().Draw(board)
	margin := max((c.W-min(c.W, 9*board.H))/2, 2)
	if c.HasShapes() || c.IsNarrow() {
		margin = max((c.W-6*board.H)/2, 1)
	}
	s.drawStore(table.Sub(margin, 0, c.W-2*margin, 1), s.near().Other())
	s.drawStore(table.Sub(margin, table.H-1, c.W-2*margin, 1), s.near())

	title := s.loop.Either("", "moves")
	if s.match.Lesson.Name != "" {
		title = "lesson: " + s.match.Lesson.Name
	}
	notes = notes.ProsePanel(title)
	teaching, notes := notes.SplitTop(len(ui.Wrap(s.teaching(g), notes.W)))
	teaching.Sentence(ui.Strong, s.teaching(g))
	s.drawNotes(notes)
}

// teaching is the lesson's advice, its moral, or a way back to it.
func (s *Screen) teaching(g game.Game) string {
	lesson, played := s.match.Lesson, g.Line().String()
	switch {
	case lesson.Line == nil || s.restOfLesson(g) != nil:
		return lesson.Advice
	case strings.HasPrefix(played, lesson.Line.String()):
		return lesson.Moral
	}
	return "That left the lesson's line. Press u to take a move back, or n to start again."
}

func (s *Screen) drawStore(c ui.Canvas, side game.Side) {
	g := s.shown()
	style := ui.Plain
	mark := "  "
	if g.Position().Turn() == side && g.End() == game.NotOver {
		style, mark = ui.Strong, "▸ "
	}
	const storeColumn = 19
	c.Text(0, 0, style, mark+s.name(side))
	x := c.Text(storeColumn, 0, style, fmt.Sprintf("store %2d ", g.Score(side)))
	if !s.match.Lesson.ShowsFlow {
		_, rest := c.SplitLeft(x)
		stage.DrawRow(rest, g.Score(side))
		return
	}
	var out [2]int
	for _, m := range g.Played() {
		out[m.Cup.Side()] += m.Crossed
	}
	c.Text(x, 0, ui.Extra, fmt.Sprintf("  flow of the row: %d in, %d out", out[side.Other()], out[side]))
}

func (s *Screen) scene() stage.Scene {
	g := s.shown()
	p, roles := g.Position(), map[game.Cup]stage.Role{}
	sc := stage.Scene{Ring: game.Cups, Rear: int64(s.near().Cup(0)), Usual: 6, Fullest: 48}
	if len(s.showing) > 0 {
		m := s.showing[0].move
		hand := p.Cup(m.Cup)
		var at game.Cup
		p, at = p.Sowing(m.Cup, s.beat)
		sc.Hand = stage.Hand{Shown: true, At: int(at), Holds: staircase.Pile{Plain: max(hand-s.beat, 0)}}
		roles[at], roles[m.Cup] = stage.Filled, stage.Scooped
		for i := 0; i < m.Run && s.beat > hand; i++ {
			roles[m.Last-game.Cup(i)] = stage.Captured
		}
	} else if rear, order := p.MarchingGroup(); g.End() == game.NotOver {
		for i := range game.Cup(order) {
			roles[(rear+i)%game.Cups] = stage.Marching
		}
	}
	choosing := len(s.showing) == 0 && g.End() == game.NotOver && !s.computersTurn()
	sc.Cup = func(i int) stage.Cup {
		cup := game.Cup(i)
		pebbles := p.Cup(cup)
		if g.End() != game.NotOver { // each side has taken its row to its store
			pebbles = 0
		}
		return stage.Cup{
			Pebbles: pebbles, Role: roles[cup], Label: cup.String(),
			Chosen: choosing && cup == p.Turn().Cup(s.Cursor),
			Click:  func(click ui.Click) { s.clickCup(cup, click) },
		}
	}
	return sc
}

// drawNotes tells the moves, and then the end or a marching group. The last move has the first claim on the room.
func (s *Screen) drawNotes(c ui.Canvas) {
	g := s.shown()
	moves := g.Played()
	if len(s.showing) > 0 {
		moves = append(moves, s.showing[0].move)
	}
	var notes []ui.Paragraph
	add := func(style ui.Style, text string) { notes = append(notes, ui.Paragraph{Style: style, Text: text}) }
	for i, move := range moves {
		style := ui.Faint
		if i >= len(moves)-2 {
			style = ui.Plain
		}
		add(style, fmt.Sprintf("%d. %s", i+1, tell(move)))
	}
	switch rear, order := g.Position().MarchingGroup(); {
	case len(s.showing) > 0:
	case g.End() != game.NotOver:
		add(ui.Good, s.ending(g))
	case order > 0:
		add(ui.Extra, fmt.Sprintf("A marching group stands in %v to %v: sown from %[1]v, it moves on unchanged.",
			rear, (rear+game.Cup(order-1))%game.Cups))
	case len(moves) == 0:
		add(ui.Plain, "Sow anticlockwise. A last pebble that makes 2 or 3 in the other row captures.")
	}
	last := max(len(moves)-1, 0)
	c.Log(notes[:last], notes[last:]...)
}

// tell says what a move did, and why.
func tell(m game.Move) string {
	sowed := fmt.Sprintf("%v sows %v", m.Cup.Side(), m.Cup)
	switch {
	case m.Run == 0 && m.GrandSlam:
		return sowed + ": a grand slam, which in abapa captures nothing."
	case m.Run == 0:
		return fmt.Sprintf("%s, ending in %v.", sowed, m.Last)
	case m.Run == 1:
		return fmt.Sprintf("%s and captures %d: the last pebble made %[2]d in %v.", sowed, m.Captured, m.Last)
	}
	return fmt.Sprintf("%s and captures %d: it ended in %v, and %v to %[3]v all held 2 or 3.",
		sowed, m.Captured, m.Last, m.Last-game.Cup(m.Run-1))
}

func (s *Screen) ending(g game.Game) string {
	var why string
	switch g.End() {
	case game.ByScore:
		why = "A store has passed 24."
	case game.NoMove:
		why = g.Position().Turn().String() + " has no legal move."
	case game.Repetition:
		why = "The position has recurred."
	}
	return fmt.Sprintf("%s Each side takes its own row: South %d, North %d.", why, g.Score(game.South), g.Score(game.North))
}

// Status says whose move it is, or who has won.
func (s *Screen) Status() string {
	g := s.Game
	switch turn := g.Position().Turn(); {
	case len(s.showing) > 0:
		return ""
	case s.computersTurn():
		return "The computer is thinking…"
	case g.End() == game.NotOver:
		return s.name(turn) + " to move." + s.loop.Either("", " Tap one of your cups to sow it.")
	}
	south, north := g.Score(game.South), g.Score(game.North)
	winner := game.South
	advice := s.loop.Either("Press n to start again.", "Tap New game to start again.")
	switch {
	case south == north:
		return fmt.Sprintf("Game over: a draw, %d-%d. %s", south, north, advice)
	case north > south:
		winner = game.North
	}
	return fmt.Sprintf("Game over: %s wins %d-%d. %s", s.name(winner), max(south, north), min(south, north), advice)
}

// Outcome tells the last move of each side.
func (s *Screen) Outcome() string {
	moves := s.Game.Played()
	var told []string
	for _, m := range moves[max(len(moves)-2, 0):] {
		told = append(told, tell(m))
	}
	return strings.Join(told, " ")
}
