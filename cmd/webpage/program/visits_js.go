package main

import (
	"context"
	"slices"

	"example.org/owari/render/address"
	render "example.org/owari/render/viewer"
)

// A visit is a screen that was opened from an address. It lives on when the user leaves it, for
// as long as a link or the browser's history may lead back to it.
type visit struct {
	end func()
	// present is the address that it has told of last. It is nil at first.
	present *address.Address
	// hasWrongAddress leaves that address to be corrected, until the user goes on from the usual start.
	hasWrongAddress bool
}

// A place is an address that a visit has been at.
type place struct {
	address address.Address
	visit   *visit
	mark    render.Bookmark
}

// visits are all the screens that are alive, by their places. The latest come first.
type visits struct{ places []place }

// goTo returns to an address as it was left, or else opens it. For a wrong one it says why, and
// opens that screen's usual start.
func (all *visits) goTo(text string) {
	a, err := address.Parse(text)
	page.Call("complain", "")
	page.Call("markLink", a.Screen.String())
	page.Call("setQuiz", a.Quiz)
	if at := slices.IndexFunc(all.places, func(p place) bool { return p.address == a }); at >= 0 && err == nil {
		known := all.places[at]
		known.visit.present, known.visit.hasWrongAddress = nil, false
		known.mark.Open()
		return
	}
	if err == nil {
		err = all.begin(a, new(visit))
	}
	if err != nil {
		page.Call("complain", "This address will not open: "+err.Error()+". Here is the usual start.")
		complainOfStop(all.begin(address.Address{Screen: a.Screen, Quiz: a.Quiz}, &visit{hasWrongAddress: true}))
	}
}

func (all *visits) begin(a address.Address, v *visit) error {
	screen, err := screenOf(a, func(now address.Address, mark render.Bookmark) { all.arrive(place{now, v, mark}) })
	if err != nil {
		return err
	}
	ctx, end := context.WithCancel(context.Background())
	v.end = end
	go func() {
		defer end()
		if err := screen(ctx); ctx.Err() == nil {
			all.places = slices.DeleteFunc(all.places, func(p place) bool { return p.visit == v })
			complainOfStop(err)
		}
	}()
	return nil
}

func complainOfStop(err error) {
	if err != nil {
		page.Call("complain", "This screen has stopped: "+err.Error()+". Reload the page, or choose another.")
	}
}

// arrive remembers the place that a visit has come to, and puts it into the page's address.
func (all *visits) arrive(now place) {
	before := now.visit.present
	now.visit.present = &now.address
	hasMoved := before != nil && *before != now.address
	replaces := !hasMoved || now.mark.Continues
	all.remember(now, func(p place) bool { return replaces && before != nil && p.address == *before })
	if hasMoved {
		page.Call("complain", "")
	}
	if hasMoved || before == nil && !now.visit.hasWrongAddress {
		page.Call("setAddress", now.address.Screen.String(), now.address.String(), !replaces)
	}
}

// remember adds a place, instead of any that it replaces. Each screen keeps as many places as a
// browser's history does, and a visit ends with the last of its own.
func (all *visits) remember(now place, isReplaced func(place) bool) {
	const mostOfAScreen = 50
	before := all.places
	all.places = []place{now}
	ofScreen := map[address.Screen]int{}
	for _, p := range before {
		if p.address != now.address && !isReplaced(p) && ofScreen[p.address.Screen] < mostOfAScreen {
			all.places = append(all.places, p)
			ofScreen[p.address.Screen]++
		}
	}
	for _, old := range before {
		if !slices.ContainsFunc(all.places, func(p place) bool { return p.visit == old.visit }) {
			old.visit.end()
		}
	}
}
