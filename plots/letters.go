package plots

import (
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/plot/font"
)

func inFont(r rune) bool {
	face := font.DefaultCache.Lookup(typeStyle(1, ink).Font, 1)
	index, err := face.Face.GlyphIndex(nil, r)
	return err == nil && index != 0
}

// wordsOf splits a user's text at spaces, and at all that is no character of text.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToValidUTF8(text, "?"), func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) })
}

// MissingLetters returns each letter of the title that the font of p lacks, once.
func (p Page) MissingLetters() string {
	var missing []rune
	for _, r := range strings.Join(wordsOf(p.Title), "") {
		shown := inFont(r)
		if p.Format == PDF {
			_, shown = pdfText(string(r))
		}
		if !shown && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
	}
	return string(missing)
}

// LosesLetters reports whether p is a PDF whose title has letters beyond those of
// Western Europe, which it shows as question marks.
func (p Page) LosesLetters() bool { return p.Format == PDF && p.MissingLetters() != "" }
