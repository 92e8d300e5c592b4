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

// A periodPoint is one period of one pebble count.
type periodPoint struct {
	pebbles, period int
	kind            periodKind
}

type periodKind uint8

const (
	shorterPeriod periodKind = iota
	longestPeriod
	marchingGroup
)

func periodPoints(ctx context.Context, b automaton.Board, from, to int) (points []periodPoint, highest int, err error) {
	if from < 1 || from > to || to-from >= MaxRange {
		return nil, 0, fmt.Errorf("a chart takes 1 to %d pebble counts from 1 up, not %d..%d", MaxRange, from, to)
	}
	for n := from; n <= to && ctx.Err() == nil; n++ {
		periods, err := automaton.Periods(b, n)
		if err != nil {
			return nil, 0, err
		}
		for i, period := range periods {
			p := periodPoint{n, period, shorterPeriod}
			if period == 1 {
				p.kind = marchingGroup
			} else if i == len(periods)-1 {
				p.kind = longestPeriod
			}
			points, highest = append(points, p), max(highest, period)
		}
	}
	return points, highest, ctx.Err()
}

// Periods charts every period of each pebble count in from..to.
func Periods(ctx context.Context, w io.Writer, page Page, b automaton.Board, from, to int) error {
	points, highest, err := periodPoints(ctx, b, from, to)
	if err != nil {
		return err
	}
	marks := [3]mark{shorterPeriod: {diamond, green}, longestPeriod: {disc, blue}, marchingGroup: {triangle, orange}}
	marching := "marching group (period 1)"
	if !b.IsRing() {
		marching += ", at the triangular numbers"
	}
	return figure{
		title: "The periods of sowing on " + b.Describe(),
		explanation: "Scoop the rear cup, drop one pebble in each cup ahead, and repeat. Every pattern ends in a cycle, " +
			"and its number of pebbles decides which periods that cycle can have.",
		legend: []legendEntry{
			{marks[longestPeriod], "longest period"},
			{marks[shorterPeriod], "shorter periods"},
			{marks[marchingGroup], marching},
		},
		x: spanning("pebbles", int64(from), int64(to)),
		y: upTo("period, in sowings", int64(highest)),
		paint: func(a area) {
			drawStaircase(a, points)
			for kind, m := range marks {
				radius := a.radius(to - from + 1)
				if periodKind(kind) == marchingGroup {
					radius = max(radius, 1.4*a.unit)
				}
				s := a.scatter(m, radius)
				for _, p := range points {
					if p.kind == periodKind(kind) {
						s.add(float64(p.pebbles), float64(p.period))
					}
				}
			}
		},
	}.write(w, page)
}

// drawStaircase joins the longest periods with steps, if those are wide enough to
// be seen. Each riser stands over a marching group.
func drawStaircase(a area, points []periodPoint) {
	var corners []vg.Point
	level := 0
	for _, p := range points {
		if p.kind == shorterPeriod || level == 0 && p.kind == marchingGroup {
			continue
		}
		if p.kind == longestPeriod && p.period != level {
			level = p.period
			corners = append(corners, a.at(float64(max(p.pebbles-1, points[0].pebbles)), float64(level)), vg.Point{})
		}
		corners[len(corners)-1] = a.at(float64(p.pebbles), float64(level))
	}
	if len(corners) > 0 && vg.Length(len(corners))*a.unit < a.Size().X {
		a.line(paleBlue, 1, corners...)
	}
}
