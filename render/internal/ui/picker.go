package ui

// A Picker is a list to choose from, with its keys.
type Picker struct {
	List
	// Cursor is in the state of the screen. It is the chosen row, counted from 1, or 0 for the
	// row that the list has opened at.
	Cursor *int
}

// NewPicker returns the picker of a list, which opens at its own row unless the cursor has moved.
func NewPicker(l List, cursor *int) *Picker {
	if *cursor > 0 {
		l.At = max(min(*cursor, l.Count)-1, 0)
	}
	return &Picker{l, cursor}
}

func (p *Picker) move(by int) {
	p.At = min(max(p.At+by, 0), max(p.Count-1, 0))
	*p.Cursor = p.At + 1
}

// Keys name what Enter does: by a verb, and by the label of its button.
func (p *Picker) Keys(verb, label string, leave func()) []Binding {
	const page = 10
	across := max(p.Across, 1)
	moveDown := func(by int) {
		if row := p.At/across + by; row >= 0 && row*across < p.Count {
			p.move(by * across)
		}
	}
	moveRight := func(by int) {
		if column := p.At%across + by; column >= 0 && column < across {
			p.move(by)
		}
	}
	isEmpty := p.Count == 0
	keys := []Binding{
		Axis("choose", "choose", moveDown, Up, Down, 'k', 'j', WheelUp, WheelDown).IdleIf(isEmpty).Buttons(BackPlace, "Up", "Down"),
		Axis("", "a page up, down", func(by int) { p.move(by * page * across) }, PageUp, PageDown),
		Bind(verb, verb+" (or click)", p.Accept, Enter).IdleIf(isEmpty).Buttons(PlayPlace, label),
		Bind("leave", "leave the list", leave, Escape).Buttons(SwitchPlace, "Close the list"),
	}
	if p.Count > mostRows {
		keys = append(keys, Axis("", "far up, down", func(by int) { p.move(by*mostRows - p.At%mostRows) }, '[', ']').Buttons(AtHand, "Earlier rows", "Later rows"))
	}
	if across > 1 {
		keys = append(keys, Axis("", "left, right", moveRight, Left, Right, 'h', 'l').Buttons(AtHand, "Left", "Right"))
	}
	return keys
}

// LayOut puts rows side by side where a panel in c has room for that.
func (p *Picker) LayOut(c Canvas) {
	const rowColumns = 36
	p.Across = c.InPanel().RowsAcross(rowColumns)
}

// Accept picks the chosen row.
func (p *Picker) Accept() {
	if p.Count > 0 {
		p.Pick(p.At)
	}
}
