// Package render has the screens of owari: [Watch], [Life], [Game] and [Nim].
//
// Each takes over the terminal until the user quits or the context ends, leaves it
// as it was, and returns what the user would not want to lose, with an error too.
// Built for a browser, they run in the page that cmd/webpage writes.
// The screens draw; where pebbles go is for the packages of the rules to say.
package render

import (
	"context"
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/stage"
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
	MinSpeed     = stage.MinSpeed
	DefaultSpeed = 8
	MaxSpeed     = stage.MaxSpeed
)

// ErrNoTerminal is in the error of a screen that could not start.
var ErrNoTerminal = ui.ErrNoTerminal

// A Bookmark lets a web page return to a screen as the user left it.
type Bookmark = ui.Bookmark

// Display is the settings that screens share.
type Display struct {
	ASCII bool    // draw with ASCII alone, whatever the locale
	Speed float64 // in pebbles a second; 0 means DefaultSpeed, or for a large pattern in the viewer more
}

// show runs a screen, and returns its model: nil if the terminal could not be opened.
func show[M ui.Model](ctx context.Context, d Display, open func(*ui.Loop) M) (model M, err error) {
	err = ui.Run(ctx, d.ASCII, func(l *ui.Loop) ui.Model {
		model = open(l)
		return model
	})
	return model, err
}

func (d Display) speed() stage.Speed {
	if d.Speed > 0 {
		return stage.Speed(min(max(d.Speed, MinSpeed), MaxSpeed))
	}
	return DefaultSpeed
}
