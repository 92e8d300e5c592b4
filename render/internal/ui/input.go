package ui

import (
	"image"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// Handle reacts to one event.
func (l *Loop) Handle(ev tcell.Event) {
	switch ev := ev.(type) {
	case *tcell.EventKey:
		l.key(ev)
	case *tcell.EventPaste:
		l.paste(ev.Start())
	case *tcell.EventMouse:
		l.mouse(ev)
	case *tcell.EventResize:
		l.screen.Sync()
	case *tcell.EventError, nil: // the terminal is gone
		l.quit = true
	}
}

func (l *Loop) key(ev *tcell.EventKey) {
	switch {
	case ev.Key() == tcell.KeyCtrlC:
		l.quit = true
	case l.pasted != nil && ev.Key() == tcell.KeyRune:
		l.pasted.WriteRune(ev.Rune())
	case l.pasted != nil:
		l.pasted.WriteByte(' ')
	case ev.Key() == tcell.KeyCtrlZ:
		if err := suspend(l.screen); err != nil {
			l.fail(err)
		}
	case ev.Key() == tcell.KeyCtrlL:
		l.screen.Sync()
	case ev.Key() == tcell.KeyRune && ev.Modifiers()&tcell.ModAlt != 0:
		// That is how Esc arrives when another key follows it closely.
		l.key(tcell.NewEventKey(tcell.KeyEscape, 0, tcell.ModNone))
		l.key(tcell.NewEventKey(tcell.KeyRune, ev.Rune(), tcell.ModNone))
	case l.prompt != nil:
		if l.prompt.key(ev) {
			l.prompt = nil
		}
	default:
		l.message = message{}
		if !l.keys().press(keyOf(ev)) {
			l.help = nil
		}
	}
}

// paste keeps pasted text from acting as keys. It goes to the prompt, which the
// model may open for it.
func (l *Loop) paste(starts bool) {
	if starts {
		l.pasted = new(strings.Builder)
		return
	}
	if l.pasted == nil {
		return
	}
	text := strings.TrimSpace(l.pasted.String())
	l.pasted = nil
	if l.prompt == nil {
		l.keys().press(Paste)
	}
	if l.prompt != nil {
		l.prompt.insert(text)
	}
}

// mouse turns the press of a button into a click on what the last frame showed there.
func (l *Loop) mouse(ev *tcell.EventMouse) {
	pressed := ev.Buttons() &^ l.held
	l.held = ev.Buttons()
	if pressed&(tcell.ButtonPrimary|tcell.ButtonSecondary) == 0 || l.prompt != nil {
		return
	}
	button := LeftButton
	if pressed&tcell.ButtonSecondary != 0 {
		button = RightButton
	}
	l.compose() // keys may have come since the last frame
	for i := len(l.frame.hotspots) - 1; i >= 0; i-- {
		if spot := l.frame.hotspots[i]; image.Pt(ev.Position()).In(spot.area) {
			l.message = message{}
			spot.click(button)
			return
		}
	}
}

// keys returns the whole key table: the model's, then those of every screen.
func (l *Loop) keys() keyTable {
	quit := Bind("quit", "quit (also Ctrl-C)", func() { l.quit = true }, 'q')
	if l.help != nil {
		return append(l.help.keys(func() { l.help = nil }), quit)
	}
	return append(l.model.Keys(),
		Axis("undo", "undo, redo", l.travel, 'u', 'U'),
		Bind("help", "this help", func() { l.help = &help{about: l.model.About(), table: l.keys().live()} }, '?'),
		quit)
}

func (l *Loop) travel(by int) {
	switch moved := l.model.Travel(by); {
	case !moved && by < 0:
		l.Refuse("Nothing to undo.")
	case !moved:
		l.Refuse("Nothing to redo.")
	}
}
