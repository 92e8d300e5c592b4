package nimscreen

import (
	"slices"
	"testing"

	"example.org/owari/automaton/nim"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

// Under either rule, a winning move changes just the columns that are marked as bad.
func TestTheColoursPointToTheWinningMove(t *testing.T) {
	for _, convention := range []nim.Convention{nim.Normal, nim.Misere} {
		for _, piles := range []string{"2 1 1", "3 1 1", "2 1", "3 1", "1 1", "5 1 1 1", "3 5 7", "2 2 1"} {
			s := playNim(t, piles, Match{State: State{Next: convention}, Friend: true})
			g := s.Model.Game
			var columns binaryColumns
			screentest.Painted(t, 80, 24, func(c ui.Canvas) { columns = binaryColumnsOf(c, g, 7, c.W) }).View()
			for _, win := range g.WinningTurns() {
				before, after := g.Position().Piles()[win.Move.Pile], win.After.Piles()[win.Move.Pile]
				for _, column := range columns.columns {
					if changes := column.Digit(before) != column.Digit(after); changes != columns.isBad(column) {
						t.Errorf("%s, where %s: the %ds change: %v", piles, convention.Describe(), column.Value, changes)
					}
				}
			}
		}
	}
}

func TestColumnsTooNarrowForWordsExplainTheirMark(t *testing.T) {
	const explanation = "^ marks a column with an odd number of ones."
	p := openInPage(t, "1 2 3 4 5 6 7 8 9 10 11 12 31").Press("Binary").Sees(explanation)
	p.IsTidy(p.Whole())
	p.Columns = 100
	if p.Sees("odd", "even"); slices.Contains(p.ProseIn(ui.Area{W: 2000, H: 2000}), explanation) {
		t.Error("it explains a mark that it does not show")
	}
}
