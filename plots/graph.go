package plots

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/internal/look"
)

// Graph is [States.Draw] for all the starts of n pebbles.
func Graph(w io.Writer, page Page, b automaton.Board, n int) error {
	return States{Board: b, Pebbles: n}.Draw(context.Background(), w, page)
}

var (
	cycleMark   = look.Disc.In(look.Orange)
	passingMark = look.Disc.In(look.Blue)
	edenMark    = look.Diamond.In(look.Green)
	restMark    = look.SmallSquare.In(look.Grey)
)

// Draw draws the basins of attraction: each cycle in the middle, and the starts that lead
// to it fanning out. Those that come to rest stand in a strip below. There may be up
// to 2^14 starts.
func (s States) Draw(ctx context.Context, w io.Writer, page Page) error {
	_, err := s.Picture(ctx, w, page)
	return err
}

// A GraphPicture says what [States.Picture] drew.
type GraphPicture struct {
	Starts     int
	Unlabelled int // of those, the ones for whose cups there was no room
}

// Picture is [States.Draw] for a caller who wants to know what became of the labels.
func (s States) Picture(ctx context.Context, w io.Writer, page Page) (GraphPicture, error) {
	set, err := s.visit(ctx, maxGraphStarts, nil)
	if err != nil {
		return GraphPicture{}, err
	}
	drawn := GraphPicture{Starts: len(set.chosen), Unlabelled: len(set.chosen)}
	cycles, resting := basinsOf(set)
	f := figure{title: s.title()}
	if len(cycles) > 0 {
		f.explanation = s.explainEdges()
		f.legend = append(f.legend, legendEntry{cycleMark, "on a cycle"})
	}
	if slices.ContainsFunc(set.chosen, func(i int) bool { return set.Transient(i) > 0 }) {
		f.legend = append(f.legend, legendEntry{passingMark, "on the way"}, legendEntry{edenMark, "Garden of Eden: no start leads to it"})
	}
	if len(resting.nodes) > 0 {
		f.explanation += "The starts that come to rest stand side by side, and each sowing leads a step down."
		f.legend = append(f.legend, legendEntry{restMark, "at rest"})
	}
	f.paint = func(a area) {
		if len(resting.nodes) > 0 {
			strip := a
			if len(cycles) > 0 {
				strip.Max.Y = a.Min.Y + a.Size().Y*0.3
				a.Min.Y = strip.Max.Y + 6*a.unit
			}
			drawn.Unlabelled -= resting.drawUpright(strip)
		}
		for i, cell := range a.grid(len(cycles)) {
			drawn.Unlabelled -= cycles[i].drawCycle(cell)
		}
	}
	if len(cycles) == 1 || len(cycles) > 2 {
		page = page.withHeight(150)
	}
	err = f.write(w, page)
	return drawn, err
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

// caption writes the first of some texts that fits along the foot of a, and returns the rest of a.
func caption(a area, texts ...string) area {
	for _, size := range []vg.Length{9 * a.unit, 7 * a.unit} {
		style := look.Centred(look.TypeStyle(size, look.Ink))
		for _, text := range texts {
			if style.Width(text)+size < a.Size().X && a.Size().Y > 3*size {
				a.FillText(style, vg.Point{X: a.Center().X, Y: a.Min.Y + size*0.7}, text)
				a.Min.Y += 1.6 * size
				return a
			}
		}
	}
	return a
}

// drawCycle returns how many starts it has labelled. A tree with one root stands upright,
// if that leaves room for its labels.
func (b basin) drawCycle(a area) (labelled int) {
	period := fmt.Sprint("period ", len(b.roots))
	size := words.GroupedCount(len(b.nodes), "start")
	name := b.roots[0].label
	a = caption(a, name+": "+period+", "+size, name+": "+period, period+", "+size, period, strconv.Itoa(len(b.roots)))
	d := b.inLevels(a)
	if len(b.roots) > 1 || d.labelSize() == 0 {
		d = b.roundIn(a)
	}
	d.edges()
	d.cycle()
	return d.nodes()
}

func (b basin) roundIn(a area) drawing {
	const mostStretch = 1.6
	b.layOutRound()
	box := b.bounds(max(b.radiusAt(0), 0.5))
	room := a.Size().Sub(vg.Point{X: min(a.Size().X/6, 44*a.unit), Y: min(a.Size().Y/6, 20*a.unit)})
	across, up := min(room.X/box.Size().X, 90*a.unit), min(room.Y/box.Size().Y, 90*a.unit)
	scale := vg.Point{X: min(across, up), Y: min(across, up)}
	if len(b.roots) == 1 { // a longer cycle stays a circle
		scale = vg.Point{X: min(across, mostStretch*up), Y: min(up, mostStretch*across)}
	}
	d := drawing{a, b, box, scale}
	d.makeRoomForLabels()
	return d
}

func (b basin) inLevels(a area) drawing {
	b.layOutLevels()
	box := b.bounds(0.5)
	box.Min.Y = -1 // for the loop on the root
	return drawing{a, b, box, vg.Point{X: min(a.Size().X/(box.Size().X+1), 90*a.unit), Y: min(a.Size().Y/(box.Size().Y+0.5), 40*a.unit)}}
}

// drawUpright returns how many starts it has labelled.
func (b basin) drawUpright(a area) (labelled int) {
	b.layOutUpright()
	rest := words.GroupedCount(len(b.nodes), "start") + " that come to rest"
	if len(b.nodes) == 1 {
		rest = "1 start, which is at rest"
	}
	a = caption(a, fmt.Sprintf("%s, after up to %s", rest, words.GroupedCount(b.deepest(), "sowing")), rest)
	box := b.bounds(0)
	box.Max.X += 0.5
	room := a.Size().Sub(vg.Point{X: 4 * a.unit, Y: min(a.Size().Y/6, 14*a.unit)})
	d := drawing{a, b, box, vg.Point{X: room.X / box.Size().X, Y: min(room.Y/max(box.Size().Y, 1), 40*a.unit)}}
	d.edges()
	return d.nodes()
}
