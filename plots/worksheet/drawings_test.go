package worksheet

import (
	"fmt"
	"image/color"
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
	for topic := range Nim + 1 {
		for _, answers := range []bool{false, true} {
			check(fmt.Sprintf("%v (answers %v)", topic, answers), seen(t, Sheet{Topic: topic, Seed: 1}, answers))
		}
	}
}

// beads returns the shapes that have a number in them.
func (page sheetAsSeen) beads() (beads []mark) {
	for _, shape := range page.shapes {
		if at := slices.IndexFunc(page.words, func(word mark) bool { return shape.holds(word.middle()) }); at >= 0 {
			shape.word = page.words[at].word
			beads = append(beads, shape)
		}
	}
	return beads
}

// necklaces writes each one as a word, with a 1 for a black bead.
func (page sheetAsSeen) necklaces() (all []string) {
	for _, bead := range page.beads() {
		if bead.word == "1" {
			all = append(all, "")
		}
		if bead.isBlack {
			all[len(all)-1] += "1"
		} else {
			all[len(all)-1] += "0"
		}
	}
	return all
}

// extrasOf reads them from the cups: slot i has one if it holds more than the staircase does.
func extrasOf(g automaton.Group) (word string) {
	for slot := range g.Slots() {
		word += strconv.Itoa(g.Pattern().Cup(slot) - (g.Order() - slot))
	}
	return word
}

func TestOnlyThePageOfAnswersColoursTheNecklacesThatAreAskedFor(t *testing.T) {
	const turnsDrawn = 5
	for seed := range uint64(5) {
		s := Sheet{Topic: Law, Seed: seed}
		e, _ := must(s.exercise()).(lawExercise)
		for _, answers := range []bool{false, true} {
			want := []string{"010", "100", "001", "010"} // the example
			add := func(word string, isShown bool) {
				if !isShown {
					word = strings.Repeat("0", len(word))
				}
				want = append(want, word)
			}
			add(extrasOf(e.read), answers)
			for _, g := range []automaton.Group{e.turn, e.turnShort} {
				word := extrasOf(g)
				_, _, period := byHand(g.Pattern().Cups())
				for step := range turnsDrawn + 1 {
					add(word, step == 0 || answers && step <= period)
					word = word[1:] + word[:1]
				}
			}
			for _, g := range []automaton.Group{e.predict, e.twins[0], e.twins[1]} {
				add(extrasOf(g), answers)
			}
			if got := seen(t, s, answers).necklaces(); !slices.Equal(got, want) {
				t.Errorf("seed %d (answers %v): the necklaces are %q, want %q", seed, answers, got, want)
			}
		}
	}
}

func TestOnlyThePageOfAnswersMarksTheExtrasInTheCups(t *testing.T) {
	const inTheExample = 1
	s := Sheet{Topic: Law, Seed: 1}
	e, _ := must(s.exercise()).(lawExercise)
	for answers, want := range map[bool]int{false: inTheExample, true: inTheExample + strings.Count(extrasOf(e.read), "1")} {
		isRound := func(shape mark) bool { return shape.corners > 16 }
		if got := len(slices.DeleteFunc(seen(t, s, answers).shapes, isRound)); got != want {
			t.Errorf("answers %v: %d extras are marked, want %d", answers, got, want)
		}
	}
}

func TestANecklaceRunsClockwiseFromTheTop(t *testing.T) {
	example := seen(t, Sheet{Topic: Law, Seed: 1}, false).beads()[:3]
	top, right, left := example[0].middle(), example[1].middle(), example[2].middle()
	if top.Y <= max(left.Y, right.Y) || left.X >= top.X || top.X >= right.X {
		t.Errorf("the beads lie at %v, %v and %v", top, right, left)
	}
}

func TestNothingOnASheetCoversAnythingElse(t *testing.T) {
	eachPage(t, func(name string, page sheetAsSeen) {
		beads := page.beads()
		isOnBead := func(word mark) bool {
			return len(word.word) == 1 && slices.ContainsFunc(beads, func(bead mark) bool { return bead.holds(word.middle()) })
		}
		for i, word := range page.words {
			others := slices.Clone(page.words[:i])
			if !isOnBead(word) {
				others = append(others, page.shapes...)
			}
			for _, line := range page.lines {
				if line.corners == 2 {
					others = append(others, line)
				}
			}
			if at := slices.IndexFunc(others, word.touches); at >= 0 {
				t.Errorf("%s: %q is covered by %+v", name, word.word, others[at])
			}
		}
		for i, shape := range page.shapes {
			for _, other := range page.shapes[:i] {
				apart := shape.middle().Sub(other.middle())
				if vg.Length(math.Hypot(float64(apart.X), float64(apart.Y))) < 0.45*(shape.Size().X+other.Size().X) {
					t.Errorf("%s: the shapes at %v and %v overlap", name, shape.middle(), other.middle())
				}
			}
		}
	})
}

func TestASheetKeepsClearOfTheEdgesThatAPrinterLoses(t *testing.T) {
	margin := vg.Point{X: 6 * vg.Millimeter, Y: 6 * vg.Millimeter}
	printable := mark{Rectangle: vg.Rectangle{Min: margin, Max: letterPaper.Sub(margin)}}
	eachPage(t, func(name string, page sheetAsSeen) {
		for _, m := range slices.Concat(page.words, page.shapes, page.lines) {
			if !printable.holds(m.Min) || !printable.holds(m.Max) {
				t.Errorf("%s: %+v lies too far out", name, m)
			}
		}
	})
}

func TestEachSheetHasSixQuestionsInCirclesAndItsSeed(t *testing.T) {
	eachPage(t, func(name string, page sheetAsSeen) {
		numbers := ""
		for _, word := range page.words {
			isRoundIt := func(line mark) bool { return line.corners > 16 && line.Size().X < 20 && line.holds(word.middle()) }
			isBead := func(shape mark) bool { return shape.holds(word.middle()) }
			if slices.ContainsFunc(page.lines, isRoundIt) && !slices.ContainsFunc(page.shapes, isBead) {
				numbers += word.word
			}
		}
		if last := page.words[len(page.words)-1].word; numbers != "123456" || !strings.HasSuffix(last, "--seed 1") {
			t.Errorf("%s has the questions %s, and ends with %q", name, numbers, last)
		}
	})
}

// Whatever only the page of answers has must stand where the pupil has room to write.
func TestEachAnswerStandsOnALineOrInASquare(t *testing.T) {
	for topic := range Nim + 1 {
		s := Sheet{Topic: topic, Seed: 1}
		pupils, teachers := seen(t, s, false), seen(t, s, true)
		for _, word := range teachers.words {
			_, notANumber := strconv.Atoi(word.word)
			if notANumber != nil || slices.ContainsFunc(pupils.words, word.touches) {
				continue
			}
			isUnder := func(line mark) bool {
				gap := word.Min.Y - line.Max.Y
				return line.Size().Y == 0 && line.Min.X < word.Min.X && word.Max.X < line.Max.X && gap > 0 && gap < 4*vg.Millimeter
			}
			if !slices.ContainsFunc(pupils.lines, isUnder) {
				t.Errorf("%v: the answer %q at %v has no place on the pupil's page", topic, word.word, word.Min)
			}
		}
	}
}

func TestEachGridIsClosed(t *testing.T) {
	eachPage(t, func(name string, page sheetAsSeen) {
		isNear := func(a, b vg.Point) bool { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) < 0.01 }
		uprights := 0
		for _, upright := range page.lines {
			if upright.Size().X > 0 {
				continue
			}
			uprights++
			for _, end := range []vg.Point{upright.Min, upright.Max} {
				meets := func(line mark) bool {
					return line.Size().Y == 0 && isNear(end, vg.Point{X: min(max(end.X, line.Min.X), line.Max.X), Y: line.Min.Y})
				}
				if !slices.ContainsFunc(page.lines, meets) {
					t.Errorf("%s: a line ends at %v, in the open", name, end)
				}
			}
		}
		if uprights == 0 {
			t.Errorf("%s has no grid", name)
		}
	})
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

func TestEachPileOfNimIsARowOfCounters(t *testing.T) {
	s := Sheet{Topic: Nim, Seed: 1}
	e, _ := must(s.exercise()).(nimExercise)
	want := slices.Concat(e.example.Piles(), e.twoPiles.Piles(), e.threePiles.Piles(), e.move.Piles(),
		e.largeMove.Piles(), e.threeMoves.Piles(), e.misere.Piles())
	got := runs(seen(t, s, false).shapes, func(a, b mark) bool { return a.Min.Y == b.Min.Y && a.Max.X < b.Min.X })
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the rows have %v counters, want %v", got, want)
	}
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

// 3, 4 and 5 are 0011, 0100 and 0101, so only the twos are odd, and taking 2 from the first pile wins.
func TestTheExampleOfNimIsWorkedOnBothPages(t *testing.T) {
	s := Sheet{Topic: Nim, Seed: 1}
	for _, answers := range []bool{false, true} {
		page := strings.ReplaceAll(printed(t, s, must(s.exercise()), answers), "|", " ")
		for _, want := range []string{"8 4 2 1 A B C", "0 0 1 1 0 1 0 0 0 1 0 1 even even odd even", "size 2", "take 2 from pile A", "1, 4 and 5"} {
			if !strings.Contains(page, want) {
				t.Errorf("%q is not on the page: %s", want, page)
			}
		}
	}
}
