package worksheet

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/plots/internal/look"
)

// A sowingTask is a start to be sown on a grid, in which each cup keeps its column.
type sowingTask struct {
	automaton.Orbit
	sowings int
}

// A gridSize is how many cups and steps a grid has room for.
type gridSize struct{ cups, steps int }

var (
	exampleGrid = gridSize{cups: 7, steps: 5}
	smallGrid   = gridSize{cups: 8, steps: 5}
	largeGrid   = gridSize{cups: 13, steps: 9}
)

// rows returns the cups of each step, with nothing for the empty ones behind the pattern.
func (t sowingTask) rows() (rows [][]string) {
	for m := (automaton.Moment{Pattern: t.Start}); len(rows) <= t.sowings; m = m.Next() {
		row := make([]string, m.Rear)
		for _, pebbles := range m.Pattern.Cups() {
			row = append(row, strconv.Itoa(pebbles))
		}
		rows = append(rows, row)
	}
	return rows
}

func (t sowingTask) fits(g gridSize) bool {
	const mostDrawn = 5 // in one cup
	return t.Start.Fullest() <= mostDrawn && t.sowings < g.steps &&
		!slices.ContainsFunc(t.rows(), func(row []string) bool { return len(row) > g.cups })
}

// sowingTasks returns every start of up to ten pebbles, to be sown until its first repeat.
func sowingTasks() (all []sowingTask, err error) {
	for pebbles := 3; pebbles <= 10; pebbles++ {
		starts, err := automaton.Starts(automaton.Board{}, pebbles)
		if err != nil {
			return nil, err
		}
		for start := range starts {
			o, err := start.Orbit(context.Background(), nil)
			if err != nil {
				return nil, err
			}
			all = append(all, sowingTask{o, int(o.Transient + o.Period)})
		}
	}
	return all, nil
}

type sowingExercise struct {
	example, practice, march, period, settle, both sowingTask
	backwards                                      automaton.Pattern
}

func newSowingExercise(random *rand.Rand) (e sowingExercise, err error) {
	all, err := sowingTasks()
	if err != nil {
		return e, err
	}
	e.example = all[slices.IndexFunc(all, func(t sowingTask) bool { return t.Start.String() == "1 2" })]
	e.practice = pick(random, all, func(t sowingTask) bool {
		t.sowings = practiceSowings
		return t.fits(smallGrid) && t.Start.Pebbles() == 7 && t.Transient > 1 && t.Start.Cup(0) > 1
	})
	e.practice.sowings = practiceSowings
	e.march = pick(random, all, func(t sowingTask) bool {
		return t.fits(smallGrid) && t.Start.Pebbles() == 6 && t.Transient > 1
	})
	e.period = pick(random, all, func(t sowingTask) bool {
		return t.fits(smallGrid) && t.Transient == 0 && t.Period > 1
	})
	e.settle = pick(random, all, func(t sowingTask) bool {
		return t.fits(largeGrid) && t.Start.Pebbles() == 10 && t.Transient >= 4
	})
	e.both = pick(random, all, func(t sowingTask) bool {
		return t.fits(largeGrid) && t.Start.Pebbles() > 7 && t.Period > 1 && t.Transient >= 3
	})
	e.backwards = pick(random, all, func(t sowingTask) bool {
		return t.Start.Pebbles() > 7 && t.Start.Len() <= 4 && len(gaplessPredecessors(t.Start)) == 3
	}).Start
	return e, nil
}

const practiceSowings = 3

func gaplessPredecessors(p automaton.Pattern) (all []automaton.Pattern) {
	for before := range p.Predecessors() {
		if before.IsGapless() {
			all = append(all, before.Pattern())
		}
	}
	return all
}

func (sowingExercise) title() string { return "Pebbles on the march" }

func (e sowingExercise) write(p *pen) {
	p.say("Take all the pebbles from the first cup on the left that has any. Drop them one by one into the next cups to its right. " +
		"That is one sowing. Write the start in row 0, and the cups after each sowing in the next row.")
	p.example(func(p *pen) { p.beside(52, e.example.on(exampleGrid), e.explain) })
	p.columns(func(p *pen) {
		p.ask("1", "Sow three times. Count the pebbles in your last row.")
		e.practice.on(smallGrid)(p)
		p.fillIn(blank{"Pebbles", fmt.Sprint(e.practice.Start.Pebbles()), 14})
	}, func(p *pen) {
		p.ask("2", "Sow until you find the marching group.")
		e.march.on(smallGrid)(p)
		p.fillIn(blank{"Marching group", e.march.Cycle.String(), 26})
	}, func(p *pen) {
		p.ask("3", "Sow until the start comes back, further on.")
		e.period.on(smallGrid)(p)
		p.fillIn(blank{"Period", fmt.Sprint(e.period.Period), 14})
	})
	p.columns(func(p *pen) {
		p.ask("4", "This one ends as a marching group. When?")
		e.settle.on(largeGrid)(p)
		p.fillIn(blank{"Marching group", e.settle.Cycle.String(), 26}, blank{"Transient", fmt.Sprint(e.settle.Transient), 14})
	}, func(p *pen) {
		p.ask("5", "Sow until any row comes back.")
		e.both.on(largeGrid)(p)
		p.fillIn(blank{"Transient", fmt.Sprint(e.both.Transient), 14}, blank{"Period", fmt.Sprint(e.both.Period), 14})
	})
	p.ask("6", fmt.Sprintf("Stretch: go back in time. Three patterns without gaps turn into %v in one sowing. Find them.", e.backwards))
	var blanks []blank
	for _, before := range gaplessPredecessors(e.backwards) {
		blanks = append(blanks, blank{"", before.String(), 54})
	}
	p.fillIn(blanks...)
}

func (e sowingExercise) explain(p *pen) {
	t := e.example
	p.say(fmt.Sprintf("Example. The start is %v. Row %d has the same numbers as row %d, one cup further on: the pattern has come back.",
		t.Start, t.sowings, t.Transient))
	p.say(fmt.Sprintf("The transient is the number of the first row that comes back. Here it is %d.", t.Transient))
	p.say(fmt.Sprintf("The period is how many sowings it takes to come back. Here it is %d - %d = %d.", t.sowings, t.Transient, t.Period))
	p.say(fmt.Sprintf("A pattern with period 1, like %v, moves along without changing. It is called a marching group.", t.Cycle))
}

// on draws the cups of the start above a grid.
func (t sowingTask) on(size gridSize) func(*pen) {
	const margin, side = 4, 6.3
	return func(p *pen) {
		p.cups(cupBox{x: margin, pitch: side, height: 14.5, cups: size.cups}, t.Start, automaton.Group{})
		p.y++
		for step := range size.steps {
			p.centre(margin/2-0.5, p.y+side*(float64(step)+0.5), smallType, strconv.Itoa(step))
		}
		p.grid(grid{x: margin, cell: look.Point{X: side, Y: side}, columns: size.cups, rows: size.steps, answers: t.rows()})
	}
}
