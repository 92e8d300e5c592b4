//go:build !js

package ui

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/gdamore/tcell/v2"
)

// Run shows the model that open makes on the terminal, until the user quits or
// ctx ends. However it returns, by a panic too, the terminal is left as it was.
func Run(ctx context.Context, ascii bool, open func(*Loop) Model) error {
	screen, err := openScreen()
	if err != nil {
		return fmt.Errorf("%w (%w)", ErrNoTerminal, err)
	}
	stops, forget := stopSignals()
	defer forget()
	return runOn(ctx, screen, ascii, func(l *Loop) Model {
		l.stops = stops
		return open(l)
	})
}

func runOn(ctx context.Context, screen tcell.Screen, ascii bool, open func(*Loop) Model) error {
	events, closed := make(chan tcell.Event, 64), make(chan struct{})
	go screen.ChannelEvents(events, closed)
	defer func() {
		screen.DisableMouse()
		discard(events)
		screen.Fini()
		close(closed)
	}()
	screen.EnableMouse(tcell.MouseDragEvents)
	screen.EnablePaste()
	return NewLoop(ctx, screen, ascii, open).run(ctx, events)
}

func openScreen() (tcell.Screen, error) {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII) // for locales such as Latin-1
	term := os.Getenv("TERM")
	if (term == "" || term == "dumb") && runtime.GOOS != "windows" {
		return nil, fmt.Errorf("TERM is %q", term)
	}
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, err
	}
	return screenOn(tty, term)
}

func screenOn(tty tcell.Tty, term string) (tcell.Screen, error) {
	info, err := tcell.LookupTerminfo(term)
	if err != nil {
		info, err = tcell.LookupTerminfo("xterm-256color")
	}
	if err != nil {
		return nil, err
	}
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(&guardedTty{Tty: tty}, info)
	if err != nil {
		return nil, err
	}
	return screen, screen.Init()
}

// discard reads events until they pause, because Fini deadlocks on a full queue.
func discard(events <-chan tcell.Event) {
	giveUp := time.After(500 * time.Millisecond)
	for {
		select {
		case _, open := <-events:
			if !open {
				return
			}
		case <-time.After(20 * time.Millisecond):
			return
		case <-giveUp:
			return
		}
	}
}

// sharingTheThread has nothing to do where jobs get threads of their own.
func (*Loop) sharingTheThread(ctx context.Context) context.Context { return ctx }
