package viewer

import "example.org/owari/render/internal/diagram"

// SpacetimeLayout returns that of the active run in the last frame.
func (v *Screen) SpacetimeLayout() diagram.Layout { return v.spacetime.layout }

// These are for the tests outside the package.
var EvenRows = evenRows

const SwitchesButton = switchesButton
