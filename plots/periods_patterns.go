package plots

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// Across is what goes across a chart.
type Across uint8

// The things that may go across.
const (
	AcrossPebbles Across = iota
	AcrossK              // the number of a family's first range
)

// String returns "pebbles" or "k".
func (a Across) String() string { return []string{AcrossPebbles: "pebbles", AcrossK: "k"}[a] }

// PatternPeriods gathers the periods of any patterns for a chart. It holds no pattern.
type PatternPeriods struct {
	Name    string         // what the patterns are called together, such as "the family 2x2..14"
	Periods []MemberPeriod // one for each pattern that has a period, in the order of adding

	patterns      int64
	pebbles, k    span            // of all the patterns
	board         automaton.Board // that of the first pattern, or of one without a law
	severalBoards bool
}

// A MemberPeriod is the period of one pattern, with the name and the k of its [automaton.Member].
type MemberPeriod struct {
	PeriodPoint
	Name string
	K    int
}

type span struct{ from, to int }

func (s span) with(n int) span { return span{min(s.from, n), max(s.to, n)} }

// Add takes in the orbit of one more pattern.
func (pp *PatternPeriods) Add(m automaton.Member, o automaton.Orbit) {
	pebbles, k, board := o.Start.Pebbles(), int(m.K), o.Start.Board()
	if pp.patterns == 0 {
		pp.pebbles, pp.k, pp.board = span{pebbles, pebbles}, span{k, k}, board
	}
	pp.patterns++
	pp.pebbles, pp.k = pp.pebbles.with(pebbles), pp.k.with(k)
	pp.severalBoards = pp.severalBoards || board != pp.board
	if !board.HasLaw() {
		pp.board = board
	}
	if o.Fate == automaton.FateCycle {
		pp.Periods = append(pp.Periods, MemberPeriod{PeriodPoint{Pebbles: pebbles, Period: int(o.Period)}, m.Name, k})
	}
}

// SuitedAcross returns k if that alone tells the patterns apart, and else the pebbles.
func (pp *PatternPeriods) SuitedAcross() Across {
	if pp.pebbles.from == pp.pebbles.to && pp.k.from < pp.k.to {
		return AcrossK
	}
	return AcrossPebbles
}

// A patternSet is what a chart of patterns has to tell, beyond its points.
type patternSet struct {
	name          string
	across        Across
	severalBoards bool
	sharing       map[PeriodPoint]int // how many patterns have each point
	leftOut       int64               // the patterns without a period
}

// Chart returns the chart of the patterns that were added.
func (pp *PatternPeriods) Chart(across Across) (PeriodChart, error) {
	const greatestK = 1e15 // an axis cannot tell greater numbers from their neighbours
	shown := []span{AcrossPebbles: pp.pebbles, AcrossK: pp.k}[across]
	switch {
	case pp.patterns == 0:
		return PeriodChart{}, errors.New("there is no pattern to chart")
	case shown.to > greatestK:
		return PeriodChart{}, errors.New("an axis goes up to 1e15: type a smaller range, or chart the pebbles with --x pebbles")
	}
	set := &patternSet{name: pp.Name, across: across, severalBoards: pp.severalBoards, sharing: map[PeriodPoint]int{}}
	set.leftOut = pp.patterns - int64(len(pp.Periods))
	for _, p := range pp.Periods {
		if across == AcrossK {
			p.Pebbles = p.K
		}
		set.sharing[p.PeriodPoint]++
	}
	points := slices.SortedFunc(maps.Keys(set.sharing), func(a, b PeriodPoint) int { return cmp.Or(a.Pebbles-b.Pebbles, a.Period-b.Period) })
	return PeriodChart{Board: pp.board, From: shown.from, To: shown.to, Points: points, patterns: set}, nil
}

// subject returns what follows "The periods of".
func (c PeriodChart) subject(name string) string {
	if c.patterns.severalBoards {
		return name + ", on several boards"
	}
	return name + " on " + c.Board.Describe()
}

// A patternKind is the points that share a mark: those of one pattern, or of several.
type patternKind struct {
	label  string
	mark   look.Mark
	glyph  byte
	points []PeriodPoint
}

// patternKinds returns the kinds that have points.
func (c PeriodChart) patternKinds() []patternKind {
	lone := patternKind{label: "one pattern", mark: look.Disc.In(look.Blue), glyph: 'o'}
	shared := patternKind{label: "several patterns", mark: look.Triangle.In(look.Orange), glyph: '^'}
	for _, p := range c.Points {
		if c.patterns.sharing[p] == 1 {
			lone.points = append(lone.points, p)
		} else {
			shared.points = append(shared.points, p)
		}
	}
	return slices.DeleteFunc([]patternKind{lone, shared}, func(k patternKind) bool { return k.points == nil })
}

const noPatternToMark = "There is nothing to mark: no pattern has a period that is known."

// mostLabelled is how many points may have their periods written beside them.
const mostLabelled = 30

// withPatterns turns the figure of a chart into one of patterns.
func (c PeriodChart) withPatterns(f figure.Figure, page figure.Page) figure.Figure {
	f.Title = "The periods of " + c.subject(c.patterns.name)
	if page.Format.CheckLetters(f.Title) != nil { // the name of a file may be in any script
		f.Title = "The periods of " + c.subject("some patterns")
	}
	if c.patterns.severalBoards {
		f.Explanation = ""
	}
	f.Explanation += " Each mark is the period that a pattern ends in."
	if c.across() == AcrossK {
		f.Explanation += " k is its number in the family's first range."
	}
	f.Legend = nil
	for _, kind := range c.patternKinds() {
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: kind.mark, Label: kind.label})
	}
	switch {
	case len(c.Points) == 0:
		f.Legend = []figure.LegendEntry{{Label: noPatternToMark}}
	case c.patterns.leftOut > 0:
		f.Legend = append(f.Legend, figure.LegendEntry{Label: words.Grouped(c.patterns.leftOut) + " without a known period left out"})
	}
	f.Paint = func(a figure.Area) { c.paintPatterns(a, !page.NoLegend) }
	return f
}

func (c PeriodChart) paintPatterns(a figure.Area, mayLabel bool) {
	const fewPoints = 200
	least := 1.9 * a.Unit // at which the shapes still show
	if len(c.Points) > fewPoints {
		least = a.Unit
	}
	radius := max(a.Radius(min(c.To-c.From+1, 2*len(c.Points)+1)), least)
	for _, kind := range c.patternKinds() {
		marks := a.Scatter(kind.mark, radius)
		for _, p := range kind.points {
			marks.Add(float64(p.Pebbles), float64(p.Period))
		}
	}
	if mayLabel && len(c.Points) <= mostLabelled {
		c.labelPeriods(a, radius)
	}
}

// labelPeriods writes each period beside its mark, where there is room, for an axis cannot show that 243 is a power of 3.
func (c PeriodChart) labelPeriods(a figure.Area, radius vg.Length) {
	placeOf := func(p PeriodPoint) vg.Point { return a.At(float64(p.Pebbles), float64(p.Period)) }
	var taken []vg.Rectangle
	for _, p := range c.Points {
		taken = append(taken, around(placeOf(p), vg.Point{X: radius, Y: radius}))
	}
	style := look.Centred(look.TypeStyle(8*a.Unit, look.Ink))
	for _, p := range c.Points {
		taken = labelBeside(a, style, words.Grouped(int64(p.Period)), placeOf(p), 1.7*radius, taken)
	}
}

// markPatterns is markPeriods for a chart of patterns.
func (c PeriodChart) markPatterns(g textGrid, cells [][]byte) (legend string) {
	var entries []string
	for _, kind := range c.patternKinds() {
		for _, p := range kind.points {
			cells[g.rowOf(p.Period)][g.columnOf(p.Pebbles)] = kind.glyph
		}
		entries = append(entries, string(kind.glyph)+" "+kind.label)
	}
	if entries == nil {
		return noPatternToMark
	}
	return textLegend(entries)
}
