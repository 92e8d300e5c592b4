package plots

import (
	"io"
	"math"
	"strings"
	"testing"

	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
)

// The fewest pebbles are 1, 2, 4, 6, 10, 12, 18 (OEIS A002491).
func TestWherePiIsApproached(t *testing.T) {
	r := charttest.Chart(func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 7) }).Read(t)
	if got, want := r.Centres(look.Blue, "%.0f:%.2f"), "1:1.00 2:2.00 3:2.25 4:2.67 5:2.50 6:3.00 7:2.72"; got != want {
		t.Errorf("the marks are at %s, want %s", got, want)
	}
	r = charttest.Chart(func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 1000) }).Read(t)
	if got := r.Centres(look.Blue, "%.0f:%.2f"); !strings.HasSuffix(got, " 1000:3.14") {
		t.Errorf("the last marks are at %s", got[max(len(got)-40, 0):])
	}
}

func TestTheLineOfPiLiesAtPi(t *testing.T) {
	c := gallery(t)["pi"]
	s, r := c.Sheet(t, figure.Page{Bare: true}), c.Read(t)
	for _, end := range charttest.InColour(s.Traces, look.Orange)[0].Corners {
		if at := charttest.ValueAt(r.Y, float64(end.Y)); math.Abs(at-math.Pi) > 0.001 {
			t.Errorf("it lies at %.3f", at)
		}
	}
	s.Says(t, "3.19148936 at pit 30") // 30² / 282, by OEIS A002491
}
