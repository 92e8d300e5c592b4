package plots

import (
	"fmt"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/automaton/words"
	"example.org/owari/plots/internal/look"
)

type axis struct {
	label     string
	low, high float64
	scale     plot.Normalizer // nil is linear
	// inPowers counts low, high and the ticks in powers of ten. plot.LogScale would leave
	// a wide gap over the data, for a label that it takes to stand near the top.
	inPowers bool
	ticks    plot.Ticker // nil is whole numbers
}

// spanning returns an axis for the whole numbers from..to, with room at both ends.
func spanning(label string, from, to int64) axis {
	room := max(float64(to-from)*0.015, 0.6)
	return axis{label: label, low: float64(from) - room, high: float64(to) + room}
}

// upTo returns an axis from 0, with room at both ends.
func upTo(label string, highest int64) axis {
	return axis{label: label, low: float64(highest) * -0.025, high: float64(highest)*1.03 + 0.4}
}

// downwards returns an axis for the rows from..to, with the first at the top.
func downwards(label string, from, to int64) axis {
	return axis{label: label, low: float64(from) - 0.5, high: float64(to) + 0.5, scale: plot.InvertedScale{Normalizer: plot.LinearScale{}}}
}

// logarithmic returns an axis from 1, with a tick at each power of ten.
func logarithmic(label string, highest int64) axis {
	powers := math.Log10(float64(highest))
	room := max(powers*0.025, 0.06)
	return axis{label: label + ", on a logarithmic scale", low: -room, high: powers + room, inPowers: true, ticks: plot.TickerFunc(powersOfTen)}
}

// place returns a value on the scale of low and high.
func (a axis) place(value float64) float64 {
	if a.inPowers {
		return math.Log10(value)
	}
	return value
}

// apply sets up an axis of gonum as a describes it.
func (a axis) apply(to *plot.Axis, unit vg.Length, roomForTicks int) {
	line := draw.LineStyle{Color: look.Grey, Width: 0.6 * unit}
	to.Min = a.low
	to.Max = a.high
	to.Padding = 0
	to.LineStyle = line
	to.Label.Text, to.Label.Padding = a.label, 5*unit
	to.Label.TextStyle.Font = look.TypeStyle(10*unit, look.Ink).Font
	to.Label.TextStyle.Color = look.Ink
	to.Tick.Label.Font = look.TypeStyle(9*unit, look.Ink).Font
	to.Tick.Label.Color = look.Ink
	to.Tick.LineStyle = line
	to.Tick.Length = 3 * unit
	to.Tick.Marker = a.ticks
	if a.ticks == nil {
		to.Tick.Marker = wholeTicks(min(max(roomForTicks, 2), 16), "")
	}
	if a.scale != nil {
		to.Scale = a.scale
	}
}

func powersOfTen(_, high float64) (ticks []plot.Tick) {
	const mostWrittenOut = 5.3 // powers of ten; a longer axis has 1e3 for 1000
	for power := range int(high) + 1 {
		label := words.Grouped(int64(math.Pow10(power)))
		if high > mostWrittenOut && power > 2 {
			label = fmt.Sprint("1e", power)
		}
		ticks = append(ticks, plot.Tick{Value: float64(power), Label: label})
	}
	return ticks
}

// wholeTicks marks at most about that many whole numbers, in steps of 1, 2 or 5
// times a power of ten.
func wholeTicks(most int, suffix string) plot.Ticker {
	return plot.TickerFunc(func(low, high float64) (ticks []plot.Tick) {
		step := roundStep((high - low) / float64(most))
		first := int64(math.Ceil(low/float64(step))) * step
		for n := first; float64(n) <= high; n += step {
			ticks = append(ticks, plot.Tick{Value: float64(n), Label: words.Grouped(n) + suffix})
		}
		return ticks
	})
}

// roundStep returns the first of 1, 2, 5, 10, 20, ... that is not below least.
func roundStep(least float64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, step := range []int64{power, 2 * power, 5 * power} {
			if float64(step) >= least {
				return step
			}
		}
	}
}
