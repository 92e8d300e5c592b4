package ui

// help is the page that explains a mode and lists its keys.
type help struct {
	about  string
	table  keyTable
	scroll int
	hidden int // the rows that did not fit, in the last frame
}

func (h *help) keys(leave func()) []Binding {
	scroll := Axis("scroll", "", func(by int) { h.scroll += by }, Up, Down, 'k', 'j', PageUp, PageDown, WheelUp, WheelDown)
	if h.hidden == 0 {
		scroll.hint = ""
	}
	return []Binding{scroll, Bind("back", "", leave, Escape)}
}

func (h *help) draw(c Canvas, press func(Key)) {
	const widest, gutter = 100, 2
	c = c.Sub(1, 0, min(c.W-1, widest), c.H)
	measure := func(part keyTable) (labels, whole int) {
		for _, b := range part {
			labels = max(labels, Width(b.label(c.ASCII(), true))+gutter)
			whole = max(whole, Width(b.help))
		}
		return labels, labels + whole
	}
	rows := (len(h.table) + 1) / 2
	columns := []keyTable{h.table[:rows], h.table[rows:]}
	_, left := measure(columns[0])
	if _, right := measure(columns[1]); left+gutter+right > c.W {
		rows, columns = len(h.table), []keyTable{h.table}
	}

	about := c.Sub(0, 0, c.W-1, c.H)
	spare := c.H - len(Wrap(h.about, about.W)) - 1 - rows
	h.hidden = max(-spare, 0)
	h.scroll = min(max(h.scroll, 0), h.hidden)
	top := about.Paragraph(min(max(spare, 0), 1)-h.scroll, Plain, h.about) + 1
	for i, part := range columns {
		labels, _ := measure(part)
		for y, b := range part {
			b.onClick(c.Sub(i*(left+gutter), top+y, labels+Width(b.help), 1), true, press)
			c.Text(i*(left+gutter), top+y, Strong, b.label(c.ASCII(), true))
			c.Text(i*(left+gutter)+labels, top+y, Plain, b.help)
		}
	}
}
