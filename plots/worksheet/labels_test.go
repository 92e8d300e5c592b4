package worksheet

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"example.org/owari/automaton"
)

func isNear(a, b vg.Length, millimetres float64) bool {
	return math.Abs(float64((a-b)/vg.Millimeter)) <= millimetres
}

// A table is a grid as it is seen: its lines from the top, and from the left.
type table struct{ rows, columns []vg.Length }

// tables relies on each grid having its rows drawn before its columns.
func (page sheetAsSeen) tables() (all []table) {
	for i, line := range page.lines {
		if line.Size().X > 0 {
			continue
		}
		if page.lines[i-1].Size().X > 0 {
			all = append(all, table{})
			for j := i - 1; j >= 0 && page.lines[j].Min.X == line.Min.X && page.lines[j].Max.Y < line.Max.Y+0.1; j-- {
				all[len(all)-1].rows = slices.Insert(all[len(all)-1].rows, 0, page.lines[j].Min.Y)
			}
		}
		all[len(all)-1].columns = append(all[len(all)-1].columns, line.Min.X)
	}
	return all
}

func box(left, bottom, right, top vg.Length) mark {
	return mark{Rectangle: vg.Rectangle{Min: vg.Point{X: left, Y: bottom}, Max: vg.Point{X: right, Y: top}}}
}

// within returns the marks that lie whole in a box.
func within(marks []mark, room mark) []mark {
	return slices.DeleteFunc(slices.Clone(marks), func(m mark) bool { return !room.holds(m.Min) || !room.holds(m.Max) })
}

func (page sheetAsSeen) read(room mark) (text string) {
	for _, word := range within(page.words, room) {
		text += word.word
	}
	return text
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

func TestEachTableOfNimHasItsSizesAboveAndItsPilesBeside(t *testing.T) {
	page := seen(t, Sheet{Topic: Nim, Seed: 1}, true)
	for i, grid := range page.tables() {
		rows, columns := grid.rows, grid.columns
		piles, left := len(rows)-2, columns[0]-51*vg.Millimeter
		for column := range 4 {
			if got := page.read(box(columns[column], rows[0], columns[column+1], rows[0]+5*vg.Millimeter)); got != strconv.Itoa(8>>column) {
				t.Errorf("table %d has %q above column %d", i, got, column)
			}
		}
		for pile := range piles {
			beside := box(left, rows[pile+1], columns[0], rows[pile])
			digits := page.read(box(columns[0], rows[pile+1], columns[4], rows[pile]))
			if counters := within(page.shapes, beside); digits != fmt.Sprintf("%04b", len(counters)) || page.read(beside) != "ABC"[pile:pile+1] {
				t.Errorf("table %d has %q with %d counters beside %s", i, page.read(beside), len(counters), digits)
			}
		}
		if page.read(box(left, rows[piles+1], columns[0], rows[piles])) == "" {
			t.Errorf("the last row of table %d has no name", i)
		}
	}
}

func TestEachRowOfTheLawsTableIsNamedAndOnlyTheFirstIsGiven(t *testing.T) {
	page := seen(t, Sheet{Topic: Law, Seed: 1}, false)
	for i, name := range []string{"Pebbles", "Extras", "Slots", "Period"} {
		row := page.tables()[i]
		top, bottom := row.rows[len(row.rows)-2], row.rows[len(row.rows)-1]
		given := within(page.words, box(row.columns[0], bottom, row.columns[len(row.columns)-1], top))
		if got := page.read(box(0, bottom, row.columns[0], top)); got != name || (len(given) == 1) != (i > 0) || len(given) == 0 {
			t.Errorf("row %d is named %q, and has %d numbers", i, got, len(given))
		}
	}
}

func TestBeadsLieOnTheirStringAndEachTurnHasItsCaptionBelow(t *testing.T) {
	page := seen(t, Sheet{Topic: Law, Seed: 1}, false)
	var captions []string
	for _, bead := range page.beads() {
		at := slices.IndexFunc(page.lines, func(line mark) bool {
			apart := bead.middle().Sub(line.middle())
			distance := vg.Length(math.Hypot(float64(apart.X), float64(apart.Y)))
			return line.corners > 16 && line.Size().X > 2*bead.Size().X && isNear(distance, line.Size().X/2, 0.1)
		})
		hasRim := slices.ContainsFunc(page.lines, func(line mark) bool { return line.Rectangle == bead.Rectangle })
		if at < 0 || !hasRim {
			t.Fatalf("the bead at %v has no string, or no rim", bead.middle())
		}
		if loop := page.lines[at]; bead.word == "1" {
			below := box(loop.Min.X-2*vg.Millimeter, loop.Min.Y-7*vg.Millimeter, loop.Max.X+2*vg.Millimeter, loop.Min.Y-2*vg.Millimeter)
			if caption := page.read(below); caption != "" {
				captions = append(captions, caption)
			}
		}
	}
	turns := []string{"start", "1 sowing", "2 sowings", "3 sowings", "4 sowings", "5 sowings"}
	if !slices.Equal(captions, slices.Concat(turns[:4], turns, turns)) {
		t.Errorf("the captions are %q", captions)
	}
}

func TestEachSlotIsNumberedUnderItsCup(t *testing.T) {
	page := seen(t, Sheet{Topic: Law, Seed: 1}, false)
	var got []string
	for _, bowl := range page.lines {
		if bowl.corners == 3 {
			got = append(got, page.read(box(bowl.Min.X-vg.Millimeter, bowl.Min.Y-4*vg.Millimeter, bowl.Max.X+vg.Millimeter, bowl.Min.Y)))
		}
	}
	slots := []string{"slot 1", "slot 2", "slot 3", "slot 4", "slot 5"}
	if !slices.Equal(got, slices.Concat(slots[:3], slots)) {
		t.Errorf("under the cups stands %q", got)
	}
}

func TestTheExampleIsFramedAndNothingCrossesTheFrame(t *testing.T) {
	eachPage(t, func(name string, page sheetAsSeen) {
		at := slices.IndexFunc(page.lines, func(line mark) bool { return line.corners == 4 })
		if at < 0 {
			t.Fatalf("%s has no frame", name)
		}
		frame := page.lines[at]
		others := slices.Concat(page.words, page.shapes, page.lines[:at], page.lines[at+1:])
		touching := slices.DeleteFunc(others, func(m mark) bool { return !frame.touches(m) })
		if inside := within(touching, frame); len(inside) != len(touching) || !strings.Contains(page.read(frame), "Example") {
			t.Errorf("%s: of %d marks, %d are in the frame: %s", name, len(touching), len(inside), page.read(frame))
		}
	})
}

func TestOnlyThePupilsPageAsksForAName(t *testing.T) {
	for topic := range Nim + 1 {
		s := Sheet{Topic: topic, Seed: 1}
		title, head := must(s.exercise()).title(), box(0, letterPaper.Y-21*vg.Millimeter, letterPaper.X, letterPaper.Y)
		if pupils, teachers := seen(t, s, false).read(head), seen(t, s, true).read(head); pupils != title+"NameDate" || teachers != "Answers"+title {
			t.Errorf("the pages begin with %q and %q", pupils, teachers)
		}
	}
}

func TestWhatDoesNotFitItsPlaceIsNoticed(t *testing.T) {
	for name, write := range map[string]func(*pen){
		"line":   func(p *pen) { p.line(thinLine, 0, 0, 21, 0) },
		"text":   func(p *pen) { p.text(15, 0, bodyType, "too long") },
		"answer": func(p *pen) { p.answer(0, 0, 3, "too long") },
		"turns":  func(p *pen) { p.turns(must(automaton.FirstCycle(automaton.Board{}, 4)), 2) },
		"cups": func(p *pen) {
			p.cups(cupBox{pitch: 5, height: 9, cups: 1}, must(automaton.Parse("2 1")), automaton.Group{})
		},
		"rows":    func(p *pen) { p.grid(grid{columns: 1, answers: [][]string{{""}}}) },
		"columns": func(p *pen) { p.grid(grid{rows: 1, answers: [][]string{{""}}}) },
	} {
		p := &pen{page: &page{Canvas: draw.NewCanvas(new(recorder.Canvas), 100, 100)}, width: 20}
		write(p)
		if p.line(thinLine, 0, 0, 1, 0); !p.overflows {
			t.Errorf("the %s overflows unnoticed", name)
		}
	}
}
