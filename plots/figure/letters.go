package figure

import (
	"slices"
	"strings"

	"example.org/owari/plots/internal/look"
)

// MissingLetters returns each letter of the title that the font of p lacks, once.
func (p Page) MissingLetters() string {
	var missing []rune
	for _, r := range strings.Join(look.WordsOf(p.Title), "") {
		shown := look.InFont(r)
		if p.Format == PDF {
			_, shown = look.PDFText(string(r))
		}
		if !shown && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
	}
	return string(missing)
}
