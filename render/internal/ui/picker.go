package ui

// A Picker is a list to choose from, with its keys.
type Picker struct{ List }

// Keys name what Enter does: by a verb, and by the label of its button.
func (p *Picker) Keys(verb, label string, leave func()) []Binding {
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
	keys := []Binding{
		Axis("choose", "choose", moveDown, Up, Down, 'k', 'j', WheelUp, WheelDown).IdleIf(isEmpty).Buttons(BackPlace, "Up", "Down"),
		Axis("", "a page up, down", func(by int) { move(by * page * across) }, PageUp, PageDown),
		Bind(verb, verb+" (or click)", p.Accept, Enter).IdleIf(isEmpty).Buttons(PlayPlace, label),
		Bind("leave", "leave the list", leave, Escape).Buttons(SwitchPlace, "Close the list"),
	}
	if across > 1 {
		keys = append(keys, Axis("", "left, right", moveRight, Left, Right, 'h', 'l').Buttons(AtHand, "Left", "Right"))
	}
	return keys
}

// Fit puts rows side by side where a panel in c has room for that.
func (p *Picker) Fit(c Canvas) {
	const rowColumns = 36
	p.Across = c.InPanel().RowsAcross(rowColumns)
}

func (p *Picker) Accept() {
	if p.Count > 0 {
		p.Pick(p.At)
	}
}
