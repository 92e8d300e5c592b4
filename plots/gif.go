package plots

import (
	"context"
	"fmt"
	"image"
	"image/gif"
	"io"

	"example.org/owari/automaton"
)

// MaxFrames is where [GIF] cuts a long run.
const MaxFrames = 800

// An Animation says what [GIF] wrote.
type Animation struct {
	Frames int
	Steps  int64 // the whole sowings
	Cut    bool  // there was more than MaxFrames could show
}

// The time that frames stay, in hundredths of a second.
const (
	restDelay  = 45
	dropDelay  = 22
	slideDelay = 5
	endDelay   = 200
)

const slideFrames = 3

// A moment is what one frame shows.
type moment struct {
	caption, verdict string
	cup              func(i int) (pebbles int, extra bool)
	hand, at         int // at is -1 while the hand is away
	handHasExtra     bool
	slide            float64 // how many cups the view has moved on
	rear             int     // the place of cup 0 on a ring
}

// GIF animates a run pebble by pebble. A small ring stands still. Otherwise the view moves
// on with the rear after each sowing. A cycle loops without a jump, if it has frames enough.
func GIF(ctx context.Context, w io.Writer, run Run) (Animation, error) {
	run.Steps = min(run.Steps, MaxFrames)
	r, err := run.trace(ctx, animationSteps)
	if err != nil {
		return Animation{}, err
	}
	first := r.sower.Moment()
	stage, err := newStage(r, first.Pattern)
	if err != nil {
		return Animation{}, err
	}
	var (
		movie gif.GIF
		made  Animation
	)
	add := func(m moment, delay int) bool {
		made.Cut = len(movie.Image) == MaxFrames
		if !made.Cut {
			movie.Image = append(movie.Image, stage.draw(m))
			movie.Delay = append(movie.Delay, delay)
		}
		return !made.Cut && ctx.Err() == nil
	}
	now := first
	for ; made.Steps < r.Steps && r.filmSowing(now, !stage.round, add); made.Steps++ {
		now = now.Next()
	}
	switch loops := made.Steps > 0 && now.Pattern.Equal(first.Pattern) && (!stage.round || now.Rear == first.Rear); {
	case ctx.Err() != nil:
		return Animation{}, ctx.Err()
	case made.Cut:
		movie.Delay[MaxFrames-1] = endDelay
	case !loops:
		add(r.resting(now), endDelay)
	}
	made.Frames = len(movie.Image)
	movie.Config = image.Config{ColorModel: gifPalette, Width: stage.size.X, Height: stage.size.Y}
	return made, gif.EncodeAll(w, &movie)
}

func animationSteps(r tracedRun) int64 {
	ring := r.Start.Board().Cups()
	switch {
	case r.orbit.Fate == automaton.FateUnknown:
		return MaxFrames
	case !r.orbit.IsOnCycle(r.From):
		return r.restOfTransient() + r.wholePeriods(3)
	case ring > 0 && ring <= mostCupsRound:
		return r.orbit.Return()
	}
	return r.orbit.Period
}

func (r tracedRun) resting(now automaton.Moment) moment {
	p := now.Pattern
	extras, _ := p.Group()
	return moment{
		caption: p.Abridged(32), verdict: r.verdict(now.Step), at: -1, rear: int(now.Rear),
		cup: func(i int) (int, bool) { return p.Cup(i), extras.HasExtra(i) },
	}
}

func (r tracedRun) verdict(step int64) string {
	switch o := r.orbit; {
	case o.Fate == automaton.FateUnknown:
		return fmt.Sprint("step ", step)
	case o.Fate == automaton.FateRest && step == o.Transient:
		return "at rest"
	case o.Fate == automaton.FateRest:
		return fmt.Sprintf("step %d of %d to rest", step, o.Transient)
	case step < o.Transient:
		return fmt.Sprintf("step %d of %d to the cycle", step, o.Transient)
	case !o.Start.Board().HasLaw():
		return fmt.Sprint("never ends: period ", o.Period)
	case o.Period == 1:
		return "a marching group: period 1"
	}
	return fmt.Sprint("on the cycle: period ", r.orbit.Period)
}

// filmSowing adds the frames of one sowing, and reports whether all were taken.
func (r tracedRun) filmSowing(now automaton.Moment, slides bool, add func(m moment, delay int) bool) bool {
	p, m := now.Pattern, r.resting(now)
	if !add(m, restDelay) {
		return false
	}
	extras, _ := p.Group()
	m.handHasExtra = extras.HasExtra(0)
	for dropped := range p.Cup(0) + 1 {
		s := p.Sowing(dropped)
		m.hand, m.at = s.Hand(), s.At()
		m.cup = func(i int) (int, bool) { return s.Cup(i), extras.HasExtraDuring(s, i) }
		if !add(m, dropDelay) {
			return false
		}
	}
	m.at = -1
	moved := now.CupAt(now.Next().Rear)
	for i := 0; slides && i < slideFrames; i++ {
		m.slide = float64(moved*(i+1)) / (slideFrames + 1)
		if !add(m, slideDelay) {
			return false
		}
	}
	return true
}
