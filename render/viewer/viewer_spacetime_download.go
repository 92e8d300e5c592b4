package viewer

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
	v.loop.Download(name, columns, rows, draw)
	v.loop.Say("Saved " + name + ".")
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

// downloadSheet saves a sheet in the shape of its room, between a caption and a legend. draw gets a row more than that room.
func (v *viewer) downloadSheet(name, caption string, s diagram.Sheet, room ui.Canvas, draw, drawLegend func(ui.Canvas)) {
	const captionRows, legendRows, leastColumns = 2, 2, 60
	if s.Levels == nil {
		return
	}
	columns, rows := s.SizeToSave(room.Area())
	v.offerDownload(name, max(columns, leastColumns), captionRows+rows+1+legendRows, func(c ui.Canvas) {
		c.Text(0, 0, ui.Strong, caption+v.run().origin.Pattern.Caption(c.W-len(caption)))
		draw(c.Sub(0, captionRows, columns, rows+1))
		drawLegend(c.Sub(0, c.H-1, c.W, 1))
	})
}
