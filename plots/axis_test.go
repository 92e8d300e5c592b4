package plots

import (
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

func TestOnlyALongLogarithmicAxisShortensItsLabels(t *testing.T) {
	for highest, want := range map[int64]string{
		378:       "1 10 100",
		52_488:    "1 10 100 1000 10,000",
		3_088_585: "1 10 100 1e3 1e4 1e5 1e6",
	} {
		a := logarithmic("period", highest)
		if got := labelsOf(a.ticks.Ticks(a.low, a.high)); got != want {
			t.Errorf("an axis up to %d has the labels %s, want %s", highest, got, want)
		}
	}
}
