package plots

import (
	"context"
	"fmt"
	"io"

	"example.org/owari/plots/film"
)

// MaxFrames is where [GIF] cuts a long run.
const MaxFrames = film.MaxFrames

// An Animation says what [GIF] wrote.
type Animation struct {
	Frames int
	Steps  int64 // the whole sowings
	Cut    bool  // there was more than MaxFrames could show
}

// The limits of a [Film].
const (
	MinPixels    = 160
	MaxPixels    = 1920
	MinFilmSpeed = 0.5
	MaxFilmSpeed = 50
)

// A Film is a run, and how to animate it.
type Film struct {
	Run
	Pixels int     // the width; 0 means 720 for a row of cups, and 480 for a circle
	Speed  float64 // in pebbles a second; 0 means 4.5
}

// GIF is [Film.GIF] at the usual size and speed.
func GIF(ctx context.Context, w io.Writer, run Run) (Animation, error) {
	return Film{Run: run}.GIF(ctx, w)
}

// GIF animates the run pebble by pebble, over cups that stand still. The view moves on only
// when the pattern would leave it. A cycle loops without a jump, if it has frames enough.
// Where a step is a pass, a frame is a whole pass from a Speed of 25 on, and also if no Speed is
// given and there are too few frames for the pebbles.
func (f Film) GIF(ctx context.Context, w io.Writer) (Animation, error) {
	switch {
	case f.Pixels != 0 && (f.Pixels < MinPixels || f.Pixels > MaxPixels):
		return Animation{}, fmt.Errorf("an animation is %d to %d pixels wide, not %d", MinPixels, MaxPixels, f.Pixels)
	case f.Speed != 0 && !(f.Speed >= MinFilmSpeed && f.Speed <= MaxFilmSpeed):
		return Animation{}, fmt.Errorf("an animation drops %g to %d pebbles a second, not %g", MinFilmSpeed, MaxFilmSpeed, f.Speed)
	}
	f.Steps = min(f.Steps, MaxFrames)
	r, err := f.trace(ctx, func(r tracedRun) int64 { return film.UsualSteps(r.orbit, r.From) })
	if err != nil {
		return Animation{}, err
	}
	script := film.Script{First: r.sower.Moment(), Steps: r.Steps, Orbit: r.orbit, Quiz: r.Quiz, Pixels: f.Pixels, Speed: f.Speed}
	made, err := script.Write(ctx, w)
	return Animation(made), err
}
