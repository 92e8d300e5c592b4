// Package worksheet chooses the questions of a worksheet from its seed, and sets its two pages.
package worksheet

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.org/owari/plots/internal/look"
)

// A Topic is what a worksheet is about. Its number is a part of the seed.
type Topic uint8

// The topics.
const (
	Sowing Topic = iota // marching groups, transients and periods, by sowing
	Law                 // periods from necklaces of extras
	Nim                 // safe positions and winning moves
	Chase               // where a hole and an extra meet
)

// String returns "sowing", "law", "nim" or "chase".
func (t Topic) String() string {
	if t > Chase {
		return fmt.Sprint("topic ", uint8(t))
	}
	return []string{Sowing: "sowing", Law: "law", Nim: "nim", Chase: "chase"}[t]
}

// A Paper is a size of sheet.
type Paper uint8

// The papers.
const (
	A4 Paper = iota
	Letter
)

func (p Paper) size() vg.Point {
	if p == Letter {
		return vg.Point{X: 8.5 * vg.Inch, Y: 11 * vg.Inch}
	}
	return vg.Point{X: 210 * vg.Millimeter, Y: 297 * vg.Millimeter}
}

// A Sheet is a worksheet for pupils of about twelve. Its seed decides the questions.
type Sheet struct {
	Topic Topic
	Seed  uint64
	Paper Paper
}

// An exercise is the questions of a worksheet. It writes both pages: the pen knows
// whether to fill in the answers.
type exercise interface {
	title() string
	write(p *pen)
}

func (s Sheet) exercise() (exercise, error) {
	random := rand.New(rand.NewPCG(s.Seed, uint64(s.Topic)))
	switch s.Topic {
	case Sowing:
		return newSowingExercise(random)
	case Law:
		return newLawExercise(random)
	case Nim:
		return newNimExercise(random)
	case Chase:
		return newChaseExercise(random)
	}
	return nil, fmt.Errorf("there is no %v", s.Topic)
}

// GivesAnAnswerAway reports whether one question of the sheet prints the answer to another.
// A seed keeps its questions, so such a seed can only be passed over.
func (s Sheet) GivesAnAnswerAway() bool {
	e, err := s.exercise()
	law, isLaw := e.(lawExercise)
	return err == nil && isLaw && law.repeatsANecklace()
}

// PDF writes the pupil's page, and then the same with its answers.
func (s Sheet) PDF(w io.Writer) error {
	e, err := s.exercise()
	if err != nil {
		return err
	}
	size := s.Paper.size()
	canvas := look.NewPDFCanvas(size.X, size.Y)
	pupils := s.page(draw.New(canvas), e, false)
	canvas.NextPage()
	if err := cmp.Or(pupils, s.page(draw.New(canvas), e, true)); err != nil {
		return err
	}
	_, err = canvas.WriteTo(w)
	return err
}

// The part of the paper that is written on, in millimetres. It fits both papers.
const (
	sheetWidth  = 182
	sheetHeight = 256
)

func (s Sheet) page(c draw.Canvas, e exercise, answers bool) error {
	margin := c.Size().Sub(vg.Point{X: sheetWidth * vg.Millimeter, Y: sheetHeight * vg.Millimeter}).Scale(0.5)
	p := &pen{page: &page{Canvas: draw.Crop(c, margin.X, -margin.X, margin.Y, -margin.Y)}, width: sheetWidth, answers: answers}
	if answers {
		p.text(0, 6, headingType, "Answers")
		p.text(30, 6, bodyType, e.title())
	} else {
		p.text(0, 6, headingType, e.title())
		p.part(76, sheetWidth-76).fillIn(blank{"Name", "", 50}, blank{"Date", "", 29})
	}
	p.y = 10
	e.write(p)
	p.text(0, sheetHeight+3, smallType, fmt.Sprintf("owari worksheet %v --seed %d", s.Topic, s.Seed))
	if p.y > sheetHeight || p.overflows {
		return errors.New("internal error: the questions do not fit their page")
	}
	return nil
}

// pick returns one of the candidates that suit.
func pick[T any](random *rand.Rand, candidates []T, suits func(T) bool) T {
	suitable := slices.DeleteFunc(slices.Clone(candidates), func(c T) bool { return !suits(c) })
	return suitable[random.IntN(len(suitable))]
}
