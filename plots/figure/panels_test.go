package figure

import (
	"testing"
)

func TestPanelsAreNearlySquareButNeitherNarrowNorEndless(t *testing.T) {
	for panels := 2; panels <= 36; panels++ {
		for _, width := range []float64{85, 180, 400} {
			columns, rows := panelGrid(panels, Page{Width: width})
			if columns*rows < panels || columns*(rows-1) >= panels || rows > 9 || columns > 4 || panels == 3 && width == 180 && rows > 1 {
				t.Errorf("%d panels on %v mm have %d columns and %d rows", panels, width, columns, rows)
			}
			if page := (Page{Width: width}).ForPanels(panels); page.Height/float64(rows) < 0.75*width/float64(columns) {
				t.Errorf("%d by %d panels on %v mm are %v mm high", columns, rows, width, page.Height)
			}
		}
	}
}
