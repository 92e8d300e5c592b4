package look_test

import (
	"bytes"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"unicode"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

func written(t *testing.T, c vg.CanvasWriterTo, lines ...string) []byte {
	t.Helper()
	page := draw.New(c)
	for i, line := range lines {
		page.FillText(look.TypeStyle(20, look.Ink), vg.Point{X: 10, Y: page.Max.Y - 30*vg.Length(i+1)}, line)
	}
	var file bytes.Buffer
	if _, err := c.WriteTo(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAPDFGivesBackEveryLetterOfTheFont(t *testing.T) {
	charttest.SkipIfShort(t)
	var lines []string
	for r := range unicode.MaxRune {
		if letter := string(r); unicode.IsPrint(r) && look.Plain(letter) == letter && look.CheckLetters(letter) == nil {
			lines = append(lines, "a"+letter+"b")
		}
	}
	write := func() []byte { return written(t, look.NewPDFCanvas(100, 30*vg.Length(len(lines)+1)), lines...) }
	pdf := write()
	if len(lines) < 1500 || !bytes.Equal(pdf, write()) {
		t.Fatalf("the font has only %d letters, or the PDF is different each time", len(lines))
	}
	text := string(charttest.Filtered(t, pdf, "pdftotext", "-raw", "-", "-"))
	for _, line := range lines {
		if !strings.Contains(text, line) {
			t.Errorf("the PDF lacks %+q", line)
		}
	}
}

func TestAPDFDrawsALetterAsAPNGDoes(t *testing.T) {
	charttest.SkipIfShort(t)
	inked := func(file []byte) map[[2]int]bool {
		img, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		all := map[[2]int]bool{}
		for _, at := range charttest.Pixels(img, func(c color.RGBA) bool { return c.R < 128 }) {
			all[[2]int{at.X, at.Y}] = true
		}
		return all
	}
	for _, letter := range strings.Fields("λ ≤ Ж é ∞") {
		want := inked(written(t, look.NewPNGCanvas(40, 40, 720), letter))
		got := inked(charttest.Filtered(t, written(t, look.NewPDFCanvas(40, 40), letter), "pdftoppm", "-png", "-r", "720", "-"))
		shared := 0
		for at := range got {
			if want[at] {
				shared++
			}
		}
		if shared <= max(len(got), len(want))*8/10 {
			t.Errorf("%s has %d pixels in a PDF and %d in a PNG, and %d in both", letter, len(got), len(want), shared)
		}
	}
}
