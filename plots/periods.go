package plots

import (
	"context"
	"fmt"
	"io"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
)

// MaxRange is the most pebble counts in one period chart.
const MaxRange = 1_000_000

// A PeriodPoint is one period of one pebble count.
type PeriodPoint struct{ Pebbles, Period int }

// A PeriodChart is every period of the pebble counts From..To on a board.
type PeriodChart struct {
	Board    automaton.Board
	From, To int
	Points   []PeriodPoint // by pebbles, and then by period
}

// FindPeriods works out the points of a chart, once for all the ways to show them.
func FindPeriods(ctx context.Context, b automaton.Board, from, to int, progress automaton.Progress) (PeriodChart, error) {
	c := PeriodChart{Board: b, From: from, To: to}
	if err := c.check(); err != nil {
		return PeriodChart{}, err
	}
	for n := from; n <= to && ctx.Err() == nil; n++ {
		periods, err := automaton.Periods(b, n)
		if err != nil {
			return PeriodChart{}, err
		}
		for _, period := range periods {
			c.Points = append(c.Points, PeriodPoint{n, period})
		}
		if progress != nil {
			progress(int64(n-from), int64(to-from+1))
		}
	}
	return c, ctx.Err()
}

func (c PeriodChart) check() error {
	if c.From < 1 || c.From > c.To || c.To-c.From >= MaxRange {
		return fmt.Errorf("a chart takes 1 to %d pebble counts from 1 up, not %d..%d", MaxRange, c.From, c.To)
	}
	for _, p := range c.Points {
		if p.Pebbles < c.From || p.Pebbles > c.To || p.Period < 1 {
			return fmt.Errorf("the point %v lies outside the chart", p)
		}
	}
	return nil
}

func (c PeriodChart) highest() int {
	highest := 1
	for _, p := range c.Points {
		highest = max(highest, p.Period)
	}
	return highest
}

// kindOf says how point i is marked.
func (c PeriodChart) kindOf(i int) periodKind {
	switch {
	case c.Points[i].Period == 1:
		return marchingGroup
	case i+1 == len(c.Points) || c.Points[i+1].Pebbles != c.Points[i].Pebbles:
		return longestPeriod
	}
	return shorterPeriod
}

// A periodKind is a kind of mark. The later ones are drawn over the earlier.
type periodKind uint8

const (
	shorterPeriod periodKind = iota
	longestPeriod
	marchingGroup
)

// Periods charts every period of each pebble count in from..to.
func Periods(ctx context.Context, w io.Writer, page Page, b automaton.Board, from, to int) error {
	c, err := FindPeriods(ctx, b, from, to, nil)
	if err != nil {
		return err
	}
	return c.Draw(w, page)
}

// Draw draws the chart.
func (c PeriodChart) Draw(w io.Writer, page Page) error {
	if err := c.check(); err != nil {
		return err
	}
	marks := [3]mark{shorterPeriod: {diamond, green}, longestPeriod: {disc, blue}, marchingGroup: {triangle, orange}}
	marching := "marching group (period 1)"
	if !c.Board.IsRing() {
		marching += ", at the triangular numbers"
	}
	return figure{
		title: "The periods of sowing on " + c.Board.Describe(),
		explanation: "Scoop the rear cup, drop one pebble in each cup ahead, and repeat. Every pattern ends in a cycle, " +
			"and its number of pebbles decides which periods that cycle can have.",
		legend: []legendEntry{
			{marks[longestPeriod], "longest period"},
			{marks[shorterPeriod], "shorter periods"},
			{marks[marchingGroup], marching},
		},
		x: spanning("pebbles", int64(c.From), int64(c.To)),
		y: upTo("period, in sowings", int64(c.highest())),
		paint: func(a area) {
			c.drawStaircase(a)
			for kind, m := range marks {
				radius := a.radius(c.To - c.From + 1)
				if periodKind(kind) == marchingGroup {
					radius = max(radius, 1.4*a.unit)
				}
				s := a.scatter(m, radius)
				for i, p := range c.Points {
					if c.kindOf(i) == periodKind(kind) {
						s.add(float64(p.Pebbles), float64(p.Period))
					}
				}
			}
		},
	}.write(w, page)
}

// drawStaircase joins the longest periods with steps, if those are wide enough to
// be seen. Each riser stands over a marching group.
func (c PeriodChart) drawStaircase(a area) {
	var corners []vg.Point
	level := 0
	for i, p := range c.Points {
		kind := c.kindOf(i)
		if kind == shorterPeriod || level == 0 && kind == marchingGroup {
			continue
		}
		if kind == longestPeriod && p.Period != level {
			level = p.Period
			corners = append(corners, a.at(float64(max(p.Pebbles-1, c.From)), float64(level)), vg.Point{})
		}
		corners[len(corners)-1] = a.at(float64(p.Pebbles), float64(level))
	}
	if len(corners) > 0 && vg.Length(len(corners))*a.unit < a.Size().X {
		a.line(paleBlue, 1, corners...)
	}
}
