package render

import "example.org/owari/render/internal/ui"

// A picker is a list to choose from, with its keys.
type picker struct{ ui.List }

// keys name what Enter does: by a verb, and by the label of its button.
func (p *picker) keys(verb, label string, leave func()) []ui.Binding {
	const page = 10
	move := func(by int) { p.At = min(max(p.At+by, 0), max(p.Count-1, 0)) }
	return []ui.Binding{
		ui.Axis("choose", "choose", move, ui.Up, ui.Down, 'k', 'j', ui.WheelUp, ui.WheelDown).Buttons(ui.BackPlace, "Up", "Down"),
		ui.Axis("", "a page up, down", func(by int) { move(by * page) }, ui.PageUp, ui.PageDown),
		ui.Bind(verb, verb+" (or click)", p.accept, ui.Enter).Buttons(ui.PlayPlace, label),
		ui.Bind("leave", "leave the list", leave, ui.Escape).Buttons(ui.SwitchPlace, "Close the list"),
	}
}

func (p *picker) accept() {
	if p.Count > 0 {
		p.Pick(p.At)
	}
}
