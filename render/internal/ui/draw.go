package ui

// Below this size a screen shows its model's Brief.
const (
	minWidth  = 40
	minHeight = 14
)

// Draw sends a frame to the terminal: only the cells that have changed.
func (l *Loop) Draw() {
	if l.IsPage() {
		l.showPage()
		return
	}
	l.compose()
	if len(l.sent) != len(l.frame.cells) || l.sentWidth != l.frame.width {
		l.sent, l.sentWidth = make([]cell, len(l.frame.cells)), l.frame.width
	}
	for i, c := range l.frame.cells {
		if c.r != 0 && c != l.sent[i] {
			l.screen.Put(i%l.frame.width, i/l.frame.width, c.text(), l.theme[c.style])
		}
	}
	copy(l.sent, l.frame.cells)
	l.screen.Show()
}

// layOut returns the canvas of the model, which is empty if the window is too small for it.
func (l *Loop) layOut() (picture Canvas) {
	if l.IsPage() {
		columns, rows, cell := l.page.Size()
		l.frame.cell, l.frame.rowsLacking = cell, max(minHeight-rows, 0)
		picture = l.frame.canvas(max(columns, minWidth), max(rows, minHeight))
		l.model.LayOut(picture)
		return picture
	}
	c := l.frame.canvas(l.screen.Size())
	_, footerRows := l.layOutFooter(c)
	switch {
	case l.help != nil:
		l.help.layOut(c.Sub(0, 0, c.W, c.H-footerRows))
	case c.W >= minWidth && c.H >= minHeight:
		picture = c.Sub(0, 0, c.W, c.H-footerRows-1)
		l.model.LayOut(picture)
	}
	return picture
}

func (l *Loop) compose() {
	if l.IsPage() {
		l.composePage()
		return
	}
	picture := l.layOut()
	c := l.frame.reset(l.screen.Size())
	footerKeys, footerRows := l.layOutFooter(c)
	body, footer := c.SplitTop(max(c.H-footerRows, 1))
	note := l.message
	switch {
	case l.help != nil:
		l.help.draw(body, l.pressFromHelp)
	case picture.W == 0:
		y := body.wrapped(0, Strong, l.model.Brief())
		body.wrapped(y, Faint, "Enlarge the window to see more.")
	default:
		l.model.Draw(picture)
		if note.text == "" {
			note = message{l.model.Status(), Plain}
		}
	}
	if l.prompt != nil {
		const leave = "Esc leave"
		line, way := footer.SplitLeft(footer.W - len(leave) - 1)
		l.prompt.draw(line)
		way.Text(0, 0, Faint, leave)
		way.OnChoice(func() { l.prompt = nil })
		l.frame.hotspots = l.frame.hotspots[len(l.frame.hotspots)-1:] // nothing else answers meanwhile
		note = l.prompt.note
	} else {
		l.drawFooter(footer, footerKeys)
	}
	// A long note grows upwards, over the picture.
	lines := Wrap(note.text, body.W-2)
	area := body.Sub(0, body.H-len(lines), body.W, len(lines))
	area.Fill(Plain, " ")
	area.Sub(1, 0, area.W-2, area.H).wrapped(0, note.style, note.text)
}

// StyleAt returns the style of a cell in the last frame.
func (l *Loop) StyleAt(x, y int) Style { return l.frame.cells[y*l.frame.width+x].style }
