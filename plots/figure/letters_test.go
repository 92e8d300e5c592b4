package figure

import (
	"testing"
)

func TestAPDFLacksTheLettersBeyondWesternEurope(t *testing.T) {
	for page, want := range map[Page]string{
		{Format: PDF, Title: "Игра"}: "Игра", {Format: PDF, Title: "Awélé"}: "", {Format: SVG, Title: "Игра"}: "",
		{Format: PDF, XLabel: new("μ"), YLabel: new("λ μ")}: "μλ",
	} {
		if got := page.MissingLetters(); got != want {
			t.Errorf("%+v lacks %q, want %q", page, got, want)
		}
	}
}
