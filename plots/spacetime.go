package plots

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"strconv"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

const highestSpacetime = 200 // the most millimetres that a picture takes by itself, at the default width

// Spacetime draws a run with the cups across and time down. On the plain line a cup has the mark at
// its top. Elsewhere, and in a quiz, it is shaded by its pebbles.
func Spacetime(ctx context.Context, w io.Writer, page figure.Page, run Run) error {
	if err := cmp.Or(page.Check(), page.WithHeight(highestSpacetime).CheckWords()); err != nil {
		return err
	}
	run.byGroups = run.Start.Board().Motion() == automaton.TypedPasses
	r, err := run.Trace(ctx, spacetimeSteps)
	if err != nil {
		return err
	}
	d, err := sample(ctx, r)
	if err != nil {
		return err
	}
	r.Steps = d.steps
	fullest := d.fullestFrom(0)
	board := r.Start.Board()
	colours := shadesFor(r, fullest)
	colours.palette = page.Palette()
	if d.frame.Moves() { // the heaps of a start are soon gone, and the groups need all the shades
		const leastFull = 3
		colours.full = min(colours.full, max(d.fullestFrom(len(d.cells)/2), leastFull))
	}
	told := r.verdict()
	if r.Quiz {
		told = verdict.Verdict{Summary: "When does a pattern first come back?"}
	}
	if r.Quiz && board.MaySpread() {
		told.Summary = verdict.Question(board)
	}
	f := figure.Figure{
		Title:       fmt.Sprintf("Sowing %s on %s", r.name(), board.Describe()),
		Explanation: "Time runs down, one " + board.StepName() + " a step. " + told.Summary,
		Legend:      colours.legend(fullest),
		X:           figure.Axis{Label: d.labelOfCups(), Low: -0.5, High: float64(d.cups) - 0.5},
		Y:           figure.Downwards("step", r.From, r.From+r.Steps),
		NoGrid:      true,
	}
	paint, ruleColour := func(a figure.Area) { d.paint(a, colours) }, look.Orange
	if marks := r.staircase(); marks.HasStaircase() {
		marked := newMarkedDiagram(d, marks, page)
		f.Legend, page = marked.legend(), marked.page
		paint, ruleColour = marked.paint, look.Ink // orange is the colour of the holes
	}
	if last := r.From + r.Steps; !r.Quiz && r.endsAfter(last) {
		f.Explanation += fmt.Sprintf(" The picture stops short of that, at step %s.", words.Grouped(last))
	}
	if d.cropped {
		f.Explanation += fmt.Sprintf(" Of each pattern only the first %s cups are shown.", words.Grouped(int64(d.mostShown)))
	}
	if d.losesRear {
		f.Explanation += " Pebbles that lie still pass out of the view on the left."
	}
	// A relay's rear jumps about the ring, and is lost without a mark.
	marksRear := board.Motion() == automaton.RelaySowing && len(d.cells) <= 2*mostStepsInTiles && d.cups <= mostStepsInTiles
	if marksRear {
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: rearMark, Label: "the cup to be scooped"})
	}
	marksEnd := told.Event != "" && r.Orbit.Transient >= r.From && r.Orbit.Transient <= r.From+r.Steps
	if marksEnd {
		f.Legend = append(f.Legend, figure.LegendEntry{Mark: look.Dash.In(ruleColour), Label: told.Event})
	}
	f.Paint = func(a figure.Area) {
		paint(a)
		if marksRear {
			d.markRears(a)
		}
		if marksEnd {
			ruleOff(a, ruleColour, 1.3, float64(r.Orbit.Transient)-0.5)
		}
	}
	if board.StepIsAPass() && (d.fromRear || d.frame.Moves()) {
		const squareOfData = 188 // millimetres of height, at the default width
		page = page.WithHeight(squareOfData)
	}
	return f.Write(w, page)
}

func (d diagram) labelOfCups() string {
	switch {
	case d.fromRear:
		return "cup, counted from the rear one"
	case d.frame.Moves():
		return "cup, in a view that moves on " + d.frame.Speed.InWords()
	}
	return "cup"
}

// mostStepsInTiles is how many rows of a default page have room for their numbers.
const mostStepsInTiles = 32

// spacetimeSteps goes into the cycle and round it, twice or more. Without a law that may
// be millions of steps, which no page can show; then it takes the first few.
func spacetimeSteps(r TracedRun) int64 {
	const mostWithoutALaw = 500
	o := r.Orbit
	steps := r.restOfTransient() + o.WholePeriods(max(5, 2*o.Period, o.Transient/6))
	switch motion := o.Start.Board().Motion(); {
	case motion == automaton.PlainSowing:
		return steps
	case motion == automaton.TypedPasses:
		return stepsOfTypedRule(r)
	case motion == automaton.BoxBallPasses:
		return stepsOfCollisions(r)
	case motion == automaton.SweepPasses:
		return stepsOfPasses(r)
	case o.Fate == automaton.FateUnknown || steps > mostWithoutALaw:
		return mostStepsInTiles
	case o.Fate == automaton.FateCycle && r.restOfTransient()+o.Return() <= mostStepsInTiles:
		return max(steps, r.restOfTransient()+o.Return())
	}
	return steps
}

// stepsOfPasses takes whole periods, unless one is far longer than the pattern is wide.
// Then it takes enough to show the texture.
func stepsOfPasses(r TracedRun) int64 {
	const leastInTiles, leastForTexture, mostForTexture = 12, 120, 1000
	o, cups := r.Orbit, int64(r.Start.Span())
	switch {
	case o.Fate == automaton.FateUnknown || o.Period > max(2*cups, leastForTexture):
		return min(max(2*cups, leastForTexture), mostForTexture)
	case cups <= mostStepsInTiles:
		return o.WholePeriods(leastInTiles)
	case o.Period < mostStepsInTiles:
		return o.WholePeriods(min(max(cups, 2*o.Period), mostForTexture))
	}
	return o.Period
}

// stepsOfCollisions goes on until the groups are plainly apart, while their tracks can still be told.
func stepsOfCollisions(r TracedRun) int64 {
	const leastAfterwards = 5
	most := int64(min(max(r.Start.Len()/r.Orbit.FinalGroups.Fastest(), 40), 300))
	if r.Orbit.Fate == automaton.FateUnknown {
		return most
	}
	return min(r.restOfTransient()+max(r.restOfTransient()/2, leastAfterwards), most)
}

// stepsOfTypedRule goes on until the groups have settled and shown their cycles, unless their tracks would be too fine by then.
func stepsOfTypedRule(r TracedRun) int64 {
	const leastAfterwards, mostForCycles, usualMost, stepsPerCup = 6, 60, 300, 4
	most := max(min(stepsPerCup*int64(r.Start.Len()), glance(r.Start)), usualMost)
	if r.Orbit.FinalGroups == nil {
		return most
	}
	afterwards := max(r.restOfTransient()/3, leastAfterwards)
	for _, g := range r.Orbit.FinalGroups {
		afterwards = max(afterwards, min(2*g.Period, max(g.Period, mostForCycles)))
	}
	return min(r.restOfTransient()+afterwards, most)
}

var rearMark = look.Shape{{X: -0.8, Y: 1}, {X: 1, Y: 0}, {X: -0.8, Y: -1}}.In(look.Pink)

// cellSize returns the room for one cell of d.
func (d diagram) cellSize(a figure.Area) vg.Point {
	return vg.Point{X: a.Size().X / vg.Length(len(d.cells[0])), Y: a.Size().Y / vg.Length(len(d.cells))}
}

func (d diagram) cellCentre(a figure.Area, column, row int) vg.Point {
	size := d.cellSize(a)
	return vg.Point{X: a.Min.X + (vg.Length(column)+0.5)*size.X, Y: a.Max.Y - (vg.Length(row)+0.5)*size.Y}
}

func (d diagram) markRears(a figure.Area) {
	size := d.cellSize(a)
	radius := min(size.Y*0.36, size.X/7, 4*a.Unit)
	for row, column := range d.rears {
		at := d.cellCentre(a, column, row).Sub(vg.Point{X: min(size.X*0.3, 14*a.Unit)})
		rearMark.Shape.In(look.White).Draw(a.Canvas, at, radius*1.35)
		rearMark.Draw(a.Canvas, at, radius)
	}
}

// paint draws large cells as tiles with their numbers, and small ones as an image.
func (d diagram) paint(a figure.Area, colours shades) {
	size := d.cellSize(a)
	if min(size.X, size.Y) < 4*a.Unit {
		a.DrawImage(a.Rectangle, d.image(a, colours))
		return
	}
	gap := min(size.X, size.Y) / 30
	reach := vg.Point{X: size.X/2 - gap, Y: size.Y/2 - gap}
	typeSize := min(size.Y*0.8, 10*a.Unit)
	for y, row := range d.cells {
		for x, cell := range row {
			pebbles := int(cell.Pebbles)
			if pebbles == 0 {
				continue
			}
			centre := d.cellCentre(a, x, y)
			look.FillRectangle(a.Canvas, colours.colour(pebbles), centre.Sub(reach), centre.Add(reach))
			style := look.Centred(look.TypeStyle(typeSize, look.InkOn(colours.colour(pebbles))))
			label := strconv.Itoa(pebbles)
			if !colours.ofBlocks && typeSize >= 4.5*a.Unit && style.Width(label) < size.X-gap {
				a.FillText(style, centre, label)
			}
		}
	}
}

func (d diagram) image(a figure.Area, colours shades) image.Image {
	img := image.NewPaletted(a.Dots(), nil)
	width, height := img.Rect.Dx(), img.Rect.Dy()
	for i := range shadeSteps + 1 {
		img.Palette = append(img.Palette, colours.shade(uint8(i)))
	}
	for y := range height {
		row := d.cells[y*len(d.cells)/height]
		for x := range width {
			img.SetColorIndex(x, y, colours.index(int(row[x*len(row)/width].Pebbles)))
		}
	}
	return img
}
