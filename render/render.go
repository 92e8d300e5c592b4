// Package render has the screens of owari: [Watch], [Life], [Game] and [Nim].
//
// Each takes over the terminal until the user quits or the context ends, leaves it
// as it was, and returns what the user would not want to lose, with an error too.
// The screens draw; where pebbles go is for the packages of the rules to say.
package render

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

// MaxPebbles is the most pebbles, and the most cups, that the viewer admits.
const MaxPebbles = 100_000

var errLimit = fmt.Errorf("the viewer's limit is 1 to %d pebbles, in as many cups", MaxPebbles)

func admits(p automaton.Pattern) bool {
	return p.Pebbles() > 0 && max(p.Pebbles(), p.Len()) <= MaxPebbles
}

// The speeds of sowing, in pebbles a second.
const (
	MinSpeed     = 0.1
	DefaultSpeed = 8
	MaxSpeed     = 1e6
)

// ErrNoTerminal is in the error of a screen that could not start.
var ErrNoTerminal = ui.ErrNoTerminal

// Display is the settings that screens share.
type Display struct {
	ASCII bool    // draw with ASCII alone, whatever the locale
	Speed float64 // in pebbles a second; 0 means DefaultSpeed
}

// show runs a screen, and returns its model: nil if the terminal could not be opened.
func show[M ui.Model](ctx context.Context, d Display, open func(*ui.Loop) M) (model M, err error) {
	err = ui.Run(ctx, d.ASCII, func(l *ui.Loop) ui.Model {
		model = open(l)
		return model
	})
	return model, err
}

// A speed is in pebbles a second.
type speed float64

func (d Display) speed() speed {
	if d.Speed > 0 {
		return speed(min(max(d.Speed, MinSpeed), MaxSpeed))
	}
	return DefaultSpeed
}

func (s *speed) keys() ui.Binding {
	return ui.Axis("speed", "slower, faster", func(by int) {
		if by > 0 {
			*s = min(*s*2, MaxSpeed)
		} else {
			*s = max(*s/2, MinSpeed)
		}
	}, '-', '+', '_', '=')
}

func (s speed) String() string {
	if s >= 10 {
		return fmt.Sprintf("%.0f/s", float64(s))
	}
	return fmt.Sprintf("%.2g/s", float64(s))
}

// drawHeader fills the top row. The state, on the right, has the first claim on it.
func drawHeader(c ui.Canvas, title, subject, state string) {
	left, _ := c.SplitLeft(c.W - ui.Width(state) - 3)
	left.Text(left.Text(1, 0, ui.Strong, title), 0, ui.Plain, " │ "+subject)
	c.Right(0, ui.Plain, state)
}

// count returns "1 pebble" or "3 pebbles".
func count[N int | int64](n N, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

func digits(n int) int { return len(strconv.Itoa(n)) }

// modulo is % with a result that is never negative.
func modulo[N int | int64](a, n N) N { return (a%n + n) % n }

// sentence turns an error into a message.
func sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}
