package figure

import (
	"fmt"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/automaton/words"
	"example.org/owari/plots/internal/look"
)

// An Axis is the name, the range and the ticks of one side of a chart.
type Axis struct {
	Label     string
	Low, High float64
	scale     plot.Normalizer // nil is linear
	// InPowers counts Low, High and the ticks in powers of ten. plot.LogScale would leave
	// a wide gap over the data, for a label that it takes to stand near the top.
	InPowers bool
	Ticks    plot.Ticker // nil is whole numbers
}

// Spanning returns an axis for the whole numbers from..to, with room at both ends.
func Spanning(label string, from, to int64) Axis {
	room := max(float64(to-from)*0.015, 0.6)
	return Axis{Label: label, Low: float64(from) - room, High: float64(to) + room}
}

// UpTo returns an axis from 0, with room at both ends.
func UpTo(label string, highest int64) Axis {
	return Axis{Label: label, Low: float64(highest) * -0.025, High: float64(highest)*1.03 + 0.4}
}

// Downwards returns an axis for the rows from..to, with the first at the top.
func Downwards(label string, from, to int64) Axis {
	return Axis{Label: label, Low: float64(from) - 0.5, High: float64(to) + 0.5, scale: plot.InvertedScale{Normalizer: plot.LinearScale{}}}
}

// Logarithmic returns an axis from 1, with a tick at each power of ten, and on a short one at 2 and 5 times those.
func Logarithmic(label string, highest int64) Axis {
	powers := math.Log10(float64(highest))
	room := max(powers*0.025, 0.06)
	return Axis{Label: label + ", on a logarithmic scale", Low: -room, High: powers + room, InPowers: true, Ticks: plot.TickerFunc(powersOfTen)}
}

// place returns a value on the scale of Low and High.
func (a Axis) place(value float64) float64 {
	if a.InPowers {
		return math.Log10(value)
	}
	return value
}

// apply sets up an axis of gonum as a describes it.
func (a Axis) apply(to *plot.Axis, unit vg.Length, roomForTicks int) {
	line := draw.LineStyle{Color: look.Grey, Width: 0.6 * unit}
	to.Min = a.Low
	to.Max = a.High
	to.Padding = 0
	to.LineStyle = line
	to.Label.Text, to.Label.Padding = a.Label, 5*unit
	to.Label.TextStyle.Font = labelStyle(unit).Font
	to.Label.TextStyle.Color = look.Ink
	to.Tick.Label.Font = look.TypeStyle(9*unit, look.Ink).Font
	to.Tick.Label.Color = look.Ink
	to.Tick.LineStyle = line
	to.Tick.Length = 3 * unit
	to.Tick.Marker = a.Ticks
	if a.Ticks == nil {
		to.Tick.Marker = WholeTicks(min(max(roomForTicks, 2), 16), "")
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
	for _, between := range []float64{2, 5, 20, 50} {
		if high < 2 && math.Log10(between) <= high {
			ticks = append(ticks, plot.Tick{Value: math.Log10(between), Label: fmt.Sprint(between)})
		}
	}
	return ticks
}

// WholeTicks marks at most about that many whole numbers, in steps of 1, 2 or 5
// times a power of ten.
func WholeTicks(most int, suffix string) plot.Ticker {
	return plot.TickerFunc(func(low, high float64) (ticks []plot.Tick) {
		step := RoundStep((high - low) / float64(most))
		first := int64(math.Ceil(low/float64(step))) * step
		for n := first; n >= first && float64(n) <= high; n += step { // n wraps round past 2^63
			ticks = append(ticks, plot.Tick{Value: float64(n), Label: words.Grouped(n) + suffix})
		}
		return ticks
	})
}

// RoundStep returns the first of 1, 2, 5, 10, 20, ... that is not below least.
func RoundStep(least float64) int64 {
	for power := int64(1); ; power *= 10 {
		for _, step := range []int64{power, 2 * power, 5 * power} {
			if float64(step) >= least {
				return step
			}
		}
	}
}
