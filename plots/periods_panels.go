package plots

import (
	"cmp"
	"fmt"
	"io"
	"slices"
)

// MaxPanels is the most charts that [PeriodPanels] takes.
const MaxPanels = 36

// PeriodPanels draws the charts of several boards side by side, on the same axes.
func PeriodPanels(w io.Writer, page Page, charts []PeriodChart) error {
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
	// It gives all their axis and legend, so it must have points if any has.
	highest := slices.MaxFunc(charts, func(a, b PeriodChart) int {
		return cmp.Or(a.highest()-b.highest(), len(a.Points)-len(b.Points))
	})
	if len(charts) == 1 {
		return highest.Draw(w, page)
	}
	f := highest.figure()
	f.title = "The periods of sowing, board by board"
	f.x = spanning(f.x.label, int64(from), int64(to))
	for _, c := range charts {
		f.panels = append(f.panels, panel{c.Board.String(), func(a area) { c.paint(a, f.y.inPowers) }})
	}
	return f.write(w, page.forPanels(len(charts)))
}
