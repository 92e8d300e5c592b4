package render

import "example.org/owari/render/internal/ui"

// A picker is a list to choose from.
type picker struct {
	count, at int
	row       func(i, width int) string
	pick      func(i int) // nil for a list that is only shown
}

func (p *picker) keys(verb string, leave func()) []ui.Binding {
	const page = 10
	move := func(by int) { p.at = min(max(p.at+by, 0), max(p.count-1, 0)) }
	return []ui.Binding{
		ui.Axis("choose", "choose", move, ui.Up, ui.Down, 'k', 'j', ui.WheelUp, ui.WheelDown),
		ui.Axis("", "a page up, down", func(by int) { move(by * page) }, ui.PageUp, ui.PageDown),
		ui.Bind(verb, verb+" (or click)", p.accept, ui.Enter),
		ui.Bind("leave", "leave the list", leave, ui.Escape),
	}
}

func (p *picker) accept() {
	if p.count > 0 {
		p.pick(p.at)
	}
}

func (p *picker) draw(c ui.Canvas) {
	first := max(min(p.at/max(c.H, 1)*c.H, p.count-c.H), 0) // by pages, so that a click moves no row
	for i := first; i < min(first+c.H, p.count); i++ {
		row := c.Sub(0, i-first, c.W, 1)
		if i == p.at {
			row.Text(0, 0, ui.Strong, "▸")
			row.Text(2, 0, ui.Chosen, p.row(i, c.W-2))
		} else {
			row.Text(2, 0, ui.Plain, p.row(i, c.W-2))
		}
		if p.pick != nil {
			row.OnChoice(func() { p.pick(i) })
		}
	}
}
