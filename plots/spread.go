package plots

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A histogram counts starts by their transients, in bars of equal width.
type histogram struct {
	first, width int64   // the first bar begins at a multiple of the width
	starts       []int64 // in each bar
	total        int64
	mean         float64
	longest      int64
}

func newHistogram(tallies []automaton.Tally) histogram {
	const mostBars = 120
	least, longest := tallies[0].Value, tallies[len(tallies)-1].Value
	h := histogram{width: figure.RoundStep(float64(longest-least) / mostBars), longest: longest}
	h.first = least / h.width * h.width
	h.starts = make([]int64, (longest-h.first)/h.width+1)
	for _, t := range tallies {
		h.starts[(t.Value-h.first)/h.width] += t.Starts
		h.total += t.Starts
		h.mean += float64(t.Value) * float64(t.Starts)
	}
	h.mean /= float64(h.total)
	return h
}

// Spread draws the histogram of a distribution of transients.
func Spread(w io.Writer, page figure.Page, d automaton.Distribution) error {
	byValue := func(a, b automaton.Tally) int { return cmp.Compare(a.Value, b.Value) }
	if d.By != automaton.ByTransient || len(d.Tallies) == 0 || !slices.IsSortedFunc(d.Tallies, byValue) || d.Tallies[0].Value < 0 {
		return errors.New("there are no transients to chart")
	}
	h := newHistogram(d.Tallies)
	method, longest := "exact: all "+words.GroupedCount(h.total, startName(d.Sorted)), "longest "
	if d.Samples > 0 {
		method, longest = fmt.Sprintf("%s, seed %d", words.GroupedCount(d.Samples, "random start"), d.Seed), "longest seen "
	}
	f := figure.Figure{
		Title:       fmt.Sprintf("The transients of %s on %s", words.GroupedCount(d.Pebbles, "pebble"), d.Board.Describe()),
		Explanation: "The transient is the number of sowings that take a start into its cycle",
		Legend: []figure.LegendEntry{
			{Mark: look.SmallSquare.In(look.Blue), Label: method},
			{Mark: look.Upright.In(look.Ink), Label: fmt.Sprintf("mean %.1f", h.mean)},
			{Mark: look.Triangle.In(look.Orange), Label: longest + words.Grouped(h.longest)},
		},
		X:     figure.Spanning("transient, in sowings", h.first, h.first+int64(len(h.starts))*h.width-1),
		Y:     figure.UpTo("starts", slices.Max(h.starts)),
		Paint: h.paint,
	}
	f.Y.Low = 0
	if d.Sorted {
		f.Title += ", from sorted starts"
	}
	if d.Board.Motion() == automaton.RelaySowing {
		f.Explanation += ", or to rest"
	}
	f.Explanation += ". Each bar counts the starts that take so long."
	if h.width > 1 {
		f.Y.Label += fmt.Sprint(", in bars of ", words.Grouped(h.width), " sowings")
	}
	if d.Unknown > 0 {
		f.Legend = append(f.Legend, figure.LegendEntry{Label: words.Grouped(d.Unknown) + " of unknown fate left out"})
	}
	return f.Write(w, page)
}

func (h histogram) paint(a figure.Area) {
	const gap = 0.08 // of a bar's width, on each side
	width := float64(h.width)
	for i, starts := range h.starts {
		if starts == 0 {
			continue
		}
		left := float64(h.first) + float64(i)*width - 0.5
		top := a.At(left+(1-gap)*width, float64(starts))
		top.Y = max(top.Y, a.Y(0)+0.9*a.Unit) // so that a few starts still show above the axis
		look.FillRectangle(a.Canvas, look.Blue, a.At(left+gap*width, 0), top)
	}
	a.Line(look.Ink, 1.2, a.At(h.mean, 0), vg.Point{X: a.X(h.mean), Y: a.Max.Y})
	// The mark of the longest stands over its bar, for in grey it would be lost on it.
	lastBar := a.At(float64(h.longest), float64(h.starts[len(h.starts)-1]))
	look.Triangle.In(look.Orange).Draw(a.Canvas, lastBar.Add(vg.Point{Y: 4 * a.Unit}), 3*a.Unit)
}
