// Program is what runs in the page, as WebAssembly. It opens the screen that the address
// names, and keeps the address up to date. The page's script provides the global owariPage.
package main

import (
	"context"
	"math/rand/v2"
	"slices"
	"syscall/js"

	"example.org/owari/render"
	"example.org/owari/render/address"
	"example.org/owari/render/gamescreen"
	"example.org/owari/render/lifescreen"
	"example.org/owari/render/nimscreen"
	"example.org/owari/render/timeline"
	"example.org/owari/render/viewer"
)

var page = js.Global().Get("owariPage")

// The screens. The viewer and the lab are the same screen twice, so that each has its own undo.
var (
	watchScreen = &screen[timeline.State]{run: runViewer, placeOf: address.OfViewer}
	labScreen   = &screen[timeline.State]{run: runViewer, placeOf: address.OfViewer}
	lifeScreen  = &screen[lifescreen.State]{run: runLife, placeOf: address.OfLife}
	gameScreen  = &screen[gamescreen.State]{run: runGame, placeOf: address.OfGame}
	nimScreen   = &screen[nimscreen.State]{run: runNim, placeOf: address.OfNim}

	front liveScreen // that has shown the last frame; nil until one has
)

// A request is an address that the user has gone to: by one of the page's links, or else by the browser.
type request struct {
	text   string
	isLink bool
}

func main() {
	const mostWaiting = 64
	requests := make(chan request, mostWaiting)
	open := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		if len(requests) < mostWaiting { // to wait would stop the whole page
			requests <- request{arguments[0].String(), arguments[1].Bool()}
		}
		return nil
	})
	page.Call("onAddress", open, js.FuncOf(func(js.Value, []js.Value) any {
		catchUp()
		return nil
	}))
	for r := range requests {
		if r.isLink {
			catchUp()
		}
		goTo(r.text)
	}
}

func catchUp() {
	if front != nil {
		front.catchUp()
	}
}

// goTo shows the state of an address. For a wrong one it says why, and shows that screen's usual start.
func goTo(text string) {
	isAtAddress := func(s liveScreen) bool { return s.resumes(text) }
	if slices.ContainsFunc([]liveScreen{watchScreen, labScreen, lifeScreen, gameScreen, nimScreen}, isAtAddress) {
		return
	}
	o, err := address.Open(text, newSeed)
	if err != nil {
		page.Call("refuseAddress", "This address will not open: "+err.Error()+". Here is the usual start.")
	}
	if page.Call("wantsLessMotion").Bool() {
		o.Viewer.Play, o.Life.Play = timeline.Paused, timeline.Paused
	}
	switch o.Screen {
	case address.Watch:
		watchScreen.open(o.Viewer)
	case address.Lab:
		labScreen.open(o.Viewer)
	case address.Life:
		lifeScreen.open(o.Life)
	case address.Game:
		gameScreen.open(o.Game)
	case address.Nim:
		nimScreen.open(o.Nim)
	}
}

// The screens drop what they leave behind, for the address has it already.

func runViewer(ctx context.Context, s timeline.State, remote render.Remote[timeline.State]) error {
	_, err := viewer.Watch(ctx, viewer.Settings{
		State: s, Remote: remote, Seed: newSeed, Keep: keep, Kept: keptPatterns, Forget: forget, Finds: storedFinds{},
	})
	return err
}

func runLife(ctx context.Context, s lifescreen.State, remote render.Remote[lifescreen.State]) error {
	_, err := lifescreen.Watch(ctx, lifescreen.Settings{State: s, Remote: remote})
	return err
}

func runGame(ctx context.Context, s gamescreen.State, remote render.Remote[gamescreen.State]) error {
	_, err := gamescreen.Play(ctx, gamescreen.Match{State: s, Remote: remote, Seed: newSeed()})
	return err
}

func runNim(ctx context.Context, s nimscreen.State, remote render.Remote[nimscreen.State]) error {
	_, err := nimscreen.Play(ctx, nimscreen.Match{State: s, Remote: remote, Seed: newSeed()})
	return err
}

func newSeed() uint64 { return rand.Uint64N(1_000_000_000) }
