package look

import (
	"errors"
	"fmt"
	"image/color"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// TypeStyle returns the one typeface.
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

// Width returns the room that a line needs without kerning, which a PDF has not.
// A letter that the typeface lacks counts as one em, for the reader of an SVG sees it in some other font.
func Width(style text.Style, line string) (width vg.Length) {
	for _, r := range line {
		if isInFont(r) {
			width += style.Width(string(r))
		} else {
			width += style.Font.Size
		}
	}
	return width
}

func isInFont(r rune) bool {
	glyph, _ := font.DefaultCache.Lookup(TypeStyle(1, Ink).Font, 1).Face.GlyphIndex(nil, r)
	return glyph != 0
}

// Wrap breaks words into lines of that width, and where they have a line break. A word that is wider stands alone.
func Wrap(style text.Style, words string, width vg.Length) (lines []string) {
	for paragraph := range strings.Lines(Plain(words)) {
		first := len(lines)
		for _, word := range strings.Split(strings.TrimSpace(paragraph), " ") {
			if last := len(lines) - 1; last >= first && Width(style, lines[last]+" "+word) <= width {
				lines[last] += " " + word
			} else if word != "" || len(lines) == first {
				lines = append(lines, word)
			}
		}
	}
	return lines
}

var plainSpaces = strings.NewReplacer("\t", " ", "\r\n", "\n", "\r", "\n", "\v", "\n", "\u2028", "\n", "\u2029", "\n")

// Plain returns text as it is seen: with accents joined to their letters, one kind of line break, and none of the
// characters that have no shape, such as the soft hyphen. Those that shape a letter of another font stay, as in Persian.
func Plain(text string) string {
	previous := ' '
	visible := strings.Map(func(r rune) rune {
		if !unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			previous = r
			return r
		}
		if unicode.In(r, unicode.Join_Control, unicode.Variation_Selector) && unicode.IsGraphic(previous) && !isInFont(previous) {
			return r
		}
		return -1
	}, text)
	return strings.TrimSpace(norm.NFC.String(plainSpaces.Replace(visible)))
}

// CheckText refuses what no picture can show, not even an SVG. Its message follows the name of the text.
func CheckText(text string) error {
	for _, r := range strings.ReplaceAll(Plain(text), "\n", " ") {
		switch {
		case r == unicode.ReplacementChar:
			return errors.New("is not in UTF-8: set the terminal or the script to that encoding")
		case unicode.In(r, unicode.Cc, unicode.Noncharacter_Code_Point):
			return fmt.Errorf("has a control character (%U): take it out", r)
		}
	}
	return nil
}

// CheckLetters refuses what a PNG or a PDF cannot show as it was typed. Its message follows the name of the text.
func CheckLetters(text string) error {
	if err := CheckText(text); err != nil {
		return err
	}
	const remedy = "an SVG can show it, so end the file's name in .svg"
	for _, r := range strings.ReplaceAll(Plain(text), "\n", " ") {
		switch letter, _ := bidi.LookupRune(r); {
		case letter.Class() == bidi.R || letter.Class() == bidi.AL:
			return fmt.Errorf("runs from right to left (%U), which a PNG or a PDF cannot do: %s", r, remedy)
		case !isInFont(r):
			return fmt.Errorf("has %#U, which the font Liberation Sans lacks: %s", r, remedy)
		case unicode.IsMark(r): // it would be drawn beside its letter
			return fmt.Errorf("has an accent (%U) that the font cannot join to its letter: %s", r, remedy)
		}
	}
	return nil
}
