package viewer

import (
	"context"

	"example.org/owari/render/internal/diagram"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

// save has the program write a picture, or in a page downloads the one that it shows.
func (c *commands) save() {
	t := c.timeline
	switch {
	case t.View == timeline.Tracks && t.IsHidden:
		t.Loop.Refuse("The tracks would give the answer away.")
	case c.settings.Save != nil:
		c.saveFile(t.Start(), t.View == timeline.Tracks)
	default:
		c.wantsDownload, t.Play = true, timeline.Paused
		if t.View == timeline.Cups {
			t.Show(t.WithView(timeline.Spacetime))
		}
	}
}

func (c *commands) saveFile(start timeline.Start, ofTracks bool) {
	loop := c.timeline.Loop
	loop.Say("Saving the picture…")
	if c.isSaving {
		return
	}
	c.isSaving = true
	loop.Finish(func(ctx context.Context) func() {
		name, err := c.settings.Save(ctx, start, ofTracks)
		return func() {
			c.isSaving = false
			if loop.Try(err) {
				loop.Say("Saved " + name)
			}
		}
	})
}

func (c *commands) offerDownload(name string, columns, rows int, draw func(ui.Canvas)) {
	c.wantsDownload = false
	c.timeline.Loop.Download(name, columns, rows, draw)
	c.timeline.Loop.Say("Saved " + name + ".")
}

// download saves the pictures of all runs side by side, each with its start, its scale and its legend.
// The steps to come are in colour, unless a quiz hides them.
func (m *spacetimeView) download() {
	const name, captionRows, legendRows, leastColumns, gap = "owari-spacetime.png", 3, 2, 50, 4
	var pictures []*diagram.Picture
	columns, rows := leastColumns, 0
	for i := range m.timeline.Runs {
		picture := m.picture(i, m.pictures[i].layout.Enlarged())
		picture.Grows = false
		pictures = append(pictures, picture)
		size := picture.Size(ui.SheetCell)
		columns, rows = max(columns, size.X), max(rows, size.Y)
	}
	m.commands.offerDownload(name, len(pictures)*(columns+gap)-gap, captionRows+rows+legendRows, func(c ui.Canvas) {
		for i, picture := range pictures {
			column := c.Sub(i*(columns+gap), 0, columns, c.H)
			column.Text(0, 0, ui.Strong, m.timeline.Starts[i].Caption(columns))
			column.Text(0, 1, ui.Faint, picture.Title())
			picture.Draw(column.Sub(0, captionRows, columns, picture.Size(ui.SheetCell).Y))
			picture.DrawKey(column.Sub(0, column.H-1, columns, 1))
		}
	})
}

// downloadSheet saves a sheet in the shape of its room, between a caption and a legend. draw gets a row more than that room.
func (c *commands) downloadSheet(name, caption string, s diagram.Sheet, room ui.Canvas, draw, drawLegend func(ui.Canvas)) {
	const captionRows, legendRows, leastColumns = 2, 2, 60
	if s.Levels == nil {
		return
	}
	columns, rows := s.SizeToSave(room.Area())
	c.offerDownload(name, max(columns, leastColumns), captionRows+rows+1+legendRows, func(paper ui.Canvas) {
		paper.Text(0, 0, ui.Strong, caption+c.timeline.Start().Caption(paper.W-len(caption)))
		draw(paper.Sub(0, captionRows, columns, rows+1))
		drawLegend(paper.Sub(0, paper.H-1, paper.W, 1))
	})
}
