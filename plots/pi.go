package plots

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton/tchoukaillon"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// piSamples returns the thresholds up to the last pit: every early one, and then
// as many as a logarithmic axis can show.
func piSamples(ctx context.Context, last int) ([]tchoukaillon.Threshold, error) {
	const samplesPerE = 150                                   // for each factor of e on the axis
	if _, err := tchoukaillon.Least(last, last); err != nil { // only to check the pit
		return nil, err
	}
	var samples []tchoukaillon.Threshold
	for pit := 1; ctx.Err() == nil; pit = min(pit+1+pit/samplesPerE, last) {
		one, err := tchoukaillon.Least(pit, pit)
		if err != nil {
			return nil, err
		}
		samples = slices.AppendSeq(samples, one)
		if pit == last {
			break
		}
	}
	return samples, ctx.Err()
}

// Pi charts pit²/pebbles of Tchoukaillon up to a pit, as it closes in on π.
func Pi(ctx context.Context, w io.Writer, page figure.Page, last int) error {
	samples, err := piSamples(ctx, last)
	if err != nil {
		return err
	}
	dot := look.Disc.In(look.Blue)
	f := figure.Figure{
		Title: "Pi from an endgame of Owari",
		Explanation: "In the solitaire Tchoukaillon, and in Owari's determined endgames, each further pit is first needed " +
			"at a certain number of pebbles. The square of the pit, over those pebbles, closes in on pi.",
		Legend: []figure.LegendEntry{
			{Mark: dot, Label: fmt.Sprintf("pit²/pebbles, which is %.8f at pit %s", samples[len(samples)-1].Ratio(), words.Grouped(int64(last)))},
			{Mark: look.Dash.In(look.Orange), Label: fmt.Sprintf("pi = %.8f...", math.Pi)},
		},
		X: figure.Spanning("pit", 1, int64(last)),
		Y: figure.Axis{Label: "pit² / fewest pebbles", Low: 0.85, High: 3.45, Ticks: ticksAtHalves},
		Paint: func(a figure.Area) {
			var curve []vg.Point
			for _, t := range samples {
				curve = append(curve, a.At(float64(t.Pit), t.Ratio()))
			}
			a.Line(look.PaleBlue, 0.8, curve...)
			a.Line(look.Orange, 1, vg.Point{X: a.Min.X, Y: a.Y(math.Pi)}, vg.Point{X: a.Max.X, Y: a.Y(math.Pi)})
			for i, t := range samples { // the marks shrink as they crowd together
				room := a.X(float64(t.Pit+1)) - curve[i].X
				dot.Draw(a.Canvas, curve[i], min(max(room*0.45, 0.7*a.Unit), 2.4*a.Unit))
			}
		},
	}
	if last >= 100 {
		f.X = figure.Logarithmic("pit", int64(last))
	}
	return f.Write(w, page)
}

func ticksAtHalves(low, high float64, most int) (ticks []plot.Tick) {
	step := float64(figure.RoundStep(2*(high-low)/float64(most))) / 2
	for v := math.Ceil(low/step) * step; v <= high; v += step {
		ticks = append(ticks, plot.Tick{Value: v, Label: fmt.Sprintf("%.1f", v)})
	}
	return ticks
}
