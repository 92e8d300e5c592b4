package ui

import (
	"context"
	"encoding/json"
	"image"
	"strings"
	"syscall/js"
	"time"

	"github.com/gdamore/tcell/v2"
)

// Run shows the model that open makes in a web page, until ctx ends. The page's script,
// in cmd/webpage, provides the global owariScreen.
func Run(ctx context.Context, _ bool, open func(*Loop) Model) error {
	script := js.Global().Get("owariScreen")
	if script.IsUndefined() {
		return ErrNoTerminal
	}
	const mostWaiting = 1024
	events := make(chan tcell.Event, mostWaiting)
	listener := js.FuncOf(func(_ js.Value, input []js.Value) any {
		var in PageInput
		if json.Unmarshal([]byte(input[0].String()), &in) == nil && len(events) < mostWaiting { // to wait would stop the whole page
			events <- in
		}
		return nil
	})
	defer listener.Release()
	page := browserPage{script, listener.Value}
	page.ComeToFront()
	defer script.Call("stopListening", listener)
	return NewPageLoop(ctx, page, open).run(ctx, events)
}

// A browserPage is the page as one of its screens sees it. The screen whose listener gets the input is in front.
type browserPage struct{ script, listener js.Value }

func (p browserPage) IsInFront() bool { return p.script.Call("isListening", p.listener).Bool() }
func (p browserPage) ComeToFront()    { p.script.Call("listen", p.listener) }

func (p browserPage) Size() (columns, rows int, cell image.Point) {
	size := p.script.Get("size")
	cell = image.Pt(size.Get("cellWidth").Int(), size.Get("cellHeight").Int())
	return size.Get("columns").Int(), size.Get("rows").Int(), cell
}

func (p browserPage) Show(v *View) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		panic(err) // only a number that is none could fail
	}
	levels := js.Global().Get("Array").New()
	add := func(data []byte) {
		bytes := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(bytes, data)
		levels.Call("push", bytes)
	}
	for _, picture := range v.Pixels {
		add(picture.Levels)
	}
	if v.Download != nil {
		add(v.Download.Picture.Pix)
	}
	p.script.Call("show", text.String(), levels)
	letBrowserWork()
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
	js.Global().Get("owariScreen").Call("later", wake)
	<-done
}

// A sharingContext makes a job pause now and then, and for as long as its screen is out of sight.
// All slow work asks often whether its context has ended, so that is the place.
type sharingContext struct {
	context.Context
	loop    *Loop
	resumed time.Time
}

func (l *Loop) sharingTheThread(ctx context.Context) context.Context {
	return &sharingContext{ctx, l, time.Now()}
}

func (c *sharingContext) Err() error {
	const longestTurn = 4 * time.Millisecond // a tap is several events and a painting, and each may wait that long
	const nap = 200 * time.Millisecond
	if time.Since(c.resumed) > longestTurn {
		letBrowserWork()
		for !c.loop.isInSight() && c.Context.Err() == nil {
			time.Sleep(nap)
		}
		c.resumed = time.Now()
	}
	return c.Context.Err()
}
