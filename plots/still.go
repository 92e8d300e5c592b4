package plots

import (
	"fmt"
	"io"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A Still is a picture of one pattern's cups and pebbles.
type Still struct {
	Pattern automaton.Pattern
	Quiz    bool // mark nothing, and do not say what becomes of the pattern
}

// The most cups in a row of the picture, and the most pebbles in one column of a cup.
const mostInRow, mostInColumn = 25, 21

// HasAxes reports whether the pattern is drawn as a profile.
func (s Still) HasAxes() bool {
	p, marks := s.Pattern, staircase.Of(s.Pattern).Unless(s.Quiz)
	return marks.HasStaircase() && (p.Len() >= mostInRow || max(p.Fullest(), marks.Order()) > mostInColumn)
}

// Draw draws the picture. On the plain line, a pattern that is too large for its pebbles to be counted is
// drawn as a profile. Elsewhere, and in a quiz, it may have up to 200 cups and 5000 pebbles.
func (s Still) Draw(w io.Writer, page figure.Page) error {
	const mostCups, mostPebbles = 200, 5000
	p, marks := s.Pattern, staircase.Of(s.Pattern).Unless(s.Quiz)
	f := s.headings(marks, page)
	tallest := max(p.Fullest(), marks.Order())
	if s.HasAxes() {
		return newProfile(p, marks).draw(w, page, f)
	}
	if p.Pebbles() == 0 || p.Pebbles() > mostPebbles || p.Len() > mostCups {
		return fmt.Errorf("a still picture has 1 to %d pebbles, in up to %d cups: draw a larger pattern in space-time", mostPebbles, mostCups)
	}
	painter := look.CupPainter{Pattern: p, Marks: marks, MarkOf: look.MarkOf}
	if look.IsRound(p.Board()) {
		f.Explanation += " The cup with the thick rim is to be scooped, and the hand goes anticlockwise."
		f.Paint = func(a figure.Area) { painter.InUnits(a.Unit, a.Size().X).Circle(a.Canvas) }
		return f.Write(w, page.WithHeight(160))
	}
	cups := p.Len()
	if !p.Board().IsRing() {
		cups = max(cups+1, marks.Slots(), 6) // the empty cups show that the line goes on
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
	height := 50 + 35*rows
	if marks.HasStaircase() { // each pile is one column
		height = max(height, 50+4*tallest)
	}
	return f.Write(w, page.WithHeight(float64(height)))
}

// headings returns the title, the explanation and the legend.
func (s Still) headings(marks staircase.Marks, page figure.Page) figure.Figure {
	p := s.Pattern
	f := figure.Figure{Title: fmt.Sprintf("%s on %s", p.Abridged(32), p.Board().Describe()), Explanation: p.Board().Explain()}
	switch g, _ := p.Group(); {
	case s.Quiz:
	case g.Pebbles() > 0:
		f.Explanation += fmt.Sprintf(" This is the marching group of order %d with %s, and its period is %d.", g.Order(), words.GroupedCount(g.Filled(), "extra"), g.Period())
		if g.Filled() > 0 {
			f.Legend = []figure.LegendEntry{keyOf(staircase.Plain, "marching group", page), keyOf(staircase.Extra, "extra", page)}
		}
	case marks.HasStaircase():
		f.Explanation += fmt.Sprintf(" These pebbles will make the staircase of order %d, and have settled when no hole and no stray is left.", marks.Order())
		f.Legend = countedKeys(marks.Count(p), page)
	}
	return f
}

// countedKeys returns a legend that counts the marks of a pattern.
func countedKeys(count staircase.Count, page figure.Page) []figure.LegendEntry {
	keys := []figure.LegendEntry{keyOf(staircase.Plain, "in the staircase", page)}
	add := func(m staircase.Mark, count int, noun string) {
		if count > 0 {
			keys = append(keys, keyOf(m, words.GroupedCount(count, noun), page))
		}
	}
	add(staircase.Hole, count.Holes, "hole")
	add(staircase.Extra, count.Extras, "extra")
	add(staircase.Stray, count.Strays, "stray")
	return keys
}
