package plots

import (
	"context"
	"math"

	"example.org/owari/automaton"
	"example.org/owari/automaton/spacetime"
)

// A diagram is a run sampled to what a page can show. A cell that stands for
// several cups has the fullest of them, and the greatest mark.
type diagram struct {
	cells       [][]spacetime.Cell // by row, then column
	cupsPerCell int
	rears       []int           // by row: the column of the cup to be scooped
	steps       int64           // that the rows span: those of the run, unless the later ones are out of reach
	cups        int64           // that the columns span
	cropped     bool            // some pattern goes on beyond them
	losesRear   bool            // or begins before them
	mostShown   int             // of the cups of each pattern
	fromRear    bool            // the cups are counted from the rear one, not from a place on the ground
	frame       spacetime.Frame // otherwise they are counted in this
}

// cupsWorthSeeing returns how many cups of each pattern the picture shows. A large hand
// leaves a long tail of ones, beside which the group that forms would be a sliver.
func cupsWorthSeeing(r TracedRun) int {
	const alwaysShown, longestWholeStart = 64, 200
	if marks := r.staircase(); marks.HasStaircase() && holdsRear(r) && r.Start.Len() > longestWholeStart {
		return max(alwaysShown, 3*marks.Slots()/2)
	}
	if !r.Start.Board().StepIsAPass() {
		return max(alwaysShown, r.Start.Len(), 3*r.Orbit.Cycle.Len()/2)
	}
	// The figures of one group are about as wide as they have had steps. Pressed far narrower, they would be a solid block.
	const leastForFigures, mostPressed = 1000, 4
	forFigures := max(r.From+r.Steps, leastForFigures)
	if isOneGroup := r.Start.Board().Motion() == automaton.SweepPasses && len(r.Orbit.FinalGroups) == 1; isOneGroup && int64(r.Start.Span()) > mostPressed*forFigures {
		return int(forFigures)
	}
	return max(automaton.MaxCups, r.Start.Span())
}

// stepsToShow returns the step of each row, counted from the first.
func stepsToShow(r TracedRun) (steps []int64) {
	const mostRows, mostWork = 1500, 200_000_000
	isPass := r.Start.Board().StepIsAPass()
	cups := cupsWorthSeeing(r)
	if isPass {
		cups = min(cups, r.Start.Span())
	}
	rows := min(r.Steps+1, mostRows, max(mostWork/int64(cups), 24))
	stride := float64(r.Steps) / float64(max(rows-1, 1))
	if isPass && stride > 1 { // any stride but a power of two would scramble Sierpinski's triangle
		stride = math.Exp2(math.Ceil(math.Log2(stride)))
		rows = int64(float64(r.Steps)/stride) + 1
	}
	for row := range rows {
		steps = append(steps, int64(math.Round(float64(row)*stride)))
	}
	return steps
}

// holdsRear reports whether the view moves along with the pattern. Otherwise a long march
// would be a hairline across the page, and the figures that passes draw would lean over.
func holdsRear(r TracedRun) bool {
	board := r.Start.Board()
	if board.StepIsAPass() {
		return board.Motion() == automaton.SweepPasses && r.Steps >= mostStepsInTiles
	}
	if r.staircase().HasStaircase() { // its marks need wide cells
		const mostWithRoomToMarch = 40
		return r.Steps > mostWithRoomToMarch
	}
	return board.Motion() == automaton.PlainSowing && r.Steps > max(100, 8*int64(r.Orbit.Cycle.Len()))
}

func sample(ctx context.Context, r TracedRun) (diagram, error) {
	if r.byGroups {
		return sampleGroups(ctx, r)
	}
	const mostColumns = 2000
	shown := cupsWorthSeeing(r)
	steps := stepsToShow(r)
	d := diagram{steps: r.Steps, mostShown: shown, fromRear: holdsRear(r)}
	perColumn := int64(1)
	if r.Start.Board().StepIsAPass() && d.fromRear && len(steps) > 1 { // so that its figures keep their shape
		for perColumn < steps[1] && perColumn*mostColumns < 4*int64(min(shown, r.Start.Span())) {
			perColumn *= 2
		}
	}
	if !r.Start.Board().IsRing() {
		d.frame.Left = r.Sower.Front(1).Rear
	}
	marks := r.staircase()
	reader := spacetime.NewReader(r.Sower)
	for row, step := range steps {
		m, err := reader.Read(ctx, r.From+step, shown)
		if isTooFar(err) && r.choseSteps && row > 0 {
			d.steps = steps[row-1]
			break
		}
		if err != nil {
			return d, err
		}
		d.cropped = d.cropped || m.Pattern.Pebbles() < r.Start.Pebbles()
		m.Rear -= d.frame.Left
		if d.fromRear {
			m.Rear = 0
		}
		cups := max(m.Pattern.Len(), marks.Order())
		d.cups = max(d.cups, int64(cups), m.Place(cups-1)+1)
		for ; d.cups > perColumn*mostColumns; perColumn *= 2 {
			d.halve()
		}
		scale := spacetime.Scale{CupsPerCell: int(perColumn), CountsBlocks: r.Start.Board().Motion() == automaton.BoxBallPasses, Marks: marks}
		cells := make([]spacetime.Cell, mostColumns)
		copy(cells, scale.Cells(m.Pattern, int(m.Rear), mostColumns))
		d.cells = append(d.cells, cells)
		d.rears = append(d.rears, int(m.Rear/perColumn))
	}
	d.cupsPerCell = int(perColumn)
	for row := range d.cells {
		d.cells[row] = d.cells[row][:(d.cups+perColumn-1)/perColumn]
	}
	return d, nil
}

// fullestFrom returns the most pebbles in a cell, from one row on.
func (d diagram) fullestFrom(first int) (fullest int) {
	for _, row := range d.cells[first:] {
		for _, cell := range row {
			fullest = max(fullest, int(cell.Pebbles))
		}
	}
	return fullest
}

// halve makes each column stand for twice the cups.
func (d diagram) halve() {
	for _, row := range d.cells {
		for i := range len(row) / 2 {
			row[i] = row[2*i].With(row[2*i+1])
		}
		clear(row[len(row)/2:])
	}
}
