package nimscreen

import (
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/stage"
	"example.org/owari/render/internal/ui"
)

func briefly(p nim.Position) string {
	const most = 40
	text := p.String()
	if len(text) > most {
		return text[:strings.LastIndex(text[:most], " ")] + " …"
	}
	return text
}

func (s *Screen) name(player nim.Player) string {
	yours := player == s.You
	switch {
	case s.match.Friend && yours:
		return "Player 1"
	case s.match.Friend:
		return "Player 2"
	case yours:
		return "You"
	}
	return "The computer"
}

// LayOut has nothing to settle.
func (s *Screen) LayOut(ui.Canvas) {}

// Draw draws the piles, and the moves under them.
func (s *Screen) Draw(c ui.Canvas) {
	g := s.Game
	state := ""
	switch s.Next {
	case g.Convention():
	case nim.Normal:
		state = "next game: normal"
	case nim.Misere:
		state = "next game: misere"
	}
	body := c.Header("Nim", g.Convention().Describe(), state)
	tableRows := max(body.H-7, body.H*2/3)
	if hasCountersBelow(c) {
		const forThreePiles = 11
		tableRows = max(tableRows, forThreePiles)
	}
	table, notes := body.SplitTop(tableRows)
	columns := s.drawPiles(table, g)
	s.drawNotes(notes.ProsePanel("moves"), g, columns)
}

// hasCountersBelow reports whether counters lie under their pile's name and binary digits. Between those,
// a narrow page would have no room for a finger.
func hasCountersBelow(c ui.Canvas) bool { return c.HasShapes() && c.IsNarrow() }

// counterFor returns the largest size at which all piles fit those columns and rows, and the rows from one pile to the next.
// In a page none is too small for a finger, even if only the end of a pile, or some of the piles, then show.
func counterFor(c ui.Canvas, columns, rows, piles int, largest int64) (counter stage.Size, pitch int) {
	if c.HasShapes() {
		const leastAcross, mostAcross, mostDown = 3, 8, 4
		leastDown := 2
		if hasCountersBelow(c) {
			leastDown++ // for the name
		}
		across := min(max(int(int64(columns)/largest), leastAcross), mostAcross)
		down := min(max(rows/piles, leastDown), mostDown)
		return stage.ShapeSize(across-1, down-1), down
	}
	sizes := stage.Sizes(c)
	counter = sizes[len(sizes)-1]
	for _, larger := range slices.Backward(sizes) {
		tooTall := larger.Height() > 1 && piles*(larger.Height()+1) > rows
		if int64(columns/larger.Pitch()) >= largest && !tooTall {
			counter = larger
		}
	}
	if piles*(counter.Height()+1) <= rows {
		return counter, counter.Height() + 1
	}
	return counter, counter.Height()
}

// drawPiles draws a row for each pile, and to their right the binary columns, which it returns.
func (s *Screen) drawPiles(c ui.Canvas, g nim.Game) binaryColumns {
	piles := g.Position().Piles()
	largest := slices.Max(s.Game.Start().Piles())
	pileWord := "pile "
	if c.IsNarrow() {
		pileWord = "#"
	}
	labels := len(fmt.Sprintf("▸ %s%d  %d ", pileWord, len(piles), largest))
	countersAt, room, rows := labels+1, c.W-labels-2, c.H-2
	columns := binaryColumnsOf(c, g, largest, room)
	if hasCountersBelow(c) {
		countersAt, room = 1, c.W-1
	} else if s.ShowsBinary {
		room -= columns.width() + 1
	}

	counter, height := counterFor(c, room, rows, len(piles), largest)
	inView := min(rows/height, len(piles))
	first := s.Choice.Pile / max(inView, 1) * inView // by pages, so that a click moves no pile
	top := 1 + (rows-inView*height+1)/2
	binaryAt := labels + min(room, int(min(largest, int64(room)))*counter.Pitch()+4) + 1
	labelRow, countersRow := counter.Height()/2, 0
	if hasCountersBelow(c) {
		binaryAt, labelRow, countersRow = c.W-columns.width()-1, 0, 1
	} else if c.HasShapes() { // a page is wide, and has the piles in its middle
		used := binaryAt
		if s.ShowsBinary {
			used += columns.width()
		}
		_, c = c.SplitLeft(max(c.W-used, 0) / 2)
	}

	last := min(first+inView, len(piles))
	for i := first; i < last; i++ {
		row := c.Sub(0, top+(i-first)*height, c.W, countersRow+counter.Height())
		style, mark := ui.Plain, " "
		if i == s.Choice.Pile && !g.Position().IsOver() {
			style, mark = ui.Strong, "▸"
		}
		label := fmt.Sprintf("%s %s%-*d %*d", mark, pileWord, ui.Digits(len(piles)), i+1, ui.Digits(largest)+1, piles[i])
		row.Text(1, labelRow, style, label)
		row.OnClick(func(ui.Click) { s.clickPile(i) })
		s.drawCounters(row.Sub(countersAt, countersRow, room, counter.Height()), counter, g, i)
		if s.ShowsBinary {
			columns.drawPile(row.Sub(binaryAt, labelRow, c.W, 1), piles[i])
		}
	}
	if s.ShowsBinary {
		columns.drawEnds(c.Sub(binaryAt, top-1, c.W, inView*height+2))
	}
	if inView < len(piles) {
		c.Text(3, c.H-1, ui.Faint, fmt.Sprintf("piles %d to %d of %d", first+1, last, len(piles)))
	}
	return columns
}

// drawCounters shows the chosen counters as extras are shown, and the gap that the
// last move left. Of a pile that is too long it shows the end.
func (s *Screen) drawCounters(c ui.Canvas, counter stage.Size, g nim.Game, pile int) {
	size := g.Position().Piles()[pile]
	gone := int64(0)
	room := int64(counter.Across(c.W))
	if turns := g.Turns(); len(turns) > 0 && turns[len(turns)-1].Move.Pile == pile {
		gone = turns[len(turns)-1].Move.Take
	}
	first := max(size-room, 0)
	for n := first; n < min(size+gone, first+room); n++ {
		spot := c.Sub(int(n-first)*counter.Pitch(), 0, ui.Width(counter.Pebble[0]), c.H)
		switch {
		case n == first && first > 0:
			spot.Text(0, 0, ui.Pebble, "…")
			continue
		case n >= size:
			counter.Draw(spot, 0, 0, ui.Slot, ui.Faint)
			continue
		case pile == s.Choice.Pile && size-n <= s.Choice.Take:
			counter.Draw(spot, 0, 0, ui.Diamond, ui.Extra)
		default:
			counter.Draw(spot, 0, 0, ui.Disc, ui.Pebble)
		}
		spot.OnClickAround(func(click ui.Click) { s.clickCounter(nim.Move{Pile: pile, Take: size - n}, click) })
	}
}

// drawNotes tells the moves. What explains the position has the first claim on the room.
func (s *Screen) drawNotes(c ui.Canvas, g nim.Game, columns binaryColumns) {
	var earlier, newest []ui.Paragraph
	if len(g.Turns()) == 0 {
		how := s.loop.Either("Choose them ◆ with the arrows or a click.", "Tap the first of them to choose ◆, and tap it again to take.")
		earlier = append(earlier, ui.Paragraph{Text: "Take any number of counters from one pile. " + how})
	}
	for i, t := range g.Turns() {
		earlier = append(earlier, ui.Paragraph{Text: fmt.Sprintf("%d. %s", i+1, s.tell(t))})
	}
	if lesson := s.lesson(g); lesson != "" {
		newest = append(newest, ui.Paragraph{Style: ui.Strong, Text: lesson})
	}
	if s.ShowsBinary && !columns.hasRoomForWords() && !g.Position().IsOver() {
		newest = append(newest, ui.Paragraph{Style: ui.Faint, Text: "^ marks a column with an odd number of ones."})
	}
	if len(newest) == 0 {
		earlier, newest = earlier[:len(earlier)-1], earlier[len(earlier)-1:]
	}
	c.Log(earlier, newest...)
}

func (s *Screen) tell(t nim.Turn) string {
	return fmt.Sprintf("%s took %d from pile %d, leaving %s.", s.name(t.Player), t.Move.Take, t.Move.Pile+1, briefly(t.After))
}

// Outcome tells the last move of each player, and the lesson.
func (s *Screen) Outcome() string {
	g := s.Game
	var told []string
	for _, t := range g.Turns()[max(len(g.Turns())-2, 0):] {
		told = append(told, s.tell(t))
	}
	return strings.Join(append(told, s.lesson(g)), " ")
}

// lesson says why a game has ended as it has, or why the binary columns no longer tell what to do.
func (s *Screen) lesson(g nim.Game) string {
	turns := g.Turns()
	switch {
	case g.Position().IsOver():
		last := turns[len(turns)-1].Player
		result := s.name(last) + " took the last counter, which loses."
		if last == g.Winner() {
			result = s.name(last) + " took the last counter, which wins."
		}
		if g.Winner() == s.You && !s.match.Friend {
			return result
		}
		return result + " " + s.postMortem(g)
	case s.ShowsBinary && g.Convention() == nim.Misere && g.Position().BigPiles() < 2:
		return "The rule has turned round: leave only lone counters, and an odd number of them."
	case s.ShowsBinary:
		return "To win, take counters so that every column is even."
	}
	return ""
}

// postMortem tells the loser what would have won.
func (s *Screen) postMortem(g nim.Game) string {
	at, better, found := g.Slip()
	if !found {
		return "There was no slip: against perfect play this game was lost from the start." + s.loop.Either(" Try other piles.", "")
	}
	played := g.Turns()[at]
	return fmt.Sprintf("The game slipped away at move %d, from %s to %s. Taking %d from pile %d, to leave %s, would have won.",
		at+1, briefly(played.Before), briefly(played.After), better.Move.Take, better.Move.Pile+1, briefly(better.After))
}

// Status says what Enter would take, or who has won.
func (s *Screen) Status() string {
	g := s.Game
	if g.Position().IsOver() {
		advice := s.loop.Either("Press n to start again, or u to take a move back.", "Tap New game, or Undo to take a move back.")
		return fmt.Sprintf("Game over. %s won. %s", s.name(g.Winner()), advice)
	}
	who := "Your move"
	if s.match.Friend {
		who = s.name(g.ToMove()) + " to move"
	}
	return fmt.Sprintf("%s. %s %d from pile %d.", who, s.loop.Either("Enter takes", "You have chosen"), s.Choice.Take, s.Choice.Pile+1)
}
