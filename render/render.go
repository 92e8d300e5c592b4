// Package render has what all the screens share. Each screen has a folder: viewer, with its lab,
// lifescreen, gamescreen and nimscreen. The viewer, the lab and Life show the runs of a timeline.
//
// A screen takes over the terminal until the user quits or the context ends, leaves it
// as it was, and returns what the user would not want to lose, with an error too.
// Built for a browser, it runs in the page that cmd/webpage writes.
// The screens draw; where pebbles go is for the packages of the rules to say.
//
// All that a screen shows follows from one value, its State. Opening, undo, the browser's Back, a
// reload and a link each show such a value, and the page's address is its text.
package render

import "example.org/owari/render/internal/ui"

// The speeds of sowing, in pebbles a second.
const (
	MinSpeed     = ui.MinSpeed
	DefaultSpeed = ui.DefaultSpeed
	MaxSpeed     = ui.MaxSpeed
)

// ErrNoTerminal is in the error of a screen that could not start.
var ErrNoTerminal = ui.ErrNoTerminal

// Display is the settings that all screens share.
type Display = ui.Display

// A Remote ties a screen to the address of a web page.
type Remote[S any] = ui.Remote[S]
