package ui

import "fmt"

// A Speed is how fast the hand sows, in pebbles a second.
type Speed float64

// The limits of a speed, and the usual one.
const (
	MinSpeed     = 0.1
	DefaultSpeed = 8
	MaxSpeed     = 1e6
)

// SpeedOf returns the speed that a display asks for, within the limits.
func SpeedOf(d Display) Speed {
	if d.Speed > 0 {
		return Speed(min(max(d.Speed, MinSpeed), MaxSpeed))
	}
	return DefaultSpeed
}

// Keys returns the keys that halve and double s.
func (s *Speed) Keys() Binding {
	return Axis("", "slower, faster", func(by int) {
		if by > 0 {
			*s = min(*s*2, MaxSpeed)
		} else {
			*s = max(*s/2, MinSpeed)
		}
	}, '-', '+', '_', '=').Buttons(AtHand, "Slower", "Faster")
}

func (s Speed) String() string {
	if s >= 10 {
		return fmt.Sprintf("%.0f/s", float64(s))
	}
	return fmt.Sprintf("%.2g/s", float64(s))
}
