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

// A Topic is one of those of package plots. Its number is a part of the seed.
type Topic uint8

const (
	sowingTopic Topic = iota
	lawTopic
	nimTopic
)

func (t Topic) String() string {
	if t > nimTopic {
		return fmt.Sprint("topic ", uint8(t))
	}
	return []string{sowingTopic: "sowing", lawTopic: "law", nimTopic: "nim"}[t]
}

// A Sheet is a topic, and the seed of its questions.
type Sheet struct {
	Topic Topic
	Seed  uint64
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
	case sowingTopic:
		return newSowingExercise(random)
	case lawTopic:
		return newLawExercise(random)
	case nimTopic:
		return newNimExercise(random)
	}
	return nil, fmt.Errorf("there is no %v", s.Topic)
}

// PDF writes the pupil's page, and then the same with its answers.
func (s Sheet) PDF(w io.Writer, size vg.Point) error {
	e, err := s.exercise()
	if err != nil {
		return err
	}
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
	p := &pen{paper: &paper{Canvas: draw.Crop(c, margin.X, -margin.X, margin.Y, -margin.Y)}, width: sheetWidth, answers: answers}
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
