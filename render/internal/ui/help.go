package ui

// help is the page that explains a mode and lists its keys.
type help struct {
	about  string
	table  keyTable
	scroll int
	hidden int // the rows that did not fit, in the last frame
}

func (h *help) keys(leave func()) []Binding {
	scroll := Axis("scroll", "", func(by int) { h.scroll += by }, Up, Down, 'k', 'j', PageUp, PageDown)
	if h.hidden == 0 {
		scroll.hint = ""
	}
	return []Binding{scroll, Bind("back", "", leave, Escape)}
}

func (h *help) draw(c Canvas) {
	const columnWidth, margin = 39, 1
	c = c.Sub(margin, 0, min(c.W-margin, 3*columnWidth), c.H)
	columns := min(max(c.W/columnWidth, 1), 2)
	rows := (len(h.table) + columns - 1) / columns
	about := Wrap(h.about, c.W-margin)

	h.hidden = max(len(about)+1+rows-c.H, 0)
	h.scroll = min(max(h.scroll, 0), h.hidden)
	top := min(max(c.H-len(about)-1-rows, 0), 1) - h.scroll
	top = c.Sub(0, 0, c.W-margin, c.H).Paragraph(top, Plain, h.about) + 1

	for column := range columns {
		part := h.table[column*rows : min((column+1)*rows, len(h.table))]
		area, labels := c.Sub(column*(c.W+8)/columns, top, c.W, rows), 0
		for _, b := range part {
			labels = max(labels, Width(b.label(c.ASCII(), true)))
		}
		for y, b := range part {
			area.Text(0, y, Strong, b.label(c.ASCII(), true))
			area.Text(labels+2, y, Plain, b.help)
		}
	}
}
