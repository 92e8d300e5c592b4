package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"
)

// Handle reacts to one event.
func (l *Loop) Handle(ev tcell.Event) {
	l.history.mark()
	switch ev := ev.(type) {
	case *tcell.EventKey:
		l.key(ev)
	case *tcell.EventPaste:
		l.paste(ev.Start())
	case PageInput:
		l.pageInput(ev)
	case *tcell.EventMouse:
		l.mouse(ev)
	case *tcell.EventResize:
		l.sent = nil
		l.screen.Sync()
	case *tcell.EventError, nil: // the terminal is gone
		l.quit = true
	}
}

func (l *Loop) key(ev *tcell.EventKey) {
	if ev.Key() == tcell.KeyCtrlG { // a bell that guardedTty has slipped in
		return
	}
	const longestPause = time.Second // within a paste; after that its end must have been lost
	if l.pasted != nil && ev.When().Sub(l.lastPasted) > longestPause {
		l.pasted = nil
	}
	l.pointer.clicked = time.Time{} // a key parts two clicks
	switch {
	case ev.Key() == tcell.KeyCtrlC:
		l.quit = true
	case isModified(ev):
	case l.pasted != nil:
		l.pasted.WriteRune(pastedRune(ev))
		l.lastPasted = ev.When()
	case ev.Key() == tcell.KeyCtrlZ:
		l.suspend(true)
	case ev.Key() == tcell.KeyCtrlL:
		l.screen.Sync()
	case l.prompt != nil:
		finished := l.prompt.key(ev)
		if finished {
			l.prompt = nil
		}
	default:
		l.press(keyOf(ev))
	}
}

func (l *Loop) press(key Key) {
	l.layOut() // keys may have come since the last frame
	l.message = message{}
	if !l.keys().press(key) {
		l.help = nil
	}
}

func (l *Loop) pressFromHelp(key Key) {
	l.help = nil
	l.press(key)
}

// isModified reports whether a key came with a modifier. Ctrl and a letter make a key of their own.
func isModified(ev *tcell.EventKey) bool {
	if ev.Key() >= tcell.KeyCtrlA && ev.Key() <= tcell.KeyCtrlZ {
		return ev.Modifiers()&^tcell.ModCtrl != 0
	}
	return ev.Modifiers() != tcell.ModNone
}

func pastedRune(ev *tcell.EventKey) rune {
	switch ev.Key() {
	case tcell.KeyRune:
		return ev.Rune()
	case tcell.KeyEnter, tcell.KeyCtrlJ:
		return '\n'
	}
	return ' '
}

// paste keeps pasted text from acting as keys. It goes to the prompt, which the
// model may open for it.
func (l *Loop) paste(starts bool) {
	if starts {
		l.pasted, l.lastPasted = new(strings.Builder), time.Now()
		return
	}
	if l.pasted == nil {
		return
	}
	text := l.pasted.String()
	l.pasted = nil
	l.insertPasted(text)
}

func (l *Loop) insertPasted(text string) {
	text = strings.TrimSpace(strings.ReplaceAll(text, "\t", " "))
	if l.prompt == nil {
		l.keys().press(Paste)
	}
	switch {
	case l.prompt == nil:
	case strings.Contains(text, "\n"):
		l.prompt.note = message{"That was several lines. Paste one pattern at a time.", Bad}
	default:
		l.prompt.insert(text)
	}
}

// keys returns the whole key table.
func (l *Loop) keys() keyTable { return slices.Concat(l.ownKeys(), l.sharedKeys()) }

// ownKeys are those of the model, or of the help while that is open.
func (l *Loop) ownKeys() keyTable {
	if l.help != nil {
		return l.help.keys(func() { l.help = nil })
	}
	return l.model.Keys()
}

// sharedKeys are those of every screen.
func (l *Loop) sharedKeys() (keys keyTable) {
	if l.help == nil {
		keys = slices.Concat(l.linkKeys(), l.undoAndHelp())
	}
	if l.screen != nil {
		keys = append(keys, Bind("quit", "quit (also Ctrl-C)", func() { l.quit = true }, 'q'))
	}
	return keys
}

func (l *Loop) undoAndHelp() keyTable {
	openHelp := func() { l.help = &help{about: l.model.About(), table: l.keys().live()} }
	return keyTable{
		Bind("undo", "undo", func() { l.travel(-1) }, 'u').Repeating().Buttons(UndoPlace, "Undo"),
		Bind("", "redo", func() { l.travel(+1) }, 'U').Repeating().Buttons(OneTapFurther, "Redo"),
		Bind("help", "this help", openHelp, '?').Buttons(OneTapFurther, "Help"),
	}
}

func (l *Loop) travel(by int) {
	switch moved := l.history.travel(by); {
	case !moved && by < 0:
		l.Refuse("Nothing to undo.")
	case !moved:
		l.Refuse("Nothing to redo.")
	}
}
