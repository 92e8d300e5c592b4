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
	Ticks    Ticker // nil is whole numbers
}

// A Ticker marks the values from low to high in rising order, with at most about that many ticks.
type Ticker func(low, high float64, most int) []plot.Tick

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

// Logarithmic returns an axis from 1, with ticks at powers of ten, and on a short one at 2 and 5 times those.
func Logarithmic(label string, highest int64) Axis {
	powers := math.Log10(float64(highest))
	room := max(powers*0.025, 0.06)
	return Axis{Label: label + ", on a logarithmic scale", Low: -room, High: powers + room, InPowers: true, Ticks: powersOfTen}
}

// place returns a value on the scale of Low and High.
func (a Axis) place(value float64) float64 {
	if a.InPowers {
		return math.Log10(value)
	}
	return value
}

// apply sets up an axis of gonum as a describes it.
func (a Axis) apply(to *plot.Axis, unit vg.Length) {
	line := draw.LineStyle{Color: look.Grey, Width: 0.6 * unit}
	to.Min = a.Low
	to.Max = a.High
	to.Padding = 0
	to.LineStyle = line
	to.Tick.Label.Font = look.TypeStyle(9*unit, look.Ink).Font
	to.Label.TextStyle.Font = to.Tick.Label.Font // gonum measures the gap beside the ticks in it
	to.Tick.Label.Color = look.Ink
	to.Tick.LineStyle = line
	to.Tick.Length = 3 * unit
	to.Tick.Marker = plot.ConstantTicks{{Value: a.Low, Label: "0"}} // keeps their room until fitTicks
	if a.scale != nil {
		to.Scale = a.scale
	}
}

// fitTicks gives an axis as many ticks as have room, and at least one. Its length changes with
// its ticks, which may jut out at the ends. room is what one label takes of that length.
func (a Axis) fitTicks(to *plot.Axis, length func() vg.Length, room func(label string) vg.Length) {
	const mostTicks = 16 // more would only darken the grid
	if a.Ticks == nil {
		a.Ticks = WholeTicks("")
	}
	for most := mostTicks; most >= 2; most-- {
		ticks := a.Ticks(a.Low, a.High, most)
		if len(ticks) == 0 {
			return
		}
		to.Tick.Marker = plot.ConstantTicks(ticks)
		scale, fit := length()/vg.Length(a.High-a.Low), true
		for i, next := range ticks[1:] {
			fit = fit && scale*vg.Length(next.Value-ticks[i].Value) >= (room(ticks[i].Label)+room(next.Label))/2
		}
		if fit {
			return
		}
		to.Tick.Marker = plot.ConstantTicks(ticks[:1])
	}
}

func powersOfTen(_, high float64, most int) (ticks []plot.Tick) {
	const mostWrittenOut = 5.3 // powers of ten; a longer axis has 1e3 for 1000
	multiples := []float64{1}
	if high < 2 && 3*high < float64(most) {
		multiples = []float64{1, 2, 5}
	}
	for power := 0; power <= int(high); power += int(high)/(most+1) + 1 {
		for _, times := range multiples {
			tick := plot.Tick{Value: float64(power) + math.Log10(times), Label: fmt.Sprint("1e", power)}
			if high <= mostWrittenOut {
				tick.Label = writtenOut(int64(times*math.Pow10(power)), math.Pow(10, high))
			}
			if tick.Value <= high {
				ticks = append(ticks, tick)
			}
		}
	}
	return ticks
}

// WholeTicks marks whole numbers, in steps of 1, 2 or 5 times a power of ten.
func WholeTicks(suffix string) Ticker {
	return func(low, high float64, most int) (ticks []plot.Tick) {
		step := RoundStep((high - low) / float64(most))
		first := int64(math.Ceil(low/float64(step))) * step
		for n := first; n >= first && float64(n) <= high; n += step { // n wraps round past 2^63
			ticks = append(ticks, plot.Tick{Value: float64(n), Label: writtenOut(n, high) + suffix})
		}
		return ticks
	}
}

// writtenOut writes 5000 as 5,000 on an axis that reaches 10,000.
func writtenOut(n int64, highest float64) string {
	if n >= 1000 && n < 10_000 && highest >= 10_000 {
		return fmt.Sprintf("%d,%03d", n/1000, n%1000)
	}
	return words.Grouped(n)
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
