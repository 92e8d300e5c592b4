package plots

import (
	"io"
	"strings"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
)

// knownTransient returns the longest transient that has been proved for the line at
// the triangular number k(k+1)/2: by Musesti, Paolini and Reale, and for sorted
// starts that of Bulgarian solitaire.
func knownTransient(c automaton.Census) (transient int, formula string, known bool) {
	g, err := automaton.FirstCycle(c.Board, c.Pebbles)
	known = err == nil && g.Filled() == 0 && !c.Board.IsRing()
	k := g.Order()
	if c.Sorted {
		return k*k - k, "k² – k", known
	}
	return 3 * k * (k - 1) / 2, "3k(k – 1)/2", known
}

// Transients charts the longest transient of each census.
func Transients(w io.Writer, page Page, censuses []automaton.Census) error {
	f, err := censusFigure("The slowest starts", censuses)
	if err != nil {
		return err
	}
	counted := mark{disc, blue}
	proved := mark{triangle, orange}
	f.explanation = "Sowing takes every start into a cycle. The transient is the number of sowings that this takes; " +
		"shown is the longest among all starts with that many pebbles."
	if hasResting(censuses) {
		f.explanation = strings.Replace(f.explanation, "into a cycle", "into a cycle, or to rest", 1)
	}
	f.legend = []legendEntry{{counted, "longest transient, by exact census"}}
	highest := int64(1)
	for _, c := range censuses {
		highest = max(highest, c.LongestTransient)
		if _, formula, known := knownTransient(c); known && len(f.legend) == 1 {
			f.legend = append(f.legend, legendEntry{proved, formula + ", the known value at k(k + 1)/2 pebbles"})
		}
	}
	f.y = upTo("longest transient, in sowings", highest)
	f.paint = func(a area) {
		radius := min(a.radius(len(censuses)), 2.2*a.unit)
		var curve []vg.Point
		for _, c := range censuses {
			curve = append(curve, a.at(float64(c.Pebbles), float64(c.LongestTransient)))
		}
		if vg.Length(len(curve))*a.unit < a.Size().X {
			a.line(paleBlue, 1, curve...)
		}
		dots := a.scatter(counted, radius)
		for _, c := range censuses {
			if transient, _, known := knownTransient(c); known {
				proved.draw(a.Canvas, a.at(float64(c.Pebbles), float64(transient)), radius*1.4+1.3*a.unit)
			}
			dots.add(float64(c.Pebbles), float64(c.LongestTransient))
		}
	}
	return f.write(w, page)
}
