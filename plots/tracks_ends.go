package plots

import (
	"context"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// trackEnds draws the shapes of the cups on to the tracks.
type trackEnds struct {
	area   figure.Area
	tracks spacetime.Tracks
	radius vg.Length
}

// A fall is the end of a track: a hole is filled, or a stray lands in a slot.
type fall struct {
	runner     staircase.Mark
	step       int64
	cup, layer int
}

// markEnds puts a ring where each hole is filled, a triangle where each stray lands, and a diamond on each
// stripe that is left. It also marks the things of the first step. Marks that would crowd one another are left out.
func (t trackPicture) markEnds(ctx context.Context, a figure.Area) error {
	const smallest, largest, mostAtStart = 1.2, 4.5, 20
	slots := t.marks.Slots()
	e := trackEnds{a, spacetime.Tracks{Marks: t.marks}, min(0.36*a.Size().X/vg.Length(slots), largest*a.Unit)}
	if e.radius < smallest*a.Unit {
		return nil
	}
	count := t.marks.Count(t.first.Pattern)
	if count.Holes+count.Strays <= mostAtStart && !count.IsSettled() {
		e.markStart(t.first)
	}
	falls, err := t.fewFalls(ctx)
	if err != nil {
		return err
	}
	for _, f := range falls {
		e.draw(f.runner, e.at(f.step, f.cup, f.layer))
	}
	if t.last() <= t.Orbit.Transient {
		return nil
	}
	settled := max(t.Orbit.Transient, t.From)
	m, err := spacetime.NewReader(automaton.NewSower(t.Start)).Read(ctx, settled, slots)
	e.markNecklace(m, (a.Y(float64(settled))+a.Min.Y)/2)
	return err
}

// fewFalls returns the falls of the picture, or none if they are too many to be marked. It looks at
// every step, so it also gives none for a very long run.
func (t trackPicture) fewFalls(ctx context.Context) (falls []fall, err error) {
	const mostFalls, mostSteps = 120, 100_000
	end := min(t.last(), t.Orbit.Transient)
	if end-t.From > mostSteps {
		return nil, nil
	}
	reader := spacetime.NewReader(automaton.NewSower(t.Start))
	for step := t.From; step < end; step++ {
		m, err := reader.Read(ctx, step, t.marks.Slots()+1)
		if err != nil {
			return nil, err
		}
		if falls = append(falls, fallsOf(m, t.marks)...); len(falls) > mostFalls {
			return nil, nil
		}
	}
	return falls, nil
}

// fallsOf returns the tracks that end with the sowing of m. When an extra falls, a stray on top of it takes its slot.
func fallsOf(m automaton.Moment, marks staircase.Marks) (falls []fall) {
	for cup := range marks.Slots() {
		filled := marks.Fallen(m.Pattern, cup)
		if filled == staircase.Hole {
			falls = append(falls, fall{staircase.Hole, m.Step + 1, cup, marks.Slots() - 1})
		}
		if filled != staircase.Empty && marks.Pile(cup+1, m.Pattern.Cup(cup+1)).Strays > 0 {
			falls = append(falls, fall{staircase.Stray, m.Step + 1, cup, marks.Slots() + 1})
		}
	}
	return falls
}

func (e trackEnds) at(step int64, cup, layer int) vg.Point {
	return e.area.At(0.5+e.tracks.Place(step, cup, layer)*float64(e.tracks.Marks.Slots()), float64(step))
}

func (e trackEnds) draw(m staircase.Mark, at vg.Point) {
	look.MarkOf(m, e.radius).Draw(e.area.Canvas, at, e.radius)
}

// markStart marks the holes and strays of a moment. It marks the extras only if there are no strays, which would cover them.
func (e trackEnds) markStart(m automaton.Moment) {
	hasStrays := e.tracks.Marks.Count(m.Pattern).Strays > 0
	for cup := range e.tracks.CupsNeeded() {
		pile := e.tracks.Marks.Pile(cup, m.Pattern.Cup(cup))
		for height := pile.Plain; height < pile.Height(); height++ {
			if mark := pile.At(height); mark != staircase.Extra || !hasStrays {
				e.draw(mark, e.at(m.Step, cup, cup+height+1))
			}
		}
	}
}

// markNecklace draws the extras of a moment side by side, at a height of the page.
func (e trackEnds) markNecklace(m automaton.Moment, y vg.Length) {
	slots := e.tracks.Marks.Slots()
	for cup := range slots {
		if e.tracks.Marks.Pile(cup, m.Pattern.Cup(cup)).HasExtra {
			e.draw(staircase.Extra, vg.Point{X: e.at(m.Step, cup, slots).X, Y: y})
		}
	}
}
