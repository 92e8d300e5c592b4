// Package film animates a run as a GIF: a camera takes a frame for each beat of the hand, on a
// stage of cups that stand still.
package film

import (
	"context"
	"fmt"
	"io"

	"example.org/owari/plots"
)

// MaxFrames is where a long run is cut.
const MaxFrames = 800

// The limits of a [Film].
const (
	MinPixels = 160
	MaxPixels = 1920
	MinSpeed  = 0.5
	MaxSpeed  = 50
)

// A Film is a run, and how to animate it.
type Film struct {
	plots.Run
	Pixels int     // the width; 0 means 720 for a row of cups, and 480 for a circle
	Speed  float64 // in pebbles a second; 0 means 4.5
}

// GIF animates the run pebble by pebble, over cups that stand still. The view moves on only
// when the pattern would leave it. A cycle loops without a jump, if it has frames enough.
// Where a step is a pass, a frame is a whole pass from a Speed of 25 on, and also if no Speed is
// given and there are too few frames for the pebbles.
func (f Film) GIF(ctx context.Context, w io.Writer) (Animation, error) {
	switch {
	case f.Pixels != 0 && (f.Pixels < MinPixels || f.Pixels > MaxPixels):
		return Animation{}, fmt.Errorf("an animation is %d to %d pixels wide, not %d", MinPixels, MaxPixels, f.Pixels)
	case f.Speed != 0 && !(f.Speed >= MinSpeed && f.Speed <= MaxSpeed):
		return Animation{}, fmt.Errorf("an animation drops %g to %d pebbles a second, not %g", MinSpeed, MaxSpeed, f.Speed)
	}
	f.Steps = min(f.Steps, MaxFrames)
	r, err := f.Trace(ctx, func(r plots.TracedRun) int64 { return usualSteps(r.Orbit, r.From) })
	if err != nil {
		return Animation{}, err
	}
	s := script{First: r.Sower.Moment(), Steps: r.Steps, Orbit: r.Orbit, Quiz: r.Quiz, Pixels: f.Pixels, Speed: f.Speed}
	return s.write(ctx, w)
}

// An Animation says what [Film.GIF] wrote.
type Animation struct {
	Frames int
	Steps  int64 // the whole sowings
	Cut    bool  // there was more than MaxFrames could show
}
