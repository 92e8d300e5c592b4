package plots

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"io"
	"maps"
	"math/big"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
)

// censusFigure begins a chart of censuses, which must be in order and of one survey.
func censusFigure(subject string, censuses []automaton.Census) (figure, error) {
	if len(censuses) == 0 || slices.ContainsFunc(censuses, func(c automaton.Census) bool { return c.Starts == nil || c.Starts.Sign() <= 0 }) {
		return figure{}, errors.New("there is no census to chart")
	}
	first, last := censuses[0], censuses[len(censuses)-1]
	title := subject + " on " + first.Board.Describe()
	if first.Sorted {
		title += ", from sorted starts"
	}
	return figure{title: title, x: spanning("pebbles", int64(first.Pebbles), int64(last.Pebbles))}, nil
}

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

// periodColour gives neighbouring periods, and a period and its divisors, colours far apart.
func periodColour(period int64) color.RGBA {
	colours := [...]uint32{
		0xd55e00, 0x332288, 0xddcc77, 0x0072b2, 0xcc6677, 0x44aa99, 0x882255, 0x88ccee,
		0x117733, 0xe69f00, 0xaa4499, 0x999933, 0x6699cc, 0xbbbbbb, 0x661100, 0xeeaacc,
	}
	return rgb(colours[max(period-1, 0)%int64(len(colours))])
}

// A share is one cycle's part of a bar.
type share struct {
	period  int64
	percent float64
}

// shares returns the basins of c from the foot of its bar up: longest period first,
// and then largest first.
func shares(c automaton.Census) []share {
	all := make([]share, len(c.Basins))
	for i, b := range c.Basins {
		part, _ := new(big.Rat).SetFrac(b.Starts, c.Starts).Float64()
		all[i] = share{b.Period, 100 * part}
	}
	slices.SortFunc(all, func(a, b share) int {
		return cmp.Or(cmp.Compare(b.period, a.period), cmp.Compare(b.percent, a.percent))
	})
	return all
}

// Basins charts each cycle's share of the starts, with a bar for each census.
func Basins(w io.Writer, page Page, censuses []automaton.Census) error {
	f, err := censusFigure("Where sowing ends", censuses)
	if err != nil {
		return err
	}
	f.explanation = "Each bar is all the starts with that many pebbles, and each block in it those that end in one cycle. " +
		"The colour of a block, and its number where there is room, give that cycle's period."
	periods := map[int64]bool{}
	for _, c := range censuses {
		for _, b := range c.Basins {
			periods[b.Period] = true
		}
	}
	for _, period := range slices.Sorted(maps.Keys(periods)) {
		f.legend = append(f.legend, legendEntry{mark{square, periodColour(period)}, fmt.Sprint(period)})
	}
	f.legend = slices.Insert(f.legend, 0, legendEntry{label: "period"})
	f.y = axis{label: "share of the starts", high: 100, ticks: wholeTicks(5, "%")}
	f.noGrid = true
	f.paint = func(a area) {
		// Bars that would be thinner than a hairline are thinned out instead.
		stride := 1 + int(vg.Length(len(censuses))*a.unit/2/a.Size().X)
		for i := 0; i < len(censuses); i += stride {
			drawShares(a, float64(censuses[i].Pebbles), float64(stride), shares(censuses[i]))
		}
	}
	return f.write(w, page)
}

func drawShares(a area, x, width float64, shares []share) {
	left := a.x(x - 0.43*width)
	right := a.x(x + 0.43*width)
	below := 0.0
	for _, s := range shares {
		low := a.y(below)
		high := a.y(below + s.percent)
		colour := periodColour(s.period)
		fillRectangle(a.Canvas, colour, vg.Point{X: left, Y: low}, vg.Point{X: right, Y: high})
		if below > 0 {
			a.line(white, min((high-low)/4/a.unit, 0.7), vg.Point{X: left, Y: low}, vg.Point{X: right, Y: low})
		}
		style := centred(typeStyle(7*a.unit, inkOn(colour)))
		label := strconv.FormatInt(s.period, 10)
		if high-low > 8.5*a.unit && right-left > style.Width(label)+a.unit {
			a.FillText(style, vg.Point{X: (left + right) / 2, Y: (low + high) / 2}, label)
		}
		below += s.percent
	}
}
