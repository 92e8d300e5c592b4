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
	slide            float64 // how far the cups have moved on to their next places
}

// GIF animates a run pebble by pebble. After each sowing the view moves on one cup
// with the rear, so whole periods of a cycle loop without a jump.
func GIF(ctx context.Context, w io.Writer, run Run) (Animation, error) {
	r, err := run.trace(ctx, func(o automaton.Orbit) int64 {
		if run.From >= o.Transient {
			return o.Period
		}
		return wholePeriods(o, 3)
	})
	if err != nil {
		return Animation{}, err
	}
	stage, err := newStage(r)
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
	p := r.first.Pattern
	for ; made.Steps < r.Steps && r.filmSowing(p, r.From+made.Steps, add); made.Steps++ {
		p = p.Step()
	}
	switch loops := made.Steps > 0 && p.Equal(r.first.Pattern); {
	case ctx.Err() != nil:
		return Animation{}, ctx.Err()
	case made.Cut:
		movie.Delay[MaxFrames-1] = endDelay
	case !loops:
		add(r.resting(p, r.From+made.Steps), endDelay)
	}
	made.Frames = len(movie.Image)
	movie.Config = image.Config{ColorModel: gifPalette, Width: stage.size.X, Height: stage.size.Y}
	return made, gif.EncodeAll(w, &movie)
}

func (r tracedRun) resting(p automaton.Pattern, step int64) moment {
	extras, periodic := p.Group()
	m := moment{caption: p.Abridged(30), at: -1, cup: func(i int) (int, bool) { return p.Cup(i), extras.HasExtra(i) }}
	switch {
	case !periodic:
		m.verdict = fmt.Sprintf("step %d of %d to the cycle", step, r.orbit.Transient)
	case extras.Filled() == 0:
		m.verdict = "a marching group: period 1"
	default:
		m.verdict = fmt.Sprintf("on the cycle: period %d", r.orbit.Period)
	}
	return m
}

// filmSowing adds the frames of one sowing, and reports whether all were taken.
func (r tracedRun) filmSowing(p automaton.Pattern, step int64, add func(m moment, delay int) bool) bool {
	m := r.resting(p, step)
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
	for i := range slideFrames {
		m.slide = float64(i+1) / (slideFrames + 1)
		if !add(m, slideDelay) {
			return false
		}
	}
	return true
}
