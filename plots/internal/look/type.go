package look

import (
	"image/color"
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// TypeStyle returns the one typeface. PDF fails on bold and italic.
func TypeStyle(size vg.Length, colour color.RGBA) text.Style {
	return text.Style{
		Color: colour, Handler: plot.DefaultTextHandler,
		Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: size},
	}
}

// Centred returns a style that sets text round its point.
func Centred(style text.Style) text.Style {
	style.XAlign, style.YAlign = text.XCenter, -0.42 // digits have no descenders
	return style
}

// Wrap breaks words into lines of that width.
func Wrap(style text.Style, words string, width vg.Length) (lines []string) {
	for _, word := range WordsOf(words) {
		if last := len(lines) - 1; last >= 0 && style.Width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// InFont reports whether the typeface has a letter.
func InFont(r rune) bool {
	face := font.DefaultCache.Lookup(TypeStyle(1, Ink).Font, 1)
	index, err := face.Face.GlyphIndex(nil, r)
	return err == nil && index != 0
}

// WordsOf splits a user's text at spaces, and at all that is no character of text.
func WordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToValidUTF8(text, "?"), func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) })
}
