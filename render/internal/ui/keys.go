package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// A Key is a typed character, or one of the keys below.
type Key rune

// The keys that type no character. Paste stands for pasted text, and the wheel is two keys.
const (
	Left Key = -1 - iota
	Right
	Up
	Down
	PageUp
	PageDown
	Enter
	Escape
	Tab
	Paste
	WheelUp
	WheelDown
)

var specialKeys = map[Key]struct {
	event        tcell.Key
	name, symbol string
}{
	Left: {tcell.KeyLeft, "Left", "←"}, Right: {tcell.KeyRight, "Right", "→"},
	Up: {tcell.KeyUp, "Up", "↑"}, Down: {tcell.KeyDown, "Down", "↓"},
	PageUp: {tcell.KeyPgUp, "PgUp", ""}, PageDown: {tcell.KeyPgDn, "PgDn", ""},
	Enter: {tcell.KeyEnter, "Enter", ""}, Escape: {tcell.KeyEscape, "Esc", ""}, Tab: {tcell.KeyTab, "Tab", ""},
	Paste: {tcell.KeyInsert, "paste", ""}, ' ': {tcell.KeyRune, "Space", ""},
}

func keyOf(ev *tcell.EventKey) Key {
	if ev.Key() == tcell.KeyRune {
		return Key(ev.Rune())
	}
	for key, special := range specialKeys {
		if special.event == ev.Key() {
			return key
		}
	}
	return 0
}

func (k Key) name(ascii bool) string {
	switch special, ok := specialKeys[k]; {
	case !ok:
		return string(rune(k))
	case ascii || special.symbol == "":
		return special.name
	default:
		return special.symbol
	}
}

// A Binding is one row of a key table, which drives dispatch, the footer and the
// help. Where two rows have the same key, the earlier one has it.
type Binding struct {
	keys    []Key
	moves   int // the keys that do different things; the rest are their aliases, in turn
	hint    string
	help    string
	do      func(move int)
	repeats bool // each click of a double click presses it
	isIdle  bool // it has nothing to do just now

	place  Place
	labels []string // of its buttons in a page
}

// Bind ties keys to one action. The hint is for the footer, and may be empty.
func Bind(hint, help string, do func(), keys ...Key) Binding {
	return Binding{keys: keys, moves: 1, hint: hint, help: help, do: func(int) { do() }}
}

// Axis ties pairs of keys to an action and its opposite: the first of each pair
// gives -1, and the second +1.
func Axis(hint, help string, do func(by int), keys ...Key) Binding {
	directions := []int{-1, +1}
	return Binding{keys: keys, moves: 2, hint: hint, help: help, do: func(move int) { do(directions[move]) }, repeats: true}
}

// Choice ties each character of each alphabet to its place there.
func Choice(hint, help string, do func(place int), alphabets ...string) Binding {
	return Binding{keys: []Key(strings.Join(alphabets, "")), moves: len(alphabets[0]), hint: hint, help: help, do: do}
}

// Repeating returns b for an action that people click several times in a row.
func (b Binding) Repeating() Binding {
	b.repeats = true
	return b
}

// Quiet returns the bindings without their place in the footer, or among the buttons at hand.
func Quiet(bindings ...Binding) []Binding {
	bindings = slices.Clone(bindings)
	for i := range bindings {
		bindings[i].hint = ""
		if bindings[i].place > UndoPlace {
			bindings[i].place = OneTapFurther
		}
	}
	return bindings
}

// IdleIf returns b with nothing to do, if isIdle is true. It keeps its place in the footer, and its buttons are disabled.
func (b Binding) IdleIf(isIdle bool) Binding {
	if isIdle {
		b.isIdle, b.do = true, func(int) {}
	}
	return b
}

// label names the keys of b: the main ones, or all.
func (b Binding) label(ascii, all bool) string {
	if b.moves > 2 {
		return b.keys[0].name(ascii) + "-" + b.keys[b.moves-1].name(ascii)
	}
	keys, between := b.keys[:b.moves], ""
	if all {
		keys = slices.DeleteFunc(slices.Clone(b.keys), func(k Key) bool { return k == WheelUp || k == WheelDown })
	}
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.name(ascii)
		if all || strings.ContainsFunc(names[i], unicode.IsLetter) {
			between = " "
		}
	}
	return strings.Join(names, between)
}

// onClick makes c, which begins with the label of b, press its keys. Of a pair, the first
// name presses the backward key, and all that follows it the forward one.
func (b Binding) onClick(c Canvas, inHelp bool, press func(Key)) {
	pressIn := func(part Canvas, key Key) {
		if b.repeats && !inHelp {
			part.OnClick(func(Click) { press(key) })
		} else {
			part.OnChoice(func() { press(key) })
		}
	}
	if b.moves <= 2 {
		pressIn(c, b.keys[b.moves-1])
		pressIn(c.Sub(0, 0, Width(b.keys[0].name(c.ASCII())), 1), b.keys[0])
	}
}

type keyTable []Binding

// press does what key is bound to, and reports whether there was anything.
func (t keyTable) press(key Key) bool {
	for _, b := range t {
		if at := slices.Index(b.keys, key); at >= 0 {
			b.do(at % b.moves)
			return true
		}
	}
	return false
}

// live returns the rows whose main key no earlier row has taken.
func (t keyTable) live() (live keyTable) {
	for _, b := range t {
		if !slices.ContainsFunc(live, func(earlier Binding) bool { return slices.Contains(earlier.keys, b.keys[0]) }) {
			live = append(live, b)
		}
	}
	return live
}

// Modulo is % with a result that is never negative, as a cursor that goes round needs it.
func Modulo[N int | int64](a, n N) N { return (a%n + n) % n }
