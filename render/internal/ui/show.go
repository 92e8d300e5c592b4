package ui

import "context"

// Display is the settings that all screens share.
type Display struct {
	ASCII bool    // draw with ASCII alone, whatever the locale
	Speed float64 // in pebbles a second; 0 leaves that to the screen
}

// Show runs a screen, and returns its model: nil if the terminal could not be opened.
func Show[M Model](ctx context.Context, d Display, open func(*Loop) M) (model M, err error) {
	err = Run(ctx, d.ASCII, func(l *Loop) Model {
		model = open(l)
		return model
	})
	return model, err
}
