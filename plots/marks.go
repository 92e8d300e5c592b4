package plots

import (
	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// keyOf returns the entry of a legend for a mark of the staircase.
func keyOf(m staircase.Mark, label string, page figure.Page) figure.LegendEntry {
	const larger = 1.25 // than other keys, so that the shapes can be told apart
	mark := look.MarkOf(m, 4*page.WithDefaults().Unit())
	mark.Shape = mark.Shape.Scaled(larger)
	return figure.LegendEntry{Mark: mark, Label: label}
}
