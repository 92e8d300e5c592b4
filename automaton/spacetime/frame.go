package spacetime

import (
	"math"

	"example.org/owari/automaton"
)

// A Frame is a window on the line that moves with a pattern, so that its groups leave steep tracks.
type Frame struct {
	FirstStep int64
	Left      int64 // the place of its first cup at FirstStep
	Speed     int64 // in cups a step
	Cups      int
}

// FrameRound returns the narrowest frame that holds some moments of a run, the earliest first. It moves with the
// middle of their pebbles, by whole cups a step, so that a group of just that speed is not blurred.
func FrameRound(moments []automaton.Moment) Frame {
	const nearlyAsFast = 0.25 // otherwise it takes the lower speed, for slow groups are the commonest
	first, last := moments[0], moments[len(moments)-1]
	f := Frame{FirstStep: first.Step}
	if last.Step > first.Step {
		way := float64(last.Rear-first.Rear) + middleOf(last.Pattern) - middleOf(first.Pattern)
		f.Speed = int64(way/float64(last.Step-first.Step) + nearlyAsFast)
	}
	left, right := int64(math.MaxInt64), int64(math.MinInt64)
	for _, m := range moments {
		rear := m.Rear - f.Speed*(m.Step-f.FirstStep)
		left, right = min(left, rear), max(right, rear+int64(m.Pattern.Len()))
	}
	f.Left, f.Cups = left, int(right-left)
	return f
}

// middleOf returns the mean cup of the pebbles.
func middleOf(p automaton.Pattern) float64 {
	var sum float64
	for cup := range p.Len() {
		sum += float64(cup) * float64(p.Cup(cup))
	}
	return sum / float64(p.Pebbles())
}

// Lead returns how many cups into the frame the rear of a moment lies. Behind the frame it is negative.
func (f Frame) Lead(m automaton.Moment) int {
	return int(m.Rear - f.Left - f.Speed*(m.Step-f.FirstStep))
}
