package ui

import (
	"context"
	"slices"
	"syscall/js"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// Run shows the model that open makes in a web page, until ctx ends. The page's script,
// in cmd/webpage, provides the global owariScreen.
func Run(ctx context.Context, ascii bool, open func(*Loop) Model) error {
	script := js.Global().Get("owariScreen")
	if script.IsUndefined() {
		return ErrNoTerminal
	}
	const mostWaiting = 1024
	events := make(chan tcell.Event, mostWaiting)
	listener := js.FuncOf(func(_ js.Value, input []js.Value) any {
		select {
		case events <- eventOf(input[0]):
		default: // to wait here would stop the whole page
		}
		return nil
	})
	defer listener.Release()
	script.Call("listen", listener)
	defer script.Call("listen", js.Null())

	surface := &pageSurface{script: script}
	l := NewLoop(ctx, surface, ascii, open)
	surface.usesTab = func() bool { return l.keys().has(Tab) }
	return l.run(ctx, events)
}

// eventOf translates the script's Input.
func eventOf(input js.Value) tcell.Event {
	switch input.Get("kind").String() {
	case "key":
		name := input.Get("text").String()
		if key, named := tcell.WebKeyNames[name]; named {
			return tcell.NewEventKey(key, 0, tcell.ModNone)
		}
		typed, _ := utf8.DecodeRuneInString(name)
		return tcell.NewEventKey(tcell.KeyRune, typed, tcell.ModNone)
	case "paste":
		return &wholePaste{text: input.Get("text").String()}
	case "pointer":
		// The browser numbers the primary and secondary buttons as tcell does.
		buttons := tcell.ButtonMask(input.Get("buttons").Int()) & (tcell.ButtonPrimary | tcell.ButtonSecondary)
		return tcell.NewEventMouse(input.Get("x").Int(), input.Get("y").Int(), buttons, tcell.ModNone)
	case "wheel up":
		return tcell.NewEventMouse(0, 0, tcell.WheelUp, tcell.ModNone)
	case "wheel down":
		return tcell.NewEventMouse(0, 0, tcell.WheelDown, tcell.ModNone)
	}
	return tcell.NewEventResize(0, 0) // the surface asks for the size itself
}

// letBrowserWork returns once the browser has had its turn. Go has one thread there, and
// until all goroutines wait, nothing is painted and no key arrives.
func letBrowserWork() {
	done := make(chan struct{})
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		close(done)
		return nil
	})
	defer wake.Release()
	js.Global().Call("setTimeout", wake)
	<-done
}

// A sharingContext makes a job pause now and then. All slow work asks often whether its
// context has ended, so that is the place.
type sharingContext struct {
	context.Context
	resumed time.Time
}

func sharingTheThread(ctx context.Context) context.Context { return &sharingContext{ctx, time.Now()} }

func (c *sharingContext) Err() error {
	if time.Since(c.resumed) > framePeriod {
		letBrowserWork()
		c.resumed = time.Now()
	}
	return c.Context.Err()
}

func (t keyTable) has(key Key) bool {
	return slices.ContainsFunc(t, func(b Binding) bool { return slices.Contains(b.keys, key) })
}
