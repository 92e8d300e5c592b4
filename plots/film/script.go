package film

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/gif"
	"io"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/verdict"
	"example.org/owari/plots/internal/look"
)

// A script is a part of a run, and how to film it.
type script struct {
	First  automaton.Moment
	Steps  int64
	Orbit  automaton.Orbit
	Quiz   bool
	Pixels int     // 0 for the usual width
	Speed  float64 // 0 for the usual speed, or whole passes where their pebbles would not fit the frames
}

// wholePassSpeed is the speed, in pebbles a second, from which on a frame is a whole pass.
const wholePassSpeed = 25

// speed returns the speed that was asked for, or else one that suits the run.
func (s script) speed() float64 {
	p := s.First.Pattern
	switch {
	case s.Speed > 0:
		return s.Speed
	case p.Board().StepIsAPass() && s.Steps > 1 && s.Steps*int64(p.Beats()+1) > MaxFrames:
		return wholePassSpeed
	}
	return usualSpeed
}

func (s script) showsWholePasses() bool {
	return s.First.Pattern.Board().StepIsAPass() && s.speed() >= wholePassSpeed
}

// followsGroups reports whether the view moves on one cup a frame, as most groups of a typed rule do.
func (s script) followsGroups() bool {
	return s.showsWholePasses() && s.First.Pattern.Board().Motion() == automaton.TypedPasses
}

func (s script) marksOf(p automaton.Pattern) staircase.Marks { return staircase.Of(p).Unless(s.Quiz) }

// showsSettling reports whether the film begins with holes or strays.
func (s script) showsSettling() bool {
	marks := s.marksOf(s.First.Pattern)
	return marks.HasStaircase() && !marks.Count(s.First.Pattern).IsSettled()
}

// write films the script.
func (s script) write(ctx context.Context, w io.Writer) (Animation, error) {
	stage, err := newStage(s)
	if err != nil {
		return Animation{}, err
	}
	c := camera{script: s, stage: stage, speed: s.speed()}
	if err := c.film(ctx); err != nil {
		return Animation{}, err
	}
	c.movie.Config = image.Config{ColorModel: gifPalette, Width: stage.bounds().Dx(), Height: stage.bounds().Dy()}
	return c.made, gif.EncodeAll(w, &c.movie)
}

// usualSteps returns enough steps to go from a step into the cycle and round it, so that a film
// that begins on its cycle loops.
func usualSteps(o automaton.Orbit, from int64) int64 {
	switch {
	case o.Fate == automaton.FateUnknown:
		return MaxFrames
	case o.Fate == automaton.FateApart:
		const toSeeThemPart = 2
		return max(o.Transient-from, 0) + toSeeThemPart
	case !o.IsOnCycle(from):
		return max(o.Transient-from, 0) + o.WholePeriods(3)
	case look.IsRound(o.Start.Board()):
		return o.Return()
	}
	return cmp.Or(lapOfRow(o, from), o.WholePeriods(3))
}

// remarkOn returns the words beside a frame: how many steps remain to the cycle, or what the pattern has become.
func (s script) remarkOn(step int64) string {
	switch told := verdict.Of(s.Orbit, verdict.View{}); {
	case s.Quiz || told.Goal == "":
		return fmt.Sprint("step ", step)
	case step < s.Orbit.Transient:
		return fmt.Sprintf("step %d of %d to %s", step, s.Orbit.Transient, told.Goal)
	default:
		return told.State
	}
}
