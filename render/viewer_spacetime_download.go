package render

import (
	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/ui"
)

// downloadSpacetime shows the picture that it saves.
func (v *viewer) downloadSpacetime() {
	if v.overview == nil {
		v.openSpacetime()
	}
	v.wantsDownload, v.playing = true, false
}

func (v *viewer) offerDownload(name string, columns, rows int, draw func(ui.Canvas)) {
	v.wantsDownload = false
	if v.loop.Try(v.loop.Download(name, columns, rows, draw)) {
		v.loop.Say("Saved " + name + ".")
	}
}

// download saves the pictures of all runs side by side, each with its start, its scale and its legend.
// The steps to come are in colour, unless a quiz hides them.
func (m *spacetimeView) download() {
	const name, captionRows, legendRows, leastColumns, gap = "owari-spacetime.png", 3, 2, 50, 4
	var pictures []*diagram.Picture
	columns, rows := leastColumns, 0
	for _, r := range m.runs {
		picture := r.marked(r.spacetime.layout.Enlarged(), r.spacetime.picture.rows, m.hidden)
		picture.Present, picture.Grows = m.step, false
		pictures = append(pictures, picture)
		size := picture.Size(ui.SheetCell)
		columns, rows = max(columns, size.X), max(rows, size.Y)
	}
	m.offerDownload(name, len(pictures)*(columns+gap)-gap, captionRows+rows+legendRows, func(c ui.Canvas) {
		for i, picture := range pictures {
			column := c.Sub(i*(columns+gap), 0, columns, c.H)
			column.Text(0, 0, ui.Strong, m.runs[i].origin.Pattern.Caption(columns))
			column.Text(0, 1, ui.Faint, picture.Title())
			picture.Draw(column.Sub(0, captionRows, columns, picture.Size(ui.SheetCell).Y))
			picture.DrawKey(column.Sub(0, column.H-1, columns, 1))
		}
	})
}
