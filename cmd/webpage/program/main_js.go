// Program is what runs in the page, as WebAssembly. It opens the screen that the address
// names, and keeps the address up to date. The page's script provides the global owariPage.
package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"syscall/js"

	"example.org/owari/automaton"
	"example.org/owari/automaton/game"
	"example.org/owari/automaton/nim"
	"example.org/owari/render/address"
	"example.org/owari/render/gamescreen"
	"example.org/owari/render/nimscreen"
	render "example.org/owari/render/viewer"
)

var page = js.Global().Get("owariPage")

func main() {
	const mostWaiting = 64
	addresses := make(chan string, mostWaiting)
	page.Call("onAddress", js.FuncOf(func(_ js.Value, address []js.Value) any {
		if len(addresses) < mostWaiting { // to wait would stop the whole page
			addresses <- address[0].String()
		}
		return nil
	}))
	var all visits
	for text := range addresses {
		all.goTo(text)
	}
}

// screenOf returns the screen of an address, which tells of each new one.
func screenOf(a address.Address, tell func(address.Address, render.Bookmark)) (func(context.Context) error, error) {
	switch a.Screen {
	case address.Life:
		c, err := a.Comparison()
		c.Paused = c.Paused || wantsLessMotion()
		c.Opened = func(name string, mark render.Bookmark) {
			a.Pattern = name
			tell(a, mark)
		}
		return running(render.Life, c), err
	case address.Game:
		m, err := a.Match()
		m.Seed = newSeed()
		m.Moved = func(g game.Game, mark render.Bookmark) { tell(a.WithGame(g), mark) }
		return running(gamescreen.Play, m), err
	case address.Nim:
		m, err := a.NimMatch()
		m.Seed = newSeed()
		m.Moved = func(g nim.Game, mark render.Bookmark) { tell(a.WithNim(g), mark) }
		return running(nimscreen.Play, m), err
	}
	v, err := viewerOf(a, tell)
	return running(render.Watch, v), err
}

// viewerOf leaves the step and the view in the address for as long as the viewer has the starts that it opened with.
func viewerOf(a address.Address, tell func(address.Address, render.Bookmark)) (render.Viewer, error) {
	speller := new(address.Speller)
	v, err := a.Viewer(newSeed, speller)
	v.Paused = v.Paused || wantsLessMotion()
	v.Keep, v.Kept, v.Forget = keep, keptPatterns, forget
	v.Finds = storedFinds{}
	v.Changed = func(starts []automaton.Pattern, inLab bool, mark render.Bookmark) {
		sight := render.Sight{Starts: starts, InLab: inLab}
		if starts[0].Equal(v.Pattern) && inLab == v.Lab {
			sight.Step, sight.View = a.Step, a.View
		}
		tell(a.WithSight(sight, speller), mark)
	}
	v.Share = func(s render.Sight) error {
		link := a.WithSight(s, speller)
		link.Paused = true
		return copyLink(link)
	}
	return v, err
}

func copyLink(a address.Address) error {
	copied := make(chan bool, 1)
	answer := js.FuncOf(func(_ js.Value, isCopied []js.Value) any {
		copied <- isCopied[0].Bool()
		return nil
	})
	defer answer.Release()
	page.Call("copyLink", a.String(), answer)
	if !<-copied {
		return errors.New("this browser does not let the page copy. The link is now in its address bar: copy it from there")
	}
	return nil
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
