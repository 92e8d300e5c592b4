package ui

// A Switch is on or off, and a click flips it.
type Switch struct {
	Text           string
	IsOn, IsChosen bool
	Flip           func()
}

// Switch draws one of a row of switches that share c equally. In a terminal one that is on stands in brackets.
func (c Canvas) Switch(place, of int, s Switch) {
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
