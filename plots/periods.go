package plots

import (
	"context"
	"fmt"
	"io"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// MaxRange is the most pebble counts in one period chart.
const MaxRange = 1_000_000

// A PeriodPoint is one period of one pebble count. In a chart [AcrossK], k stands in the place of that count.
type PeriodPoint struct {
	Pebbles, Period int
	Shift           int64 // under a typed rule, the cups that the group moves on in its period
}

// A Scale is how periods are spaced along their axis.
type Scale uint8

// The scales.
const (
	ScaleToSuit Scale = iota // logarithmic where there is no law, and a linear one would press most periods flat
	LinearScale
	LogScale
)

// A PeriodChart is every period of the pebble counts From..To on a board, or those of some [PatternPeriods].
type PeriodChart struct {
	Board    automaton.Board
	From, To int
	Points   []PeriodPoint // by pebbles, and then by period
	Scale    Scale

	patterns *patternSet // nil unless the points are those of patterns

	// These are for a typed rule.
	withoutGroup []int // the counts that have none
	unknown      int64 // the starts that were not seen to settle
}

// FindPeriods works out the points of a chart, once for all the ways to show them: by
// the law, or where there is none by [automaton.SearchPeriods]. For a typed rule see [PeriodsOfGroups].
func FindPeriods(ctx context.Context, b automaton.Board, from, to int, progress automaton.Progress) (PeriodChart, error) {
	c := PeriodChart{Board: b, From: from, To: to}
	if err := c.check(); err != nil {
		return PeriodChart{}, err
	}
	find := c.search
	if b.HasLaw() {
		find = c.applyLaw
	}
	if err := find(ctx, progress); err != nil {
		return PeriodChart{}, err
	}
	return c, nil
}

func (c *PeriodChart) applyLaw(ctx context.Context, progress automaton.Progress) error {
	for n := c.From; n <= c.To && ctx.Err() == nil; n++ {
		periods, err := automaton.Periods(c.Board, n)
		if err != nil {
			return err
		}
		for _, period := range periods {
			c.Points = append(c.Points, PeriodPoint{Pebbles: n, Period: period})
		}
		if progress != nil {
			progress(int64(n-c.From), int64(c.To-c.From+1))
		}
	}
	return ctx.Err()
}

func (c *PeriodChart) search(ctx context.Context, progress automaton.Progress) error {
	spectra, err := automaton.SearchPeriods(ctx, c.Board, c.From, c.To, progress)
	if err != nil {
		return err
	}
	for spectrum, err := range spectra {
		if err != nil {
			return err
		}
		for _, f := range spectrum.Families {
			c.Points = append(c.Points, PeriodPoint{Pebbles: f.Pebbles, Period: f.Period})
		}
	}
	return nil
}

func (c PeriodChart) isLogarithmic() bool {
	if c.Scale == ScaleToSuit {
		return !c.Board.HasLaw() && c.highest() > 100
	}
	return c.Scale == LogScale
}

func (c PeriodChart) across() Across {
	if c.patterns == nil {
		return AcrossPebbles
	}
	return c.patterns.across
}

// stepName returns what the periods are counted in.
func (c PeriodChart) stepName() string {
	if c.patterns != nil && c.patterns.severalBoards {
		return "step"
	}
	return c.Board.StepName()
}

func checkCounts(from, to int) error {
	if from < 1 || from > to || to-from >= MaxRange {
		return fmt.Errorf("a chart takes 1 to %d pebble counts from 1 up, not %d..%d", MaxRange, from, to)
	}
	return nil
}

func (c PeriodChart) check() error {
	if err := checkCounts(c.From, c.To); err != nil && c.patterns == nil { // patterns may have any pebbles
		return err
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
	case c.Points[i].Period == 1 && c.Board.HasLaw():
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

// Draw draws the chart.
func (c PeriodChart) Draw(w io.Writer, page figure.Page) error {
	if err := c.check(); err != nil {
		return err
	}
	return c.figure(page).Write(w, page)
}

const (
	nothingToMark = "There is no cycle to mark: every move comes to rest."
	foundBySearch = " No law is known for them: they are found by an exact search."
)

var periodMarks = []look.Mark{shorterPeriod: look.Diamond.In(look.Green), longestPeriod: look.Disc.In(look.Blue), marchingGroup: look.Triangle.In(look.Orange)}

func (c PeriodChart) figure(page figure.Page) figure.Figure {
	f := figure.Figure{
		Title:       "The periods of sowing on " + c.Board.Describe(),
		Explanation: c.Board.Explain(),
		Legend:      []figure.LegendEntry{{Mark: periodMarks[longestPeriod], Label: "longest period"}, {Mark: periodMarks[shorterPeriod], Label: "shorter periods"}},
		X:           figure.Spanning(c.across().String(), int64(c.From), int64(c.To)),
		Y:           figure.UpTo("period, in "+words.Plural(c.stepName()), int64(c.highest())),
		Paint:       func(a figure.Area) { c.paint(a, c.isLogarithmic()) },
	}
	if c.isLogarithmic() {
		f.Y = figure.Logarithmic("period", int64(c.highest()))
	}
	switch {
	case c.patterns != nil:
		return c.withPatterns(f, page)
	case c.Board.Motion() == automaton.TypedPasses:
		return c.withGroups(f, page)
	case c.Board.HasLaw():
		f.Explanation += " Every pattern ends in a cycle, and its number of pebbles decides which periods that cycle can have."
		marching := "marching group (period 1)"
		if !c.Board.IsRing() {
			marching += ", at the triangular numbers"
		}
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: periodMarks[marchingGroup], Label: marching})
	case len(c.Points) == 0:
		f.Legend = []figure.LegendEntry{{Label: nothingToMark}}
	case c.Board.Motion() == automaton.RelaySowing:
		f.Explanation += " Each mark is the period of a move that never ends." + foundBySearch
	default:
		f.Explanation += " Each mark is the period of a linked pattern: one that does not fall into separate groups." + foundBySearch
	}
	return f
}

// markRadius returns the size of one kind of mark. Where the counts are too close for marks side by side, they
// keep a size at which their shapes show, as far as the rows allow: the longest periods then run together as a bar.
func (c PeriodChart) markRadius(a figure.Area, kind periodKind, logarithmic bool) vg.Length {
	sideBySide := a.Radius(c.To - c.From + 1)
	row := a.Y(2) - a.Y(1) // on a logarithmic scale, the widest
	switch {
	case kind == marchingGroup:
		return max(sideBySide, min(2.2*a.Unit, row/4), 1.4*a.Unit)
	case kind == longestPeriod:
		return max(sideBySide, min(1.9*a.Unit, row/3))
	case logarithmic && !c.Board.HasLaw(): // the shorter periods come by the hundred
		return max(sideBySide*0.45, 0.55*a.Unit)
	}
	return max(sideBySide, min(1.5*a.Unit, row/4))
}

func (c PeriodChart) paint(a figure.Area, logarithmic bool) {
	for kind, m := range periodMarks {
		marks := a.Scatter(m, c.markRadius(a, periodKind(kind), logarithmic))
		for i, p := range c.Points {
			if c.kindOf(i) == periodKind(kind) {
				marks.Add(float64(p.Pebbles), float64(p.Period))
			}
		}
	}
}
