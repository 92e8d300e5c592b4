package plots

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"example.org/owari/plots/figure"
)

// MaxPanels is the most charts that [PeriodPanels] takes.
const MaxPanels = 36

// PeriodPanels draws the charts of several boards side by side, on the same axes.
func PeriodPanels(w io.Writer, page figure.Page, charts []PeriodChart) error {
	if len(charts) == 0 || len(charts) > MaxPanels {
		return fmt.Errorf("a picture has 1 to %d panels, not %d", MaxPanels, len(charts))
	}
	from, to := charts[0].From, charts[0].To
	for _, c := range charts {
		if err := c.check(); err != nil {
			return err
		}
		from, to = min(from, c.From), max(to, c.To)
	}
	// The chart with the highest period gives all panels their axis and legend, so it must have points if any has.
	highest := slices.MaxFunc(charts, func(a, b PeriodChart) int {
		return cmp.Or(a.highest()-b.highest(), len(a.Points)-len(b.Points))
	})
	if len(charts) == 1 {
		return highest.Draw(w, page)
	}
	f := highest.figure(page)
	f.Title = "The periods of sowing, board by board"
	f.X = figure.Spanning(f.X.Label, int64(from), int64(to))
	for _, c := range charts {
		f.Panels = append(f.Panels, figure.Panel{Title: c.Board.String(), Paint: func(a figure.Area) { c.paint(a, f.Y.InPowers) }})
	}
	return f.Write(w, page.ForPanels(len(charts)))
}
