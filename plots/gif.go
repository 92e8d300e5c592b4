package plots

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/gif"
	"io"

	"example.org/owari/automaton"
	"example.org/owari/plots/internal/look"
)

// MaxFrames is where [GIF] cuts a long run.
const MaxFrames = 800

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
func (f Film) GIF(ctx context.Context, w io.Writer) (Animation, error) {
	f.Speed = cmp.Or(f.Speed, usualSpeed)
	switch {
	case f.Pixels != 0 && (f.Pixels < MinPixels || f.Pixels > MaxPixels):
		return Animation{}, fmt.Errorf("an animation is %d to %d pixels wide, not %d", MinPixels, MaxPixels, f.Pixels)
	case !(f.Speed >= MinFilmSpeed && f.Speed <= MaxFilmSpeed):
		return Animation{}, fmt.Errorf("an animation drops %g to %d pebbles a second, not %g", MinFilmSpeed, MaxFilmSpeed, f.Speed)
	}
	f.Steps = min(f.Steps, MaxFrames)
	r, err := f.trace(ctx, animationSteps)
	if err != nil {
		return Animation{}, err
	}
	stage, err := newStage(r, r.sower.Pattern(), f.Pixels)
	if err != nil {
		return Animation{}, err
	}
	c := camera{run: r, stage: stage, speed: f.Speed}
	if err := c.film(ctx); err != nil {
		return Animation{}, err
	}
	c.movie.Config = image.Config{ColorModel: gifPalette, Width: stage.bounds().Dx(), Height: stage.bounds().Dy()}
	return c.made, gif.EncodeAll(w, &c.movie)
}

func animationSteps(r tracedRun) int64 {
	switch {
	case r.orbit.Fate == automaton.FateUnknown:
		return MaxFrames
	case !r.orbit.IsOnCycle(r.From):
		return r.restOfTransient() + r.wholePeriods(3)
	case look.IsRound(r.Start.Board()):
		return r.orbit.Return()
	}
	return cmp.Or(r.lapOfRow(), r.wholePeriods(3))
}

// remarkOn says how a step stands to the fate.
func (r tracedRun) remarkOn(step int64) string {
	switch told := r.verdict(); {
	case r.Quiz || told.Goal == "":
		return fmt.Sprint("step ", step)
	case step < r.orbit.Transient:
		return fmt.Sprintf("step %d of %d to %s", step, r.orbit.Transient, told.Goal)
	default:
		return told.State
	}
}
