package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/plots/internal/look"
)

// mostLines is the limit of a title, and of a label that the user typed.
const mostLines = 3

// LabelOr returns a label of a [Page], or the chart's own if there is none.
func LabelOr(typed *string, own string) string {
	if typed == nil {
		return own
	}
	return *typed
}

// CheckLetters refuses text that the format cannot show as it was typed. Its message follows the name of the text.
func (f Format) CheckLetters(words string) error {
	if f == SVG { // the reader's browser draws the letters
		return look.CheckText(words)
	}
	return look.CheckLetters(words)
}

// CheckWords refuses a title or a label that no chart on p could show as it was typed. The charts check them too, in
// the room that their headings leave; call it first, with the most height that the chart may take, to spare slow work.
func (p Page) CheckWords() error { return p.WithDefaults().checkWords(Figure{}.Measure(p).Size()) }

func (p Page) checkWords(room vg.Point) error {
	unit := p.Unit()
	widen := fmt.Sprintf("raise --width with --height %.0f", p.Height) // or the type would grow too
	return cmp.Or(
		p.checkTyped("title", p.Title, titleStyle(unit), room.X, widen),
		p.checkTyped("x label", LabelOr(p.XLabel, ""), labelStyle(unit), room.X-besideXLabel*unit, widen),
		p.checkTyped("y label", LabelOr(p.YLabel, ""), labelStyle(unit), room.Y, "raise --height"),
	)
}

func (p Page) checkTyped(name, words string, style text.Style, length vg.Length, remedy string) error {
	if err := p.Format.CheckLetters(words); err != nil {
		return fmt.Errorf("the %s %w", name, err)
	}
	lines := look.Wrap(style, words, length)
	switch {
	case strings.Count(look.Plain(words), "\n") >= mostLines:
		return fmt.Errorf("the %s has more than %d lines: take out some line breaks", name, mostLines)
	case len(lines) > mostLines:
		return fmt.Errorf("the %s does not fit in %d lines: shorten it, or %s", name, mostLines, remedy)
	case slices.ContainsFunc(lines, func(line string) bool { return look.Width(style, line) > length }):
		return fmt.Errorf("the %s has a word that is longer than a line: break it with a space, or %s", name, remedy)
	}
	return nil
}

// abridged wraps a chart's own title, which may hold a long pattern or name. An ellipsis stands for what has no room.
func abridged(style text.Style, title string, width vg.Length) []string {
	lines := look.Wrap(style, title, width)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], lines[mostLines-1]+" …")
	}
	for i, line := range lines {
		for kept := []rune(line); look.Width(style, lines[i]) > width; kept = kept[:len(kept)*9/10] {
			lines[i] = string(kept) + "…"
		}
	}
	return lines
}

// besideXLabel is the width that the x label leaves to the y label, in units.
const besideXLabel = 35

// drawLabelled draws the data of a figure, and then names its axes, as near to the middle of the data as c allows.
func (f Figure) drawLabelled(c draw.Canvas, page Page, drawData func(draw.Canvas, Page) (middle vg.Point)) {
	unit := page.Unit()
	style := labelStyle(unit)
	across := look.Wrap(style, LabelOr(page.XLabel, f.X.Label), c.Size().X-besideXLabel*unit)
	up := look.Wrap(style, LabelOr(page.YLabel, f.Y.Label), c.Size().Y)
	strip := func(lines []string) vg.Length {
		if len(lines) == 0 {
			return 0
		}
		return vg.Length(len(lines))*style.Font.Size + 6*unit
	}
	middle := drawData(draw.Crop(c, strip(up), 0, strip(across), 0), page)
	for i, start := range centredStarts(style, across, middle.X, c.Max.X) {
		rise := vg.Length(len(across)-1-i) * style.Font.Size
		c.FillText(style, vg.Point{X: start, Y: c.Min.Y + rise}, across[i])
	}
	style.Rotation = math.Pi / 2
	for i, start := range centredStarts(style, up, middle.Y, c.Max.Y) {
		c.FillText(style, vg.Point{X: c.Min.X + vg.Length(i+1)*style.Font.Size - unit, Y: start}, up[i])
	}
}

// centredStarts returns where each line begins, if all are centred as near to middle as they can be without passing end.
// A style's own centring would take a letter that the typeface lacks for narrower than it is.
func centredStarts(style text.Style, lines []string, middle, end vg.Length) (starts []vg.Length) {
	for _, line := range lines {
		middle = min(middle, end-look.Width(style, line)/2)
	}
	for _, line := range lines {
		starts = append(starts, middle-look.Width(style, line)/2)
	}
	return starts
}

func titleStyle(unit vg.Length) text.Style { return look.TypeStyle(14*unit, look.Ink) }
func labelStyle(unit vg.Length) text.Style { return look.TypeStyle(10*unit, look.Ink) }
