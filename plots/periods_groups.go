package plots

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// PeriodsOfGroups returns the chart of the censuses of a typed rule, which must be in order and of one survey.
func PeriodsOfGroups(censuses []automaton.Census) PeriodChart {
	c := PeriodChart{Board: censuses[0].Board, From: censuses[0].Pebbles, To: censuses[len(censuses)-1].Pebbles}
	for _, census := range censuses {
		for _, basin := range census.Basins {
			c.Points = append(c.Points, PeriodPoint{census.Pebbles, int(basin.Period), basin.Shift})
		}
		if len(census.Basins) == 0 && census.Unknown == 0 {
			c.withoutGroup = append(c.withoutGroup, census.Pebbles)
		}
		c.unknown += census.Unknown
	}
	slices.SortFunc(c.Points, func(a, b PeriodPoint) int {
		return cmp.Or(a.Pebbles-b.Pebbles, a.Period-b.Period, cmp.Compare(a.Shift, b.Shift))
	})
	c.Points = slices.Compact(c.Points)
	return c
}

func (p PeriodPoint) speed() automaton.Speed {
	return automaton.FinalGroup{Period: int64(p.Period), Shift: p.Shift}.Speed()
}

// A speedClass is the speeds that share a mark. None is between 0 and 1, for a rear cup that is not scooped never changes.
type speedClass struct {
	label string
	mark  look.Mark
	glyph byte
}

var speedClasses = []speedClass{
	{"lies still", look.Square.In(look.Grey), '='},
	{"1 cup a pass", look.Disc.In(look.Blue), 'o'},
	{"between 1 and 2", look.Diamond.In(look.Green), '+'},
	{"2 or more", look.Triangle.In(look.Orange), '^'},
}

// speedClass returns an index into speedClasses.
func (p PeriodPoint) speedClass() int {
	switch period := int64(p.Period); {
	case p.Shift == 0:
		return 0
	case p.Shift == period:
		return 1
	case p.Shift < 2*period:
		return 2
	}
	return 3
}

// isFast reports whether the mark of p stands for more than one speed, and so needs a label.
func (p PeriodPoint) isFast() bool { return p.Shift > int64(p.Period) }

// speedClassesShown returns those that some point has.
func (c PeriodChart) speedClassesShown() (shown []speedClass) {
	for i, class := range speedClasses {
		if slices.ContainsFunc(c.Points, func(p PeriodPoint) bool { return p.speedClass() == i }) {
			shown = append(shown, class)
		}
	}
	return shown
}

// doubt says that the chart is not exact. It is empty if it is.
func (c PeriodChart) doubt() string {
	if c.unknown == 0 {
		return ""
	}
	return fmt.Sprintf("The fate of %s is unknown, so groups may be missing.", words.GroupedCount(c.unknown, "start"))
}

var noGroupMark = look.Shape{
	{X: 0, Y: 0.25}, {X: 0.75, Y: 1}, {X: 1, Y: 0.75}, {X: 0.25, Y: 0}, {X: 1, Y: -0.75}, {X: 0.75, Y: -1},
	{X: 0, Y: -0.25}, {X: -0.75, Y: -1}, {X: -1, Y: -0.75}, {X: -0.25, Y: 0}, {X: -1, Y: 0.75}, {X: -0.75, Y: 1},
}.In(look.Grey)

// withGroups turns the figure of a chart into one that tells the speeds apart.
func (c PeriodChart) withGroups(f figure.Figure, page figure.Page) figure.Figure {
	f.Title = "The groups on " + c.Board.Describe()
	f.Explanation += " Each mark is a group that some gapless start ends in whole."
	hasLabels := !page.NoLegend && slices.ContainsFunc(c.Points, PeriodPoint.isFast)
	if hasLabels {
		f.Explanation += " A fast one is labelled with its cups a pass, where there is room."
		f.X.High += 0.3 // room for the last of those
	}
	if c.unknown > 0 {
		f.Explanation += " " + c.doubt()
	}
	f.Legend = nil
	for _, class := range c.speedClassesShown() {
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: class.mark, Label: class.label})
	}
	if len(c.withoutGroup) > 0 {
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: noGroupMark, Label: "all starts split"})
	}
	f.Paint = func(a figure.Area) { c.paintGroups(a, hasLabels) }
	return f
}

// paintGroups labels a fast group wherever that covers no mark and no other label.
func (c PeriodChart) paintGroups(a figure.Area, hasLabels bool) {
	const fewPoints = 120
	radius := a.Radius(c.To - c.From + 1)
	if len(c.Points) > fewPoints {
		radius = min(radius, 1.8*a.Unit)
	}
	for _, pebbles := range c.withoutGroup {
		noGroupMark.Draw(a.Canvas, vg.Point{X: a.X(float64(pebbles)), Y: a.Min.Y + 1.4*radius}, 0.8*radius)
	}
	places := c.placesOfMarks(a, radius)
	var taken []vg.Rectangle
	for class := range speedClasses { // the fast ones are few, so they go on top
		for i, p := range c.Points {
			if p.speedClass() == class {
				speedClasses[class].mark.Draw(a.Canvas, places[i], radius)
				taken = append(taken, around(places[i], vg.Point{X: radius, Y: 0.8 * radius}))
			}
		}
	}
	style := look.Centred(look.TypeStyle(8*a.Unit, look.Ink))
	for i, p := range slices.Backward(c.Points) {
		if hasLabels && p.isFast() {
			taken = labelBeside(a, style, p.speed().String(), places[i], 1.5*radius, taken)
		}
	}
}

// placesOfMarks sets the speeds of one count and period side by side, as far as the count has room.
func (c PeriodChart) placesOfMarks(a figure.Area, radius vg.Length) (places []vg.Point) {
	for points := c.Points; len(points) > 0; {
		first, equals := points[0], 1
		for equals < len(points) && points[equals].Pebbles == first.Pebbles && points[equals].Period == first.Period {
			equals++
		}
		pitch := min(2.2*radius, 0.8*(a.X(2)-a.X(1))/vg.Length(equals))
		for i := range equals {
			aside := pitch * vg.Length(2*i+1-equals) / 2
			places = append(places, a.At(float64(first.Pebbles), float64(first.Period)).Add(vg.Point{X: aside}))
		}
		points = points[equals:]
	}
	return places
}

func around(centre, reach vg.Point) vg.Rectangle {
	return vg.Rectangle{Min: centre.Sub(reach), Max: centre.Add(reach)}
}

// labelBeside writes a label to the right of a place, or else to its left, if there is room. It adds the label to what is taken.
func labelBeside(a figure.Area, style text.Style, label string, place vg.Point, distance vg.Length, taken []vg.Rectangle) []vg.Rectangle {
	reach := vg.Point{X: style.Width(label) / 2, Y: 0.45 * style.Font.Size}
	for _, side := range []vg.Length{1, -1} {
		centre := place.Add(vg.Point{X: side * (distance + reach.X)})
		room := around(centre, reach)
		overlaps := func(r vg.Rectangle) bool {
			return r.Min.X < room.Max.X && room.Min.X < r.Max.X && r.Min.Y < room.Max.Y && room.Min.Y < r.Max.Y
		}
		if room.Min.X >= a.Min.X && room.Max.X <= a.Max.X && !slices.ContainsFunc(taken, overlaps) {
			a.FillText(style, centre, label)
			return append(taken, room)
		}
	}
	return taken
}
