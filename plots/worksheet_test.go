package plots

import (
	"bytes"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"example.org/owari/plots/worksheet"
)

func TestAWorksheetIsTwoPagesInBlackAndWhite(t *testing.T) {
	for paper, size := range map[worksheet.Paper]string{worksheet.A4: "(A4)", worksheet.Letter: "(letter)"} {
		var pdf bytes.Buffer
		if err := (worksheet.Sheet{Topic: worksheet.Law, Seed: 77, Paper: paper}).PDF(&pdf); err != nil {
			t.Fatal(err)
		}
		pages := strings.Split(strings.TrimSpace(string(filtered(t, pdf.Bytes(), "pdftotext", "-layout", "-", "-"))), "\f")
		if len(pages) != 2 || !strings.Contains(pages[0], "Name") || !strings.HasPrefix(pages[1], "Answers") ||
			!strings.Contains(pages[0], "--seed 77") || !strings.Contains(pages[1], "--seed 77") {
			t.Errorf("the pages are %q", pages)
		}
		if info := string(filtered(t, pdf.Bytes(), "pdfinfo", "-")); !strings.Contains(info, size) {
			t.Errorf("it is not %s: %s", size, info)
		}
		page := must(png.Decode(bytes.NewReader(filtered(t, pdf.Bytes(), "pdftoppm", "-png", "-r", "40", "-singlefile", "-"))))
		if coloured := pixels(page, func(c color.RGBA) bool { return c.R != c.G || c.G != c.B }); len(coloured) > 0 {
			t.Errorf("%d pixels have a colour", len(coloured))
		}
	}
}
