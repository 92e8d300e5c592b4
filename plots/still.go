package plots

import (
	"fmt"
	"io"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A Still is a picture of one pattern's cups and pebbles.
type Still struct {
	Pattern automaton.Pattern
	Quiz    bool // do not mark the extras of a group, or say that it is one
}

// Draw draws the picture. The pattern may have up to 200 cups and 5000 pebbles.
func (s Still) Draw(w io.Writer, page figure.Page) error {
	const mostCups, mostPebbles, mostInRow = 200, 5000, 25
	p := s.Pattern
	if p.Pebbles() == 0 || p.Pebbles() > mostPebbles || p.Len() > mostCups {
		return fmt.Errorf("a still picture has 1 to %d pebbles, in up to %d cups: draw a larger pattern in space-time", mostPebbles, mostCups)
	}
	painter := look.CupPainter{Pattern: p, Extras: verdict.MarkedExtras(p, s.Quiz), Pebble: look.SmoothDisc.In(look.Amber), Extra: look.Diamond.In(look.Blue)}
	f := figure.Figure{Title: fmt.Sprintf("%s on %s", p.Abridged(32), p.Board().Describe()), Explanation: p.Board().Explain()}
	if g := painter.Extras; g.Pebbles() > 0 {
		f.Explanation += fmt.Sprintf(" This is the marching group of order %d with %s, and its period is %d.", g.Order(), words.GroupedCount(g.Filled(), "extra"), g.Period())
	}
	if painter.Extras.Filled() > 0 {
		f.Legend = []figure.LegendEntry{{Mark: painter.Pebble, Label: "marching group"}, {Mark: painter.Extra, Label: "extra"}}
	}
	if look.IsRound(p.Board()) {
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: look.Dash.In(look.Pink), Label: "the cup to be scooped; the hand goes anticlockwise"})
		f.Paint = func(a figure.Area) { painter.InUnits(a.Unit, a.Size().X).Circle(a.Canvas) }
		return f.Write(w, page.WithHeight(160))
	}
	cups := p.Len()
	if !p.Board().IsRing() {
		cups = max(cups+1, 6) // the empty cups show that the line goes on
	}
	rows := (cups + mostInRow - 1) / mostInRow
	inRow := (cups + rows - 1) / rows
	f.Paint = func(a figure.Area) {
		pitch := a.Size().X / vg.Length(inRow)
		for row := range rows {
			tile := draw.Tiles{Cols: 1, Rows: rows, PadY: 8 * a.Unit}.At(a.Canvas, 0, row)
			shown := min(inRow, cups-row*inRow)
			tile.Max.X = tile.Min.X + pitch*vg.Length(shown)
			painter.InUnits(a.Unit, pitch).Row(tile, row*inRow, shown)
		}
	}
	return f.Write(w, page.WithHeight(float64(50+35*rows)))
}
