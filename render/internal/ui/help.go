package ui

// help is the page that explains a mode and lists its keys.
type help struct {
	about  string
	table  keyTable
	scroll int

	columns []keyTable
	pitch   int // from one column to the next
	spare   int // rows; less than 0 if it has to scroll
}

func (h *help) keys(leave func()) []Binding {
	scroll := Axis("scroll", "", func(by int) { h.scroll += by }, Up, Down, 'k', 'j', PageUp, PageDown, WheelUp, WheelDown)
	if h.spare >= 0 {
		scroll.hint = ""
	}
	return []Binding{scroll, Bind("back", "", leave, Escape)}
}

const widestHelp, helpGutter = 100, 2

func helpPage(c Canvas) Canvas { return c.Sub(1, 0, min(c.W-1, widestHelp), c.H) }

// widths returns the columns of the keys' names, and of the whole rows. A narrow screen leaves out the aliases.
func (t keyTable) widths(c Canvas) (labels, whole int) {
	for _, b := range t {
		labels = max(labels, Width(b.label(c.ASCII(), !c.IsNarrow()))+helpGutter)
		whole = max(whole, Width(b.help))
	}
	return labels, labels + whole
}

// layOut takes two columns if they fit.
func (h *help) layOut(c Canvas) {
	c = helpPage(c)
	half := (len(h.table) + 1) / 2
	h.columns = []keyTable{h.table[:half], h.table[half:]}
	_, left := h.columns[0].widths(c)
	h.pitch = left + helpGutter
	if _, right := h.columns[1].widths(c); h.pitch+right > c.W {
		h.columns = []keyTable{h.table}
	}
	h.spare = c.H - len(Wrap(h.about, c.W-1)) - 1 - len(h.columns[0])
	h.scroll = max(min(h.scroll, -h.spare), 0)
}

func (h *help) draw(c Canvas, press func(Key)) {
	c = helpPage(c)
	top := c.Sub(0, 0, c.W-1, c.H).wrapped(min(max(h.spare, 0), 1)-h.scroll, Plain, h.about) + 1
	for i, part := range h.columns {
		labels, _ := part.widths(c)
		for y, b := range part {
			row := c.Sub(i*h.pitch, top+y, labels+Width(b.help), 1)
			b.onClick(row, true, press)
			row.Text(0, 0, Strong, b.label(c.ASCII(), !c.IsNarrow()))
			row.Text(labels, 0, Plain, b.help)
		}
	}
}
