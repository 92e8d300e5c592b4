package ui

// A Switch is on or off, and a click flips it.
type Switch struct {
	Text           string
	IsOn, IsChosen bool
	Flip           func()
}

// A SwitchRow is switches after a name. The short name is for a narrow screen.
type SwitchRow struct {
	Name, ShortName string
	Switches        []Switch
}

// RowsForSwitches returns the rows of c that two rows of switches take. In a page each is high enough for a finger.
func (c Canvas) RowsForSwitches() int {
	switch {
	case !c.HasShapes():
		return 2
	case c.IsNarrow() && c.H >= 16: // with its words above it
		return 6
	}
	return 4
}

// Switches draws rows of switches, one under another.
func (c Canvas) Switches(rows []SwitchRow) {
	const widestSwitch = 6
	longest, longestShort := 0, 0
	for _, row := range rows {
		longest, longestShort = max(longest, Width(row.Name)), max(longestShort, Width(row.ShortName))
	}
	for i, row := range rows {
		line, name := c.Sub(1, i*c.H/len(rows), c.W-2, c.H/len(rows)), row.Name
		var label Canvas
		switch {
		case line.H > 2:
			label, line = line.SplitTop(1)
		case c.IsNarrow():
			name = row.ShortName
			label, line = line.SplitLeft(longestShort + 1)
		default:
			label, line = line.SplitLeft(longest + 2)
		}
		label.Middle(Plain, name)
		line = line.Sub(0, 0, min(line.W, widestSwitch*len(row.Switches)), line.H)
		for place, s := range row.Switches {
			line.drawSwitch(place, len(row.Switches), s)
		}
	}
}

// drawSwitch draws one of a row of switches that share c equally. In a terminal one that is on stands in brackets.
func (c Canvas) drawSwitch(place, of int, s Switch) {
	flip := func(Click) { s.Flip() }
	if c.HasShapes() {
		a := c.Area()
		a.X, a.W = a.X+a.W*float64(place)/float64(of), a.W/float64(of)
		c.paintSwitch(a.Inset(c.Cell().X/6, c.Cell().X/4), s)
		c.OnClickIn(a, flip)
		return
	}
	spot := c.Sub(place*(c.W/of), 0, min(c.W/of, len("[1]")), c.H)
	text, style := " "+s.Text+" ", Faint
	if s.IsOn {
		text, style = "["+s.Text+"]", Extra
	}
	if s.IsChosen {
		style = Chosen
	}
	spot.Text(0, 0, style, text)
	spot.OnClick(flip)
}

func (c Canvas) paintSwitch(a Area, s Switch) {
	corner, text := c.Cell().X*0.7, Plain
	if s.IsOn {
		c.PaintShape(Shape{Form: Tile, Style: Extra, Area: a, Corner: corner})
		text = OnExtra
	} else {
		c.PaintShape(Shape{Form: Rim, Style: Plain, Area: a, Corner: corner})
	}
	if s.IsChosen {
		c.PaintShape(Shape{Form: Rim, Style: Hand, Area: a, Corner: corner})
	}
	c.Annotate(a.Middle(), Middle, text, s.Text)
}

// Middle draws text from the left edge of c, half way down.
func (c Canvas) Middle(style Style, text string) {
	if a := c.Area(); c.HasShapes() {
		c.Annotate(Point{a.X, a.Middle().Y}, Start, style, text)
	} else {
		c.Text(0, c.H/2, style, text)
	}
}
