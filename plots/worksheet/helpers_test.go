package worksheet

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const seedsTried = 120

// printed returns the words of a page in the order in which they are set, with | between them.
// It fails if anything does not fit its place.
func printed(t *testing.T, s Sheet, e exercise, answers bool) string {
	t.Helper()
	var page recorder.Canvas
	if err := s.page(draw.NewCanvas(&page, 8.5*vg.Inch, 11*vg.Inch), e, answers); err != nil {
		t.Fatalf("%+v: %v", s, err)
	}
	var words []string
	for _, action := range page.Actions {
		if text, isText := action.(*recorder.FillString); isText {
			words = append(words, text.String)
		}
	}
	return "|" + strings.Join(words, "|") + "|"
}

// checkSheets holds the page of answers to those of a model, in order, for many seeds.
func checkSheets[E exercise](t *testing.T, topic Topic, model func(E) []string) {
	t.Helper()
	different := map[string]bool{}
	seeds := seedsTried
	if testing.Short() {
		seeds = 3
	}
	for seed := range uint64(seeds) {
		s := Sheet{Topic: topic, Seed: seed}
		e, _ := must(s.exercise()).(E)
		printed(t, s, e, false)
		answers := printed(t, s, e, true)
		different[fmt.Sprint(e)] = true
		for _, want := range model(e) {
			at := strings.Index(answers, "|"+want+"|")
			if at < 0 {
				t.Fatalf("seed %d: %q is not among the answers that are left: %s", seed, want, answers)
			}
			answers = answers[at+1+len(want):]
		}
	}
	if len(different) < seeds*9/10 {
		t.Errorf("only %d sheets differ", len(different))
	}
}

func spaced(cups []int) string { return strings.Trim(fmt.Sprint(cups), "[]") }

func sownByHand(cups []int) []int {
	next := slices.Clone(cups[1:])
	for i := range cups[0] {
		if i == len(next) {
			next = append(next, 0)
		}
		next[i]++
	}
	return next
}

// byHand sows until a row comes back, and returns the rows with that one last.
func byHand(cups []int) (rows []string, transient, period int) {
	for ; !slices.Contains(rows, spaced(cups)); cups = sownByHand(cups) {
		rows = append(rows, spaced(cups))
	}
	transient = slices.Index(rows, spaced(cups))
	return append(rows, spaced(cups)), transient, len(rows) - transient
}

func periodByHand(cups []int) string {
	_, _, period := byHand(cups)
	return fmt.Sprint("Period|", period)
}

// A mark is a word, a filled shape or a line on a page, with the box round it.
type mark struct {
	vg.Rectangle
	word    string
	isBlack bool
	corners int
}

func (m mark) middle() vg.Point { return m.Min.Add(m.Max).Scale(0.5) }

func (m mark) holds(at vg.Point) bool {
	return m.Min.X < at.X && at.X < m.Max.X && m.Min.Y < at.Y && at.Y < m.Max.Y
}

func (m mark) touches(other mark) bool {
	return m.Min.X < other.Max.X && other.Min.X < m.Max.X && m.Min.Y < other.Max.Y && other.Min.Y < m.Max.Y
}

// A sheetAsSeen is the marks of one page, in the order in which they are made.
type sheetAsSeen struct{ words, shapes, lines []mark }

var letterPaper = vg.Point{X: 8.5 * vg.Inch, Y: 11 * vg.Inch}

func markOf(path vg.Path) mark {
	m := mark{Rectangle: vg.Rectangle{Min: path[0].Pos, Max: path[0].Pos}}
	for _, part := range path {
		if part.Type != vg.CloseComp {
			m.Min = vg.Point{X: min(m.Min.X, part.Pos.X), Y: min(m.Min.Y, part.Pos.Y)}
			m.Max = vg.Point{X: max(m.Max.X, part.Pos.X), Y: max(m.Max.Y, part.Pos.Y)}
			m.corners++
		}
	}
	return m
}

func seen(t *testing.T, s Sheet, answers bool) (page sheetAsSeen) {
	t.Helper()
	var record recorder.Canvas
	if err := s.page(draw.NewCanvas(&record, letterPaper.X, letterPaper.Y), must(s.exercise()), answers); err != nil {
		t.Fatal(err)
	}
	isBlack := false
	for _, action := range record.Actions {
		switch action := action.(type) {
		case *recorder.SetColor:
			isBlack = color.GrayModel.Convert(action.Color) == color.Gray{}
		case *recorder.Fill:
			shape := markOf(action.Path)
			shape.isBlack = isBlack
			page.shapes = append(page.shapes, shape)
		case *recorder.Stroke:
			page.lines = append(page.lines, markOf(action.Path))
		case *recorder.FillString:
			const capitalHeight = 0.7
			size := vg.Point{X: millimetres(widthOf(action.Size, action.String)), Y: capitalHeight * action.Size}
			if action.String != "" {
				page.words = append(page.words, mark{Rectangle: vg.Rectangle{Min: action.Point, Max: action.Point.Add(size)}, word: action.String})
			}
		}
	}
	return page
}

func eachPage(t *testing.T, check func(name string, page sheetAsSeen)) {
	t.Helper()
	for topic := range Chase + 1 {
		for _, answers := range []bool{false, true} {
			check(fmt.Sprintf("%v (answers %v)", topic, answers), seen(t, Sheet{Topic: topic, Seed: 1}, answers))
		}
	}
}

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

// runs counts the shapes that follow each other in one row, or in one pile.
func runs(shapes []mark, goOn func(a, b mark) bool) (counts []int) {
	for i, shape := range shapes {
		if i == 0 || !goOn(shapes[i-1], shape) {
			counts = append(counts, 0)
		}
		counts[len(counts)-1]++
	}
	return counts
}
