package ui

import (
	"fmt"
	"math"
)

// A Speed is how fast the hand sows, in pebbles a second.
type Speed float64

// The limits of a speed, and the usual one.
const (
	MinSpeed     = 0.1
	DefaultSpeed = 8
	MaxSpeed     = 1e6
)

// SpeedOf returns a speed within the limits, and for 0 the usual one.
func SpeedOf(pebbles float64) Speed {
	if pebbles > 0 {
		return Speed(min(max(pebbles, MinSpeed), MaxSpeed))
	}
	return DefaultSpeed
}

// Keys returns the keys that set half of s, or twice it.
func (s Speed) Keys(set func(Speed)) Binding {
	change := func(by int) { set(SpeedOf(math.Ldexp(float64(s), by))) }
	return Axis("", "slower, faster", change, '-', '+', '_', '=').Buttons(AtHand, "Slower", "Faster")
}

func (s Speed) String() string {
	if s >= 10 {
		return fmt.Sprintf("%.0f/s", float64(s))
	}
	return fmt.Sprintf("%.2g/s", float64(s))
}
