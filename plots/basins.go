package plots

import (
	"cmp"
	"image/color"
	"io"
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

func periodColour(period int64) color.RGBA {
	return look.PeriodColours[max(period-1, 0)%int64(len(look.PeriodColours))]
}

const lastMagnitude = len(look.MagnitudeColours) - 1

// magnitude is 0 for the periods 1 to 9, 1 for 10 to 99, and so on up to lastMagnitude.
func magnitude(period int64) int { return min(len(strconv.FormatInt(period, 10))-1, lastMagnitude) }

// A share is one cycle's part of a bar.
type share struct {
	period  int64
	percent float64
	cycle   automaton.Pattern
}

// shares returns the basins of c from the foot of its bar up: longest period first,
// and then largest first.
func shares(c automaton.Census) []share {
	var all []share
	for _, b := range c.Basins {
		part, _ := new(big.Rat).SetFrac(b.Starts, c.Starts).Float64()
		all = append(all, share{b.Period, 100 * part, b.Cycle})
	}
	slices.SortStableFunc(all, func(a, b share) int {
		return cmp.Or(cmp.Compare(b.period, a.period), cmp.Compare(b.percent, a.percent))
	})
	return all
}

// Basins charts each cycle's share of the starts, with a bar for each census.
func Basins(w io.Writer, page figure.Page, censuses []automaton.Census) error {
	f, err := censusFigure("Where sowing ends", censuses)
	if err != nil {
		return err
	}
	f.Explanation = "Each bar is all the " + words.Plural(startName(censuses[0].Sorted)) + " with that many pebbles, and each block in it those that end in one cycle. " +
		"The shade of a block gives that cycle's period. So does its label where there is room, and with more room its name too."
	colourOf := share.colour
	if page.Grey {
		colourOf = greysOfShares(censuses)
	}
	f.Legend = basinLegend(censuses, colourOf)
	f.Y = figure.Axis{Label: "share of the starts", High: 100, Ticks: figure.WholeTicks("%")}
	f.NoGrid = true
	if hasResting(censuses) {
		f.Explanation = "Each bar is the starts with that many pebbles whose move never ends, and each block in it those that end " +
			"in one cycle. All other starts come to rest. The shade of a block gives that cycle's period."
		f.Y.High = tallestBar(censuses)
	}
	f.Paint = func(a figure.Area) {
		// Where the bars would be under half a unit wide, some are left out and the rest widened.
		stride := 1 + int(vg.Length(len(censuses))*a.Unit/2/a.Size().X)
		for i := 0; i < len(censuses); i += stride {
			drawShares(a, float64(censuses[i].Pebbles), float64(stride), shares(censuses[i]), colourOf)
		}
	}
	return f.Write(w, page)
}

// tallestBar returns the greatest share that ends in cycles, in whole per cent.
func tallestBar(censuses []automaton.Census) float64 {
	tallest := 1.0
	for _, c := range censuses {
		bar := 0.0
		for _, s := range shares(c) {
			bar += s.percent
		}
		tallest = max(tallest, math.Ceil(bar))
	}
	return tallest
}

func basinLegend(censuses []automaton.Census, colourOf func(share) color.RGBA) []figure.LegendEntry {
	entries := map[int64]figure.LegendEntry{} // by the least period of each
	for _, c := range censuses {
		for _, b := range c.Basins {
			s := share{period: b.Period, cycle: b.Cycle}
			least, label := s.periodsOfColour()
			entries[least] = figure.LegendEntry{Mark: look.Square.In(colourOf(s)), Label: label}
		}
	}
	legend := []figure.LegendEntry{{Label: "period"}}
	for _, least := range slices.Sorted(maps.Keys(entries)) {
		legend = append(legend, entries[least])
	}
	return legend
}

// periodsOfColour returns the least period that the colour of s stands for, and words for them all.
func (s share) periodsOfColour() (least int64, label string) {
	if s.cycle.Board().HasLaw() {
		return s.period, words.Grouped(s.period)
	}
	least = int64(math.Pow10(magnitude(s.period)))
	if magnitude(s.period) == lastMagnitude {
		return least, words.Grouped(least) + " or more"
	}
	return least, words.Grouped(least) + " to " + words.Grouped(10*least-1)
}

func (s share) colour() color.RGBA {
	if s.cycle.Board().HasLaw() {
		return periodColour(s.period)
	}
	return look.MagnitudeColours[magnitude(s.period)]
}

// greysOfShares go from black for period 1 to a pale grey for the longest. They are evenly spaced
// in its logarithm, so that a period and its divisors, which share a bar, are far apart.
func greysOfShares(censuses []automaton.Census) func(share) color.RGBA {
	longest := int64(2)
	for _, c := range censuses {
		for _, b := range c.Basins {
			least, _ := share{period: b.Period, cycle: b.Cycle}.periodsOfColour()
			longest = max(longest, least)
		}
	}
	return func(s share) color.RGBA {
		const palest = 0.88
		least, _ := s.periodsOfColour()
		return look.Blend(look.Black, look.White, palest*math.Log(float64(least))/math.Log(float64(longest)))
	}
}

// labels returns what a block may say, longest first.
func (s share) labels() []string {
	name := s.cycle.Abridged(40)
	period := strconv.FormatInt(s.period, 10)
	return []string{name + ", period " + period, name + " (" + period + ")", period}
}

func drawShares(a figure.Area, x, width float64, shares []share, colourOf func(share) color.RGBA) {
	left, right := a.X(x-0.43*width), a.X(x+0.43*width)
	below := 0.0
	for _, s := range shares {
		low, high := a.Y(below), a.Y(below+s.percent)
		look.FillRectangle(a.Canvas, colourOf(s), vg.Point{X: left, Y: low}, vg.Point{X: right, Y: high})
		if below > 0 {
			a.Line(look.White, min((high-low)/4/a.Unit, 0.7), vg.Point{X: left, Y: low}, vg.Point{X: right, Y: low})
		}
		style := look.Centred(look.TypeStyle(7*a.Unit, look.InkOn(colourOf(s))))
		for _, label := range s.labels() {
			if high-low > 8.5*a.Unit && right-left > style.Width(label)+a.Unit {
				a.FillText(style, vg.Point{X: (left + right) / 2, Y: (low + high) / 2}, label)
				break
			}
		}
		below += s.percent
	}
}
