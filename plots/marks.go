package plots

import (
	"image/color"

	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// keyOf returns the entry of a legend for a mark of the staircase.
func keyOf(m staircase.Mark, label string, page figure.Page) figure.LegendEntry {
	mark := look.MarkOf(m, 4*page.WithDefaults().Unit())
	if m == staircase.Hole || m == staircase.Stray {
		mark.Shape = mark.Shape.Scaled(1.25) // as large as the diamond
	}
	return figure.LegendEntry{Mark: mark, Label: label}
}

// groundOf returns the pale colour that lies behind a mark.
func groundOf(m staircase.Mark) color.RGBA {
	switch m {
	case staircase.Plain:
		return look.Sand
	case staircase.Hole:
		return look.HoleGround
	case staircase.Extra:
		return look.ExtraGround
	case staircase.Stray:
		return look.StrayGround
	default:
		return look.White
	}
}
