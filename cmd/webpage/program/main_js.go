// Program is what runs in the page, as WebAssembly. It opens the screen that the address
// names, and keeps the address up to date. The page's script provides the global owariPage.
package main

import (
	"context"
	"math/rand/v2"
	"syscall/js"

	"example.org/owari/automaton"
	"example.org/owari/automaton/game"
	"example.org/owari/automaton/nim"
	"example.org/owari/cmd/webpage/internal/address"
	"example.org/owari/render"
)

var page = js.Global().Get("owariPage")

func main() {
	var wanted string
	leave := func() {}
	page.Call("onAddress", js.FuncOf(func(_ js.Value, address []js.Value) any {
		wanted = address[0].String()
		leave()
		return nil
	}))
	for {
		ctx, cancel := context.WithCancel(context.Background())
		leave = cancel
		visit(ctx, wanted)
	}
}

// visit shows an address until ctx ends. For a wrong one it says why, and opens that screen's usual start.
func visit(ctx context.Context, text string) {
	a, err := address.Parse(text)
	var screen func(context.Context) error
	if err == nil {
		screen, err = screenOf(a, new(publisher).publish)
	}
	page.Call("complain", "")
	if err != nil {
		page.Call("complain", "This address will not open: "+err.Error()+". Here is the usual start.")
		wrong := publisher{leavesFirst: true}
		screen, err = screenOf(address.Address{Screen: a.Screen, Quiz: a.Quiz}, wrong.publish)
	}
	page.Call("markLink", a.Screen.String())
	page.Call("setQuiz", a.Quiz)
	if err == nil {
		err = screen(ctx)
	}
	if ctx.Err() == nil {
		page.Call("complain", "This screen has stopped: "+err.Error()+". Reload the page, or choose another.")
		<-ctx.Done()
	}
}

// A publisher keeps the page's address up to date, for one visit.
type publisher struct {
	last        *address.Address
	leavesFirst bool // a wrong address stays to be corrected, until the user goes on from the usual start
}

func (p *publisher) publish(a address.Address) {
	last := p.last
	p.last = &a
	switch {
	case last == nil && p.leavesFirst:
	case last == nil:
		page.Call("setAddress", a.Screen.String(), a.String(), false)
	case a != *last:
		page.Call("complain", "")
		page.Call("setAddress", a.Screen.String(), a.String(), !a.IsSamePlace(*last))
	}
}

// screenOf returns the screen of an address, which tells of each new one.
func screenOf(a address.Address, tell func(address.Address)) (func(context.Context) error, error) {
	switch a.Screen {
	case address.Life:
		c, err := a.Comparison()
		c.Paused = c.Paused || wantsLessMotion()
		c.Opened = func(name string) {
			a.Pattern = name
			tell(a)
		}
		return running(render.Life, c), err
	case address.Game:
		m, err := a.Match()
		m.Seed = newSeed()
		m.Moved = func(g game.Game) { tell(a.WithGame(g)) }
		return running(render.Game, m), err
	case address.Nim:
		m, err := a.NimMatch()
		m.Seed = newSeed()
		m.Moved = func(g nim.Game) { tell(a.WithNim(g)) }
		return running(render.Nim, m), err
	}
	v, err := a.Viewer(newSeed)
	v.Paused = v.Paused || wantsLessMotion()
	v.Keep, v.Kept, v.Forget = keep, keptPatterns, forget
	v.Changed = func(starts []automaton.Pattern, inLab bool) { tell(a.WithStarts(starts, inLab)) }
	return running(render.Watch, v), err
}

// running drops what a screen leaves behind, for the address has it already.
func running[Settings, Last any](screen func(context.Context, Settings) (Last, error), settings Settings) func(context.Context) error {
	return func(ctx context.Context) error {
		_, err := screen(ctx, settings)
		return err
	}
}

func newSeed() uint64 { return rand.Uint64N(1_000_000_000) }

func wantsLessMotion() bool { return page.Call("wantsLessMotion").Bool() }
