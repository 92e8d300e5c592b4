package figure

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot"
)

func labelsOf(ticks []plot.Tick) string {
	var labels []string
	for _, tick := range ticks {
		labels = append(labels, tick.Label)
	}
	return strings.Join(labels, " ")
}

func TestALogarithmicAxisHasOneStyleAndOnlyALongOneShortensItsLabels(t *testing.T) {
	for highest, want := range map[int64]string{
		378:       "1 10 100",
		52_488:    "1 10 100 1,000 10,000",
		3_088_585: "1e0 1e1 1e2 1e3 1e4 1e5 1e6",
		30:        "1 2 5 10 20",
		5000:      "1 10 100 1000",
		5e16:      "1e0 1e1 1e2 1e3 1e4 1e5 1e6 1e7 1e8 1e9 1e10 1e11 1e12 1e13 1e14 1e15 1e16 1e17",
	} {
		a := Logarithmic("period", highest)
		if got := labelsOf(a.Ticks(a.Low, a.High, 20)); got != want {
			t.Errorf("an axis up to %d has the labels %s, want %s", highest, got, want)
		}
	}
}

func TestAnAxisHasRoomAtBothEndsButNotMuch(t *testing.T) {
	for _, c := range []struct {
		axis      Axis
		low, high float64
	}{
		{Spanning("", 1000, 2000), 1000, 2000}, {Spanning("", 3, 20), 3, 20}, {UpTo("", 1000), 0, 1000}, {UpTo("", 10), 0, 10},
		{Downwards("", 30, 50), 30, 50}, {Logarithmic("", 100_000), 0, 5},
	} {
		for _, room := range []float64{c.low - c.axis.Low, c.axis.High - c.high} {
			if share := room / (c.high - c.low); share < 0.01 || share > 0.08 {
				t.Errorf("an axis for %v to %v goes from %v to %v", c.low, c.high, c.axis.Low, c.axis.High)
			}
		}
	}
}

func TestEachTickOfALogarithmicAxisIsNamedByItsValue(t *testing.T) {
	for _, high := range []float64{2.1, 5.1, 9.2} {
		ticks := powersOfTen(0, high, 16)
		for power, tick := range ticks {
			value, err := strconv.ParseFloat(strings.ReplaceAll(tick.Label, ",", ""), 64)
			if err != nil || value != math.Pow10(power) || tick.Value != float64(power) || len(tick.Label) > 7 {
				t.Errorf("tick %d is %+v", power, tick)
			}
		}
		if len(ticks) != int(high)+1 {
			t.Errorf("up to %v the ticks are %v", high, ticks)
		}
	}
}
