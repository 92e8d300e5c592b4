package ui

import (
	"image"
	"time"
	"unicode/utf8"
)

// A PageInput is something that the user has done in a page. It is a tcell.Event.
type PageInput struct {
	Kind  InputKind `json:"kind"`
	Text  string    `json:"text"`
	Key   Key       `json:"key"`
	Row   int       `json:"row"`
	Place int       `json:"place"` // in its row
	X     int       `json:"x"`     // in dots
	Y     int       `json:"y"`
	Right bool      `json:"right"`
	Again bool      `json:"again"`
}

// When is not known, and nothing asks.
func (PageInput) When() time.Time { return time.Time{} }

// An InputKind is a name that the page's script uses too.
type InputKind string

// The kinds of input, with the fields that they fill.
const (
	Typed    InputKind = "key"    // Text is the browser's name of the key
	Pressed  InputKind = "button" // Key
	Pasted   InputKind = "paste"  // Text
	Answered InputKind = "answer" // Text
	Picked   InputKind = "pick"   // Row
	Removed  InputKind = "remove" // Row
	Flipped  InputKind = "flip"   // Row and Place of a switch
	Tapped   InputKind = "tap"    // X, Y, Right and Again
	Grabbed  InputKind = "grab"   // X and Y, where a drag has begun
	Dragged  InputKind = "drag"   // X and Y, where it has come to
	Resized  InputKind = "resize"
	Copied   InputKind = "copied"   // the address is on the clipboard
	Uncopied InputKind = "uncopied" // Text is the address, which the browser has refused to copy
)

var browserKeys = map[string]Key{
	"ArrowLeft": Left, "ArrowRight": Right, "ArrowUp": Up, "ArrowDown": Down, "PageUp": PageUp, "PageDown": PageDown,
	"Enter": Enter, "Escape": Escape, "WheelUp": WheelUp, "WheelDown": WheelDown,
}

func (l *Loop) pageInput(in PageInput) {
	l.hasHadInput = l.hasHadInput || in.Kind != Resized
	switch in.Kind {
	case Typed:
		l.typeInPage(in.Text)
	case Pressed:
		l.prompt = nil
		l.pressFromHelp(in.Key)
	case Pasted:
		l.insertPasted(in.Text)
	case Answered:
		l.answer(in.Text)
	case Picked, Removed:
		l.useRow(in)
	case Flipped:
		l.flip(in.Row, in.Place)
	case Tapped:
		l.compose()
		l.clickAt(image.Pt(in.X, in.Y), Click{in.Right, in.Again})
	case Grabbed:
		l.grab(image.Pt(in.X, in.Y))
	case Dragged:
		l.dragTo(image.Pt(in.X, in.Y))
	case Copied:
		l.Say("Copied a link to this screen, just as it is.")
	case Uncopied:
		l.Ask("link", "This browser does not let the page copy. Copy the link from here.", func(string) error { return nil })
		l.prompt.insert(in.Text)
	}
}

func (l *Loop) typeInPage(name string) {
	key, named := browserKeys[name]
	if r, size := utf8.DecodeRuneInString(name); size == len(name) {
		key = Key(r)
	}
	switch {
	case key == 0:
	case l.prompt == nil:
		l.press(key)
	case key == Escape:
		l.prompt = nil
	case key == Enter:
		l.answer(string(l.prompt.text))
	case !named: // it was typed before the page had shown its field
		l.prompt.insert(name)
	}
}

func (l *Loop) answer(text string) {
	if p := l.prompt; p != nil {
		p.text = []rune(text)
		p.cursor = len(p.text)
		if p.finish() {
			l.prompt = nil
		}
	}
}

func (l *Loop) useRow(in PageInput) {
	l.compose()
	l.message = message{}
	switch list := l.frame.list; {
	case in.Kind == Picked && in.Row < list.Count:
		list.Pick(in.Row)
	case in.Kind == Removed && in.Row < list.Removable:
		list.Remove(in.Row)
	}
}

func (l *Loop) flip(row, place int) {
	rows := l.composePage().Switches
	l.message = message{}
	if row < len(rows) && place < len(rows[row].Switches) {
		rows[row].Switches[place].Flip()
	}
}

// grab begins a drag, and clicks on nothing.
func (l *Loop) grab(at image.Point) {
	l.compose()
	l.pointer.at, l.pointer.drag = at, nil
	for _, spot := range l.frame.hotspots {
		if at.In(spot.area) && spot.drag != nil {
			l.pointer.drag = spot.drag
		}
	}
}
