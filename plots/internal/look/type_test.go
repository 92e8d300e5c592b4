package look

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func TestWrappedLinesAreFullAndLoseNoWord(t *testing.T) {
	const text, width = "Sowing takes every start into a cycle, or else it comes to rest", 90
	style := TypeStyle(10, Ink)
	lines := Wrap(style, text, width)
	for i, line := range lines {
		if style.Width(line) > width || i > 0 && style.Width(lines[i-1]+" "+strings.Fields(line)[0]) <= width {
			t.Errorf("line %d of %q is too long, or follows one that is too short", i, lines)
		}
	}
	if strings.Join(lines, " ") != text {
		t.Errorf("the lines are %q", lines)
	}
}

func TestLettersThatAFontLacksBecomeQuestionMarks(t *testing.T) {
	png := func(text string) []byte {
		var file bytes.Buffer
		c := NewPNGCanvas(40, 20, 72)
		page := draw.New(c)
		page.FillText(TypeStyle(10, Ink), vg.Point{X: 5, Y: 5}, text)
		if _, err := c.WriteTo(&file); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	if !slices.Equal(png("a界"), png("a?")) || slices.Equal(png("ab"), png("a?")) {
		t.Error("a PNG does not mark just the letters that it lacks")
	}
}
