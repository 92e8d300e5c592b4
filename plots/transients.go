package plots

import (
	"io"
	"slices"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// provedTransient returns the longest transient that has been proved for the line at
// the triangular number k(k+1)/2: by Musesti, Paolini and Reale, and for sorted
// starts that of Bulgarian solitaire.
func provedTransient(c automaton.Census) (transient int, formula string, proved bool) {
	g, err := automaton.FirstCycle(c.Board, c.Pebbles)
	proved = err == nil && g.Filled() == 0 && !c.Board.IsRing()
	k := g.Order()
	if c.Sorted {
		return k*k - k, "k² – k", proved
	}
	return 3 * k * (k - 1) / 2, "3k(k – 1)/2", proved
}

// Transients charts the longest transient of each census. For all starts on the line it
// also draws [automaton.LongestTransientFormula].
func Transients(w io.Writer, page figure.Page, censuses []automaton.Census) error {
	f, err := censusFigure("The slowest starts", censuses)
	if err != nil {
		return err
	}
	first, last := censuses[0], censuses[len(censuses)-1]
	if !first.Board.IsRing() && !first.Sorted {
		return TransientFormula(w, page, first.Pebbles, last.Pebbles, censuses)
	}
	return transientChart{censuses: censuses}.write(w, page, f)
}

// TransientFormula charts [automaton.LongestTransientFormula] for from..to, with the censuses
// of all starts on the line that there are for any of those counts.
func TransientFormula(w io.Writer, page figure.Page, from, to int, censuses []automaton.Census) error {
	if err := checkCounts(from, to); err != nil {
		return err
	}
	c := transientChart{censuses: censuses, from: from}
	for n := from; n <= to; n++ {
		transient, err := automaton.LongestTransientFormula(n)
		if err != nil {
			return err
		}
		c.formula = append(c.formula, transient)
	}
	return c.write(w, page, figure.Figure{Title: "The slowest starts on the line", X: figure.Spanning("pebbles", int64(from), int64(to))})
}

type transientChart struct {
	censuses []automaton.Census
	from     int
	formula  []int64 // the value for each count, beginning at from; nil if none is known
}

var (
	countedMark = look.Disc.In(look.Blue)
	provedMark  = look.Triangle.In(look.Orange)
)

func (c transientChart) write(w io.Writer, page figure.Page, f figure.Figure) error {
	end := "into a cycle"
	if hasResting(c.censuses) {
		end += ", or to rest"
	}
	start := startName(len(c.censuses) > 0 && c.censuses[0].Sorted)
	f.Explanation = "Sowing takes every " + start + " " + end + ". The transient is the number of sowings that this takes; " +
		"shown is the longest among all " + words.Plural(start) + " with that many pebbles."
	highest := int64(1)
	if len(c.censuses) > 0 {
		f.Legend = []figure.LegendEntry{{Mark: countedMark, Label: "exact census"}}
	}
	for _, census := range c.censuses {
		highest = max(highest, census.LongestTransient)
		if _, formula, proved := provedTransient(census); proved && len(f.Legend) == 1 {
			f.Legend = append(f.Legend, figure.LegendEntry{Mark: provedMark, Label: formula + ", proved at k(k + 1)/2 pebbles"})
		}
	}
	if c.formula != nil {
		highest = max(highest, slices.Max(c.formula))
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: look.Dash.In(look.Green), Label: "formula of OEIS A177922, which agrees with the census to 100"})
	}
	f.Y = figure.UpTo("longest transient, in sowings", highest)
	f.Paint = c.paint
	return f.Write(w, page)
}

func (c transientChart) paint(a figure.Area) {
	if c.formula != nil {
		a.Curve(look.Green, c.from, c.formula)
	} else if vg.Length(len(c.censuses))*a.Unit < a.Size().X { // the dots stand far enough apart to be joined
		var curve []vg.Point
		for _, census := range c.censuses {
			curve = append(curve, a.At(float64(census.Pebbles), float64(census.LongestTransient)))
		}
		a.Line(look.PaleBlue, 1, curve...)
	}
	radius := min(a.Radius(max(len(c.censuses), len(c.formula))), 2.2*a.Unit)
	dots := a.Scatter(countedMark, radius)
	for _, census := range c.censuses {
		if transient, _, proved := provedTransient(census); proved {
			provedMark.Draw(a.Canvas, a.At(float64(census.Pebbles), float64(transient)), radius*1.4+1.3*a.Unit)
		}
		dots.Add(float64(census.Pebbles), float64(census.LongestTransient))
	}
}
