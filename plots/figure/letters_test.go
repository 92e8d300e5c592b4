package figure_test

import (
	"bytes"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
)

func emptyChart() figure.Figure {
	return figure.Figure{X: figure.Spanning("pebbles", 1, 9), Y: figure.UpTo("period", 5), Paint: func(figure.Area) {}}
}

// pagesSaying has the words in each of their places.
func pagesSaying(words string, width float64) map[string]figure.Page {
	return map[string]figure.Page{
		"title": {Width: width, Title: words}, "x label": {Width: width, XLabel: &words}, "y label": {Width: width, YLabel: &words},
	}
}

func isOnThePage(s charttest.Sheet, text charttest.Inscription) bool {
	paper := vg.Rectangle{Max: s.Size}
	return charttest.BoxHolds(paper, text.Box.Min) && charttest.BoxHolds(paper, text.Box.Max)
}

func TestWordsOfAnyLengthAreWholeOrRefused(t *testing.T) {
	charttest.SkipIfShort(t)
	f := emptyChart()
	for _, piece := range []string{"cards ", "W", "card\n"} {
		refused := map[string]bool{}
		for count := 1; count < 70; count += 1 + count/10 {
			for name, page := range pagesSaying(strings.Repeat(piece, count), 85) {
				page.Format = figure.SVG
				var file bytes.Buffer
				err := f.Write(&file, page)
				if early := page.CheckWords(); (early == nil) != (err == nil) {
					t.Fatalf("%d times %q: the early check gives %v, and the chart %v", count, piece, early, err)
				}
				if err != nil {
					refused[name] = true
					if count < 4 || file.Len() > 0 || !strings.HasPrefix(err.Error(), "the "+name) {
						t.Fatalf("%d times %q as the %s: %v, after %d bytes", count, piece, name, err, file.Len())
					}
					continue
				}
				s := charttest.Chart(f.Write).Sheet(t, page)
				for _, text := range s.Texts {
					if !isOnThePage(s, text) || strings.Count(s.Words(), strings.TrimSpace(piece)) != count {
						t.Fatalf("%d times %q as the %s: %v", count, piece, name, s.Texts)
					}
				}
			}
		}
		if len(refused) != 3 {
			t.Errorf("of %q only %v are ever refused", piece, refused)
		}
	}
}

func TestAnSVGLeavesAnEmForEachLetterThatTheFontLacks(t *testing.T) {
	const em, letters = 10, 29 // of a label on the default page, which is 115 mm or 326 points high
	label := strings.Repeat("播", letters)
	s := charttest.Chart(emptyChart().Write).Sheet(t, figure.Page{Bare: true, YLabel: &label})
	if start := s.Find(t, label).Box.Min.Y; start < 0 || start+letters*em > s.Size.Y {
		t.Errorf("the label begins at %v of %v", start, s.Size.Y)
	}
	if (figure.Page{Format: figure.SVG, Bare: true, YLabel: new(label + "播种播")}).CheckWords() == nil {
		t.Error("a label that is longer than its side is accepted")
	}
}

func TestALineBreakBeginsALine(t *testing.T) {
	for name, page := range pagesSaying("first\nsecond", 85) {
		s := charttest.Chart(emptyChart().Write).Sheet(t, page)
		first, second := s.Find(t, "first").Box, s.Find(t, "second").Box
		if isAbove, isLeft := first.Min.Y > second.Max.Y, first.Max.X < second.Min.X; !isAbove && !isLeft {
			t.Errorf("the lines of the %s take %v and %v", name, first, second)
		}
	}
}

func TestOnlyAChartsOwnTitleIsAbridgedAndVisibly(t *testing.T) {
	charttest.SkipIfShort(t)
	for _, title := range []string{strings.Repeat("3 14 ", 200), "Of " + strings.Repeat("W", 10_000)} {
		f := emptyChart()
		f.Title = title
		s := charttest.Chart(f.Write).Sheet(t, figure.Page{Width: 85})
		if last := s.Find(t, ".*…"); !isOnThePage(s, last) || len(s.Matching(".*(14|W).*")) > 3 {
			t.Errorf("the title is %v", s.Texts)
		}
	}
	f := emptyChart()
	f.Explanation = strings.Repeat("so it goes on ", 25) + "to the end"
	f.Y.Label = strings.Repeat("further ", 20) + "up"
	charttest.Chart(f.Write).Sheet(t, figure.Page{Width: 100}).Says(t, f.Explanation, f.Y.Label)
}
