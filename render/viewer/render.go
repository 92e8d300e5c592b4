// Package viewer has the screens [Watch] and [Life]. Those of the two games are in gamescreen and nimscreen.
//
// Each takes over the terminal until the user quits or the context ends, leaves it
// as it was, and returns what the user would not want to lose, with an error too.
// Built for a browser, they run in the page that cmd/webpage writes.
// The screens draw; where pebbles go is for the packages of the rules to say.
package viewer

import (
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// MaxPebbles is the most pebbles, and the most cups, that the viewer admits.
const MaxPebbles = 100_000

var errLimit = fmt.Errorf("the viewer's limit is 1 to %d pebbles, in as many cups", MaxPebbles)

func admits(p automaton.Pattern) bool {
	cups := p.Len()
	if p.Board().StepIsAPass() {
		cups = p.Span() - 1 // that its passes may fill
	}
	return p.Pebbles() > 0 && max(p.Pebbles(), cups) <= MaxPebbles
}

// The speeds of sowing, in pebbles a second.
const (
	MinSpeed     = ui.MinSpeed
	DefaultSpeed = ui.DefaultSpeed
	MaxSpeed     = ui.MaxSpeed
)

// ErrNoTerminal is in the error of a screen that could not start.
var ErrNoTerminal = ui.ErrNoTerminal

// A Bookmark lets a web page return to a screen as the user left it.
type Bookmark = ui.Bookmark

// Display is the settings that all screens share.
type Display = ui.Display
