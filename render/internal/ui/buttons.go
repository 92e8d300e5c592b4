package ui

import (
	"strings"
)

// A Place is where a page puts the button of a key.
type Place uint8

// The places. Those up to UndoPlace each hold one button, so that it never moves.
const (
	BackPlace Place = iota + 1 // the button for on follows it, in OnPlace
	OnPlace
	PlayPlace
	AnswerPlace
	UndoPlace
	SwitchPlace // first of those at hand: it leads to another view, or back
	AtHand
	IfThereIsRoom
	OneTapFurther
)

var placeNames = []string{
	BackPlace: "back", OnPlace: "on", PlayPlace: "play", AnswerPlace: "answer", UndoPlace: "undo",
	SwitchPlace: "switch", AtHand: "at hand", IfThereIsRoom: "if there is room", OneTapFurther: "one tap further",
}

// MarshalText returns the name by which the page's script knows p.
func (p Place) MarshalText() ([]byte, error) { return []byte(placeNames[p]), nil }

// Buttons returns b with a button in the page for each thing that its keys do.
func (b Binding) Buttons(place Place, labels ...string) Binding {
	b.place, b.labels = place, labels
	return b
}

// A Button presses a key.
type Button struct {
	Key      Key    `json:"key"`
	KeyName  string `json:"keyName"`
	Label    string `json:"label"`
	Place    Place  `json:"place"`
	Repeats  bool   `json:"repeats"`  // each tap of a double tap presses it
	EndsPair bool   `json:"endsPair"` // it is the opposite of the button before
	Disabled bool   `json:"disabled"`
}

func (b Binding) buttons() (buttons []Button) {
	for i, label := range b.labels {
		place := b.place
		if place == BackPlace && i > 0 {
			place = OnPlace
		}
		buttons = append(buttons, Button{b.keys[i], b.keys[i].name(false), label, place, b.repeats, i > 0, b.isIdle})
	}
	return buttons
}

func (t keyTable) buttons() (buttons []Button) {
	for _, b := range t.live() {
		buttons = append(buttons, b.buttons()...)
	}
	return buttons
}

// Either returns the words for where the screen is shown.
func (l *Loop) Either(inTerminal, inPage string) string {
	if l.IsPage() {
		return inPage
	}
	return inTerminal
}

// Clicking returns a sentence about clicks as it is said where the screen is shown.
func (l *Loop) Clicking(sentence string) string {
	return l.Either(sentence, strings.NewReplacer("Click", "Tap", "click", "tap").Replace(sentence))
}
