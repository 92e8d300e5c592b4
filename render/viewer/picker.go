package viewer

import "example.org/owari/render/internal/ui"

// A picker is a list to choose from, with its keys.
type picker struct{ ui.List }

// keys name what Enter does: by a verb, and by the label of its button.
func (p *picker) keys(verb, label string, leave func()) []ui.Binding {
	const page = 10
	across := max(p.Across, 1)
	move := func(by int) { p.At = min(max(p.At+by, 0), max(p.Count-1, 0)) }
	moveDown := func(by int) {
		if row := p.At/across + by; row >= 0 && row*across < p.Count {
			move(by * across)
		}
	}
	moveRight := func(by int) {
		if column := p.At%across + by; column >= 0 && column < across {
			move(by)
		}
	}
	isEmpty := p.Count == 0
	keys := []ui.Binding{
		ui.Axis("choose", "choose", moveDown, ui.Up, ui.Down, 'k', 'j', ui.WheelUp, ui.WheelDown).IdleIf(isEmpty).Buttons(ui.BackPlace, "Up", "Down"),
		ui.Axis("", "a page up, down", func(by int) { move(by * page * across) }, ui.PageUp, ui.PageDown),
		ui.Bind(verb, verb+" (or click)", p.accept, ui.Enter).IdleIf(isEmpty).Buttons(ui.PlayPlace, label),
		ui.Bind("leave", "leave the list", leave, ui.Escape).Buttons(ui.SwitchPlace, "Close the list"),
	}
	if across > 1 {
		keys = append(keys, ui.Axis("", "left, right", moveRight, ui.Left, ui.Right, 'h', 'l').Buttons(ui.AtHand, "Left", "Right"))
	}
	return keys
}

// fit puts rows side by side where a panel in c has room for that.
func (p *picker) fit(c ui.Canvas) {
	const rowColumns = 36
	p.Across = c.InPanel().RowsAcross(rowColumns)
}

func (p *picker) accept() {
	if p.Count > 0 {
		p.Pick(p.At)
	}
}
