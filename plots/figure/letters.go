package figure

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/internal/look"
)

// MissingLetters returns each letter of the title and the labels that the font of p lacks, once.
func (p Page) MissingLetters() string {
	var missing []rune
	typed := p.Title + LabelOr(p.XLabel, "") + LabelOr(p.YLabel, "")
	for _, r := range strings.Join(look.WordsOf(typed), "") {
		if !look.InFont(r) && !slices.Contains(missing, r) {
			missing = append(missing, r)
		}
	}
	return string(missing)
}

// LabelOr returns a label of a [Page] as one line of text, or the chart's own if there is none.
func LabelOr(typed *string, own string) string {
	if typed == nil {
		return own
	}
	return strings.Join(look.WordsOf(*typed), " ")
}

// wrapLabel breaks the label of an axis into up to three lines.
func wrapLabel(label string, length, unit vg.Length) string {
	lines := look.Wrap(labelStyle(unit), label, length)
	return strings.Join(lines[:min(len(lines), mostLines)], "\n")
}

func labelStyle(unit vg.Length) text.Style { return look.TypeStyle(10*unit, look.Ink) }
