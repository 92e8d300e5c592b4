package plots

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// Tracks draws a run on the plain line in the frame that turns with the necklace, which [spacetime.Tracks]
// defines. If run.From is negative, it begins where the tracks can be told apart. If run.Steps is, it ends a
// little after the cycle begins.
func Tracks(ctx context.Context, w io.Writer, page figure.Page, run Run) error {
	marks := staircase.Of(run.Start)
	switch {
	case !marks.HasStaircase():
		return fmt.Errorf("there are no tracks on %s: holes and strays belong to plain sowing on the line", run.Start.Board().Describe())
	case run.Quiz:
		return errors.New("a quiz has no tracks: they are made of the marks that give the answer away")
	}
	if page.Format != figure.PNG {
		const dpiBesideSharpType = 400
		page.DPI = cmp.Or(page.DPI, dpiBesideSharpType)
	}
	page = page.WithHeight(135)
	if err := cmp.Or(page.Check(), page.CheckWords()); err != nil {
		return err
	}
	r, err := traceTracks(ctx, run, marks)
	if err != nil {
		return err
	}
	t := trackPicture{TracedRun: r, marks: marks, first: r.Sower.Front(spacetime.Tracks{Marks: marks}.CupsNeeded())}
	f := t.frame(page)
	var paintErr error
	f.Paint = func(a figure.Area) { paintErr = t.paint(ctx, a) }
	if err := f.Write(w, page); err != nil {
		return err
	}
	return paintErr
}

// traceTracks settles the steps that run leaves open.
func traceTracks(ctx context.Context, run Run, marks staircase.Marks) (TracedRun, error) {
	if run.From < 0 {
		var err error
		if run.From, err = endOfSwarm(ctx, run.Start, marks); err != nil {
			return TracedRun{}, err
		}
	}
	r, err := run.Trace(ctx, func(r TracedRun) int64 {
		if r.restOfTransient() == 0 {
			return int64(marks.Slots())
		}
		return r.restOfTransient() + max(r.restOfTransient()/10, 2)
	})
	r.Steps = max(r.Steps, 1) // a track needs time to run in
	return r, err
}

// endOfSwarm returns a round step from which the tracks can be told apart: the first at which they are no more
// than the slots. A heap gets there only in its last turn of the necklace, so a few turns are always left
// to show. If the swarm is small or short, the step is 0.
func endOfSwarm(ctx context.Context, start automaton.Pattern, marks staircase.Marks) (int64, error) {
	const alwaysApart, leastTurns, shortShare, roundShare = 40, 4, 10, 50
	orbit, err := start.Orbit(ctx, nil)
	if err != nil {
		return 0, err
	}
	turn := int64(marks.Slots())
	reader := spacetime.NewReader(automaton.NewSower(start))
	var step int64
	for ; step+leastTurns*turn < orbit.Transient; step += turn {
		m, err := reader.Read(ctx, step, marks.Slots())
		if err != nil {
			return 0, err
		}
		if count := marks.Count(m.Pattern); count.Holes+count.Strays <= max(marks.Slots(), alwaysApart) {
			break
		}
	}
	if step <= orbit.Transient/shortShare {
		return 0, nil
	}
	round := figure.RoundStep(float64(orbit.Transient-step) / roundShare)
	return (step + round - 1) / round * round, nil
}

// A trackPicture is the tracks of a run whose steps are settled.
type trackPicture struct {
	TracedRun
	marks staircase.Marks
	first automaton.Moment
}

func (t trackPicture) last() int64 { return t.From + t.Steps }

func (t trackPicture) showsCycleBegin() bool {
	return t.From < t.Orbit.Transient && t.Orbit.Transient <= t.last()
}

// frame returns the figure without its data. Slots are counted from 1, as on the worksheets.
func (t trackPicture) frame(page figure.Page) figure.Figure {
	f := figure.Figure{
		Title: "Tracks of " + t.name(),
		Explanation: "Time runs down, in the frame that turns with the necklace, so the two sides are joined. " +
			"A hole runs left until an extra falls into it, and a stray runs right until it falls into an empty slot. " +
			fmt.Sprintf("Transient %s, period %s.", words.Grouped(t.Orbit.Transient), words.Grouped(t.Orbit.Period)),
		X:      figure.Axis{Label: "slot of the necklace", Low: 0.5, High: float64(t.marks.Slots()) + 0.5},
		Y:      figure.Downwards("step", t.From, t.last()),
		NoGrid: true,
	}
	const mostAddedAtSight = 8 // cups
	if t.Start.Len() > mostAddedAtSight {
		f.Title += " (" + words.GroupedCount(t.Start.Pebbles(), "pebble") + ")"
	}
	const headroom = 0.02 // for the marks at which the tracks begin
	f.Y.Low, f.Y.High = float64(t.From)-headroom*float64(t.Steps), float64(t.last())
	f.Legend = []figure.LegendEntry{
		{Mark: look.Shape{{X: 0.7, Y: 1.4}, {X: 1.4, Y: 1.4}, {X: -0.7, Y: -1.4}, {X: -1.4, Y: -1.4}}.In(look.Orange)},
		keyOf(staircase.Hole, "hole", page),
		{Mark: look.Square.In(look.PaleBlue)},
		keyOf(staircase.Extra, "extra", page),
		{Mark: look.Shape{{X: -0.7, Y: 1.4}, {X: -1.4, Y: 1.4}, {X: 0.7, Y: -1.4}, {X: 1.4, Y: -1.4}}.In(look.Purple)},
		keyOf(staircase.Stray, "stray", page),
	}
	if t.showsCycleBegin() {
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: look.Dash.In(look.Ink), Label: t.verdict().Event})
	}
	return f
}

func (t trackPicture) paint(ctx context.Context, a figure.Area) error {
	a.Max.Y = a.Y(float64(t.From))
	img, err := t.expose(ctx, a.Dots(), a.Palette)
	if err != nil {
		return err
	}
	a.DrawImage(a.Rectangle, img)
	a.Line(look.Silver, 0.5, vg.Point{X: a.Min.X, Y: a.Max.Y}, a.Max, vg.Point{X: a.Max.X, Y: a.Min.Y})
	if t.showsCycleBegin() {
		ruleOff(a, look.Ink, 0.8, float64(t.Orbit.Transient))
	}
	return t.markEnds(ctx, a)
}

// ruleOff draws a line across the area, at a step.
func ruleOff(a figure.Area, colour color.RGBA, width vg.Length, step float64) {
	a.Line(colour, width, vg.Point{X: a.Min.X, Y: a.Y(step)}, vg.Point{X: a.Max.X, Y: a.Y(step)})
}

// expose gives each row of pixels an equal share of the steps. In a short run that is a part of one step.
func (t trackPicture) expose(ctx context.Context, size image.Rectangle, palette look.Palette) (*image.RGBA, error) {
	img := image.NewRGBA(size)
	tracks := spacetime.Tracks{Marks: t.marks, Columns: size.Dx()}
	reader := spacetime.NewReader(t.Sower)
	const leastToTellApart = 3 // pixels to a slot
	isShaded := size.Dx() < leastToTellApart*t.marks.Slots()
	length := float64(t.Steps) / float64(size.Dy())
	for y := range size.Dy() {
		steps, delay := math.Modf(float64(y) * length)
		m, err := reader.Read(ctx, t.From+int64(steps), tracks.CupsNeeded())
		if err != nil {
			return nil, err
		}
		for x, ink := range tracks.Row(m, spacetime.Exposure{Delay: delay, Length: length}) {
			img.SetRGBA(x, y, colourOf(ink, isShaded, palette))
		}
	}
	return img, nil
}

// colourOf lays the tracks over the stripes. A single track has the full colour, or if all are shaded about
// half of it. Each further track darkens the pixel, so that a swarm shows how dense it is.
func colourOf(ink spacetime.Ink, isShaded bool, palette look.Palette) color.RGBA {
	ground := palette.Blend(look.White, look.PaleBlue, min(float64(ink.Extra), 1))
	tracks := float64(ink.Hole + ink.Stray)
	if tracks == 0 {
		return ground
	}
	cover := min(tracks, 1)
	if isShaded {
		const halfCover = 1.1 // tracks
		cover = tracks / (tracks + halfCover)
	}
	const darkest, halfDark = 0.7, 25.0 // a share of black; tracks
	colour := palette.Blend(look.Orange, look.Purple, float64(ink.Stray)/tracks)
	beyondOne := max(tracks-1, 0)
	return look.Blend(ground, look.Blend(colour, look.Ink, darkest*beyondOne/(beyondOne+halfDark)), cover)
}
