package worksheet

import (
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
