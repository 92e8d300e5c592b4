package worksheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
)

func TestTheAnswersOnSowing(t *testing.T) {
	checkSheets(t, Sowing, func(e sowingExercise) (want []string) {
		solve := func(task sowingTask, sowings int) (last string, transient int) {
			rows, transient, _ := byHand(task.Start.Cups())
			want = append(want, strings.ReplaceAll(strings.Join(rows[:min(sowings+1, len(rows))], " "), " ", "|"))
			return rows[len(rows)-1], transient
		}
		const untilItRepeats = 99
		solve(e.practice, 3)
		want = append(want, "Pebbles|7")
		group, _ := solve(e.march, untilItRepeats)
		want = append(want, "Marching group|"+group)
		solve(e.period, untilItRepeats)
		want = append(want, periodByHand(e.period.Start.Cups()))
		group, transient := solve(e.settle, untilItRepeats)
		want = append(want, "Marching group|"+group, fmt.Sprint("Transient|", transient))
		_, transient = solve(e.both, untilItRepeats)
		want = append(want, fmt.Sprint("Transient|", transient), periodByHand(e.both.Start.Cups()))
		var earlier []string
		for _, before := range gaplessPredecessors(e.backwards) {
			if slices.Equal(sownByHand(before.Cups()), e.backwards.Cups()) && !slices.Contains(before.Cups(), 0) {
				earlier = append(earlier, before.String())
			}
		}
		return append(want, earlier[0], earlier[1], earlier[2])
	})
}

func TestEachStartIsDrawnInCups(t *testing.T) {
	s := Sheet{Topic: Sowing, Seed: 1}
	e, _ := must(s.exercise()).(sowingExercise)
	var want []int
	for _, task := range []sowingTask{e.example, e.practice, e.march, e.period, e.settle, e.both} {
		want = append(want, task.Start.Cups()...)
	}
	got := runs(seen(t, s, false).shapes, func(a, b mark) bool { return a.Min.X == b.Min.X && a.Max.Y < b.Min.Y })
	if !slices.Equal(got, want) {
		t.Errorf("the piles have %v pebbles, want %v", got, want)
	}
}

func TestEachGridOfSowingHasItsCupsAboveAndItsStepsBeside(t *testing.T) {
	s := Sheet{Topic: Sowing, Seed: 1}
	e, _ := must(s.exercise()).(sowingExercise)
	page := seen(t, s, true)
	for i, task := range []sowingTask{e.example, e.practice, e.march, e.period, e.settle, e.both} {
		grid := page.tables()[i]
		rows, columns := grid.rows, grid.columns
		for step := range len(rows) - 1 {
			if got := page.read(box(columns[0]-5*vg.Millimeter, rows[step+1], columns[0], rows[step])); got != strconv.Itoa(step) {
				t.Errorf("grid %d has %q beside row %d", i, got, step)
			}
		}
		for cup := range len(columns) - 1 {
			above := box(columns[cup], rows[0], columns[cup+1], rows[0]+17*vg.Millimeter)
			if pebbles, bowls := within(page.shapes, above), within(page.lines, above); len(pebbles) != task.Start.Cup(cup) || len(bowls) != 1 {
				t.Errorf("grid %d has %d pebbles and %d bowls above cup %d", i, len(pebbles), len(bowls), cup)
			}
			written := page.read(box(columns[cup], rows[1], columns[cup+1], rows[0]))
			if cup < task.Start.Len() && written != strconv.Itoa(task.Start.Cup(cup)) {
				t.Errorf("grid %d has %q in cup %d", i, written, cup)
			}
		}
	}
}
