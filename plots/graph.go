package plots

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
)

// Graph is [States.Draw] for all the starts of n pebbles.
func Graph(w io.Writer, page Page, b automaton.Board, n int) error {
	return States{Board: b, Pebbles: n}.Draw(context.Background(), w, page)
}

var (
	cycleMark   = mark{disc, orange}
	passingMark = mark{disc, blue}
	edenMark    = mark{diamond, green}
	restMark    = mark{smallSquare, grey}
)

// Draw draws the basins of attraction: each cycle in the middle, and the starts that lead
// to it fanning out. Those that come to rest stand in a strip below. There may be up
// to 2^14 starts.
func (s States) Draw(ctx context.Context, w io.Writer, page Page) error {
	set, err := s.visit(ctx, maxGraphStarts)
	if err != nil {
		return err
	}
	cycles, resting := basinsOf(set)
	f := figure{title: s.title()}
	if len(cycles) > 0 {
		f.explanation = "Each line is one sowing, and leads inwards. In the middle is the cycle in which all the starts around it end. "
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
			resting.drawUpright(strip)
		}
		for i, cell := range a.grid(len(cycles)) {
			cycles[i].drawRound(cell)
		}
	}
	if len(cycles) == 1 || len(cycles) > 2 {
		page = page.withHeight(150)
	}
	return f.write(w, page)
}

func (s States) title() string {
	starts := "start"
	if s.Sorted {
		starts = "sorted start"
	}
	if s.Basin.Pebbles() > 0 {
		return fmt.Sprintf("One basin of the %ss of %s on %s", starts, plural(s.Pebbles, "pebble"), s.Board.Describe())
	}
	return fmt.Sprintf("Every %s of %s on %s", starts, plural(s.Pebbles, "pebble"), s.Board.Describe())
}

// caption writes the first of some texts that fits along the foot of a, and returns the rest of a.
func caption(a area, texts ...string) area {
	for _, size := range []vg.Length{9 * a.unit, 7 * a.unit} {
		style := centred(typeStyle(size, ink))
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

func (b basin) drawRound(a area) {
	const mostStretch = 1.6
	b.layOutRound()
	period := fmt.Sprint("period ", len(b.roots))
	size := plural(len(b.nodes), "start")
	name := b.roots[0].pattern.Abridged(24)
	a = caption(a, name+": "+period+", "+size, name+": "+period, period+", "+size, period, strconv.Itoa(len(b.roots)))
	box := b.bounds(max(b.radiusAt(0), 0.5))
	room := a.Size().Sub(vg.Point{X: min(a.Size().X/6, 44*a.unit), Y: min(a.Size().Y/6, 20*a.unit)})
	across, up := min(room.X/box.Size().X, 90*a.unit), min(room.Y/box.Size().Y, 90*a.unit)
	scale := vg.Point{X: min(across, up), Y: min(across, up)}
	if len(b.roots) == 1 { // a longer cycle stays a circle
		scale = vg.Point{X: min(across, mostStretch*up), Y: min(up, mostStretch*across)}
	}
	d := drawing{a, b, box, scale}
	d.makeRoomForLabels()
	d.edges()
	d.cycle()
	d.marks()
	d.labels()
}

func (b basin) drawUpright(a area) {
	b.layOutUpright()
	rest := plural(len(b.nodes), "start") + " that come to rest"
	if len(b.nodes) == 1 {
		rest = "1 start, which is at rest"
	}
	a = caption(a, fmt.Sprintf("%s, after up to %s", rest, plural(b.deepest(), "sowing")), rest)
	box := b.bounds(0)
	box.Max.X += 0.5
	room := a.Size().Sub(vg.Point{X: 4 * a.unit, Y: min(a.Size().Y/6, 14*a.unit)})
	d := drawing{a, b, box, vg.Point{X: room.X / box.Size().X, Y: min(room.Y/max(box.Size().Y, 1), 40*a.unit)}}
	d.edges()
	d.marks()
	d.labels()
}
