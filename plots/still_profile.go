package plots

import (
	"fmt"
	"image/color"
	"io"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A profile shows a large pattern on axes, against the outline of its staircase. It leaves out what lies
// so far beyond the staircase, or above it, that the staircase would be a sliver.
type profile struct {
	pattern      automaton.Pattern
	marks        staircase.Marks
	cups, height int // that are shown
}

func newProfile(p automaton.Pattern, marks staircase.Marks) profile {
	const alwaysShown = 60
	return profile{
		pattern: p, marks: marks,
		cups:   min(max(p.Len(), marks.Slots()), max(3*marks.Slots(), alwaysShown)),
		height: min(max(p.Fullest(), marks.Slots()), max(2*marks.Slots(), alwaysShown/2)),
	}
}

// draw adds the axes and the data to a figure that has its headings.
func (p profile) draw(w io.Writer, page figure.Page, f figure.Figure) error {
	f.X = figure.Axis{Label: "cup", Low: -0.5, High: float64(p.cups) - 0.5}
	f.Y = figure.Axis{Label: "pebbles", High: float64(p.height)}
	if p.cups < p.pattern.Len() {
		f.X.Label += fmt.Sprintf(" (the first %s of %s)", words.Grouped(int64(p.cups)), words.Grouped(int64(p.pattern.Len())))
	}
	if fullest := p.pattern.FullestIn(0, p.cups); fullest > p.height {
		f.Y.Label += fmt.Sprintf(" (the fullest cup has %s)", words.Grouped(int64(fullest)))
	}
	f.Legend = append(f.Legend, figure.LegendEntry{Mark: look.Dash.In(look.Ink), Label: "the staircase"})
	f.NoGrid = true
	f.Paint = p.paint
	return f.Write(w, page.WithHeight(130))
}

// paint draws each place with its mark if there is room, and otherwise areas.
func (p profile) paint(a figure.Area) {
	place := a.At(1, 1).Sub(a.At(0, 0))
	if radius := 0.44 * min(place.X, place.Y); radius >= a.Unit {
		p.paintPlaces(a, min(radius, 6*a.Unit))
	} else {
		p.paintAreas(a)
	}
	a.Line(look.Ink, 0.7, p.skyline(a, p.marks.Order(), func(pile staircase.Pile) int { return pile.Plain + pile.Holes })...)
}

func (p profile) pile(cup int) staircase.Pile { return p.marks.Pile(cup, p.pattern.Cup(cup)) }

func (p profile) paintPlaces(a figure.Area, radius vg.Length) {
	for cup := range p.cups {
		pile := p.pile(cup)
		for height := range min(pile.Height(), p.height) {
			look.MarkOf(pile.At(height), radius).Draw(a.Canvas, a.At(float64(cup), float64(height)+0.5), radius)
		}
	}
}

// paintAreas goes from the top down, each area over the one before. The holes are what is left of a pale staircase.
func (p profile) paintAreas(a figure.Area) {
	fill := func(colour color.RGBA, top func(staircase.Pile) int) {
		a.FillPolygon(colour, append(p.skyline(a, p.cups, top), a.Min))
	}
	fill(look.Purple, staircase.Pile.Pebbles)
	fill(look.Blue, func(pile staircase.Pile) int { return pile.Pebbles() - pile.Strays })
	fill(groundOf(staircase.Hole), func(pile staircase.Pile) int { return pile.Plain + pile.Holes })
	fill(look.Amber, func(pile staircase.Pile) int { return pile.Plain })
}

// skyline returns a line along the tops of the first piles, and down to the floor. Of very many it takes every so-manyth.
func (p profile) skyline(a figure.Area, cups int, top func(staircase.Pile) int) (corners []vg.Point) {
	const mostColumns = 600
	stride := (p.cups + mostColumns - 1) / mostColumns
	for cup := 0; cup < cups; cup += stride {
		height := float64(min(top(p.pile(cup)), p.height))
		corners = append(corners, a.At(float64(cup)-0.5, height), a.At(float64(min(cup+stride, cups))-0.5, height))
	}
	return append(corners, a.At(float64(cups)-0.5, 0))
}
