package ui

// A Switch is on or off, and a click flips it.
type Switch struct {
	Text     string `json:"text"`
	InWords  string `json:"inWords"` // for a screen reader, where the text is only a sign
	IsOn     bool   `json:"isOn"`
	IsChosen bool   `json:"isChosen"`
	Flip     func() `json:"-"`
}

// A SwitchRow is switches after a name. The short name is for a narrow terminal.
type SwitchRow struct {
	Name      string   `json:"name"`
	ShortName string   `json:"-"`
	Switches  []Switch `json:"switches"`
}

// RowsForSwitches returns the rows of c that two rows of switches take. A page has them outside
// its picture, which may leave that fewer rows than a screen is laid out in. They take the rest.
func (c Canvas) RowsForSwitches() int {
	if c.HasShapes() {
		return c.frame.rowsLacking
	}
	return 2
}

// Switches draws rows of switches, one under another. A page makes buttons of them.
func (c Canvas) Switches(rows []SwitchRow) {
	const widestSwitch = 6
	if c.HasShapes() {
		c.frame.view.Switches = rows
		return
	}
	longest, longestShort := 0, 0
	for _, row := range rows {
		longest, longestShort = max(longest, Width(row.Name)), max(longestShort, Width(row.ShortName))
	}
	for y, row := range rows {
		name, nameColumns := row.Name, longest+2
		if c.IsNarrow() {
			name, nameColumns = row.ShortName, longestShort+1
		}
		label, line := c.Sub(1, y, c.W-2, 1).SplitLeft(nameColumns)
		label.Text(0, 0, Plain, name)
		pitch := min(line.W/len(row.Switches), widestSwitch)
		for place, s := range row.Switches {
			s.draw(line.Sub(place*pitch, 0, min(pitch, len("[1]")), 1))
		}
	}
}

// draw puts a switch that is on in brackets.
func (s Switch) draw(c Canvas) {
	text, style := " "+s.Text+" ", Faint
	if s.IsOn {
		text, style = "["+s.Text+"]", Extra
	}
	if s.IsChosen {
		style = Chosen
	}
	c.Text(0, 0, style, text)
	c.OnClick(func(Click) { s.Flip() })
}
