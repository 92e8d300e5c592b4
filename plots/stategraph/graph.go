package stategraph

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

// A Picture says what [States.Draw] drew.
type Picture struct {
	Starts     int
	Unlabelled int // the starts whose labels had no room
}

// Draw draws the basins of attraction: each cycle in the middle, and the starts that lead
// to it fanning out. Those that come to rest stand in a strip below. There may be up
// to 2^14 starts.
func (s States) Draw(ctx context.Context, w io.Writer, page figure.Page) (Picture, error) {
	set, err := s.visit(ctx, maxGraphStarts, nil)
	if err != nil {
		return Picture{}, err
	}
	cycles, resting := basinsOf(set)
	if len(cycles) == 1 || len(cycles) > 2 {
		page = page.WithHeight(150)
	}
	if err := cmp.Or(page.Check(), page.CheckWords()); err != nil {
		return Picture{}, err
	}
	f := figure.Figure{Title: s.title()}
	if len(cycles) > 0 {
		f.Explanation = s.explainEdges()
	}
	if len(resting.nodes) > 0 {
		f.Explanation += "The starts that come to rest stand side by side, and each sowing leads a step down."
	}

	// The legend depends on which basins have room for labels. So they are laid out first, under the longest legend.
	all := slices.Clone(resting.nodes)
	for _, b := range cycles {
		all = append(all, b.nodes...)
	}
	f.Legend = graphLegend(all, all, page)
	drawings := layOutBasins(f.Measure(page), cycles, resting)
	var labelled, unlabelled []*node
	for _, d := range drawings {
		if d.labelSize > 0 {
			labelled = append(labelled, d.basin.nodes...)
		} else {
			unlabelled = append(unlabelled, d.basin.nodes...)
		}
	}
	f.Legend = graphLegend(labelled, unlabelled, page)
	f.Paint = func(a figure.Area) {
		for _, d := range drawings {
			d.drawOn(a.Canvas.Canvas)
		}
	}
	return Picture{Starts: len(all), Unlabelled: len(unlabelled)}, f.Write(w, page)
}

// layOutBasins gives each cycle a cell of a grid, and the starts that rest a strip under it.
// All the labels get one size of type.
func layOutBasins(a figure.Area, cycles []basin, resting basin) (drawings []drawing) {
	if len(resting.nodes) > 0 {
		strip := a
		if len(cycles) > 0 {
			strip.Max.Y = a.Min.Y + a.Size().Y*0.3
			a.Min.Y = strip.Max.Y + 6*a.Unit
		}
		drawings = append(drawings, resting.layOutResting(strip))
	}
	for i, cell := range a.Grid(len(cycles)) {
		drawings = append(drawings, cycles[i].layOutCycle(cell))
	}
	smallest := vg.Length(math.Inf(+1))
	for _, d := range drawings {
		if d.labelSize > 0 {
			smallest = min(smallest, d.labelSize)
		}
	}
	for i := range drawings {
		drawings[i].labelSize = min(drawings[i].labelSize, smallest)
	}
	return drawings
}

func (s States) explainEdges() string {
	if s.Piles {
		return "Each line is one move towards a cycle: one card from every pile makes a new pile. "
	}
	return "Each line is one sowing, and leads towards the cycle in which the starts end. "
}

func (s States) title() string {
	switch cards := words.GroupedCount(s.Pebbles, "card"); {
	case s.Piles && s.Basin.Pebbles() > 0:
		return "One basin of Bulgarian solitaire with " + cards
	case s.Piles:
		return "Bulgarian solitaire with " + cards
	}
	starts := "start"
	if s.Sorted {
		starts = "sorted start"
	}
	if s.Basin.Pebbles() > 0 {
		return fmt.Sprintf("One basin of the %ss of %s on %s", starts, words.GroupedCount(s.Pebbles, "pebble"), s.Board.Describe())
	}
	return fmt.Sprintf("Every %s of %s on %s", starts, words.GroupedCount(s.Pebbles, "pebble"), s.Board.Describe())
}

// A caption is a line under a basin.
type caption struct {
	words string // empty if there is no room
	size  vg.Length
	at    vg.Point
}

// fitCaption takes the first of some texts that fits along the foot of a, and returns the rest of a.
func fitCaption(a figure.Area, texts ...string) (caption, figure.Area) {
	for _, size := range []vg.Length{9 * a.Unit, 7 * a.Unit} {
		for _, text := range texts {
			if look.TypeStyle(size, look.Ink).Width(text)+size < a.Size().X && a.Size().Y > 3*size {
				c := caption{text, size, vg.Point{X: a.Center().X, Y: a.Min.Y + size*0.7}}
				a.Min.Y += 1.6 * size
				return c, a
			}
		}
	}
	return caption{}, a
}

// layOutCycle stands a tree with one root upright, if that leaves room for its labels. Any other basin is round.
func (b basin) layOutCycle(a figure.Area) drawing {
	period := fmt.Sprint("period ", len(b.roots))
	size := words.GroupedCount(len(b.nodes), "start")
	name := b.roots[0].label
	under, a := fitCaption(a, name+": "+period+", "+size, name+": "+period, period+", "+size, period, strconv.Itoa(len(b.roots)))
	d := b.inLevels(a)
	if len(b.roots) > 1 || d.largestLabels() == 0 {
		d = b.roundIn(a)
	}
	d.caption, d.labelSize = under, d.largestLabels()
	return d
}

func (b basin) roundIn(a figure.Area) drawing {
	const mostStretch = 1.6
	b.layOutRound()
	box := b.bounds(max(b.radiusAt(0), 0.5))
	room := a.Size().Sub(vg.Point{X: min(a.Size().X/6, 44*a.Unit), Y: min(a.Size().Y/6, 20*a.Unit)})
	across, up := min(room.X/box.Size().X, 90*a.Unit), min(room.Y/box.Size().Y, 90*a.Unit)
	scale := vg.Point{X: min(across, up), Y: min(across, up)}
	if len(b.roots) == 1 { // a longer cycle stays a circle
		scale = vg.Point{X: min(across, mostStretch*up), Y: min(up, mostStretch*across)}
	}
	d := drawing{Area: a, basin: b, box: box, scale: scale}
	d.makeRoomForLabels()
	if d.largestLabels() == 0 {
		b.layOutRound() // marks are better off without the nudges
	}
	return d
}

func (b basin) inLevels(a figure.Area) drawing {
	b.layOutLevels()
	box := b.bounds(0.5)
	box.Min.Y = -1 // for the loop on the root
	scale := vg.Point{X: min(a.Size().X/(box.Size().X+1), 90*a.Unit), Y: min(a.Size().Y/(box.Size().Y+0.5), 40*a.Unit)}
	return drawing{Area: a, basin: b, box: box, scale: scale}
}

// layOutResting stands the trees of the starts that rest side by side.
func (b basin) layOutResting(a figure.Area) drawing {
	b.layOutUpright()
	rest := words.GroupedCount(len(b.nodes), "start") + " that come to rest"
	if len(b.nodes) == 1 {
		rest = "1 start, which is at rest"
	}
	under, a := fitCaption(a, fmt.Sprintf("%s, after up to %s", rest, words.GroupedCount(b.deepest(), "sowing")), rest)
	box := b.bounds(0)
	box.Max.X += 0.5
	room := a.Size().Sub(vg.Point{X: 4 * a.Unit, Y: min(a.Size().Y/6, 14*a.Unit)})
	scale := vg.Point{X: room.X / box.Size().X, Y: min(room.Y/max(box.Size().Y, 1), 40*a.Unit)}
	d := drawing{Area: a, basin: b, box: box, scale: scale, caption: under}
	d.labelSize = d.largestLabels()
	return d
}
