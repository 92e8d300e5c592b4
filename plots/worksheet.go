package plots

import (
	"io"

	"gonum.org/v1/plot/vg"

	"example.org/owari/plots/worksheet"
)

// A Topic is what a worksheet is about.
type Topic uint8

// The topics.
const (
	SowingTopic Topic = iota // marching groups, transients and periods, by sowing
	LawTopic                 // periods from necklaces of extras
	NimTopic                 // safe positions and winning moves
)

// String returns "sowing", "law" or "nim".
func (t Topic) String() string { return worksheet.Topic(t).String() }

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

// A Worksheet is a page for pupils of about twelve. Its seed decides the questions.
type Worksheet struct {
	Topic Topic
	Seed  uint64
	Paper Paper
}

// PDF writes the pupil's page, and then the same with its answers.
func (s Worksheet) PDF(w io.Writer) error {
	return worksheet.Sheet{Topic: worksheet.Topic(s.Topic), Seed: s.Seed}.PDF(w, s.Paper.size())
}
