package automaton

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"

	"example.org/owari/automaton/internal/numbers"
)

// MaxMembers is the most patterns in a [Series].
const MaxMembers = 1_000_000

// ErrSeries is in the error for a text that has a range, and so is for [Parser.ReadSeries].
var ErrSeries = errors.New("one pattern is wanted here")

// A Series is the patterns of a text with one range in it, such as 2x2..14: one for each number of
// the range. Users call it a family.
type Series struct {
	// ChoseSeed is true for random:A..B without a seed. All the members then have Seed.
	ChoseSeed bool
	Seed      uint64

	parser   Parser
	text     rangedText
	from, to int64
}

// A rangedText is a text, cut round a range.
type rangedText struct{ before, first, last, after string }

var (
	// dottedWord matches numbers with any dots between and round them, so that 1..2..3 and ..1..1 are seen whole.
	dottedWord = regexp.MustCompile(`(?:\d[eE]\+?\d|[\d.])+`)
	countRange = regexp.MustCompile(`^(\d+(?:[eE]\+?\d+)?)\.\.(\d+(?:[eE]\+?\d+)?)$`)
	// noCountFollows matches the text before digits that are no count: those of extras, and of a typed rule.
	noCountFollows = regexp.MustCompile(`(?i)(augmented|line) *: *[^\s,;]*$`)
)

// rangesIn returns the first two ranges of a text.
func (ps Parser) rangesIn(text string) (ranges []rangedText) {
	if !strings.Contains(text, "..") {
		return nil
	}
	for _, at := range dottedWord.FindAllStringIndex(text, -1) {
		before, ends, after := text[:at[0]], countRange.FindStringSubmatch(text[at[0]:at[1]]), text[at[1]:]
		if ends == nil {
			continue
		}
		dotsAreCups := ps.Digits && !strings.HasSuffix(strings.TrimSpace(before), ":")
		if !dotsAreCups && !noCountFollows.MatchString(before) {
			ranges = append(ranges, rangedText{before, ends[1], ends[2], after})
		}
		if len(ranges) == 2 {
			break
		}
	}
	return ranges
}

// with returns the text with a number in place of its range.
func (t rangedText) with(number string) string {
	if strings.HasSuffix(t.before, ",") {
		number = " " + number // so that 4,1..200 does not come to 4,200, which could be thousands
	}
	return t.before + number + t.after
}

func (t rangedText) theRange() string { return t.first + ".." + t.last }

// refusal is the error for a range where one pattern is wanted.
func (t rangedText) refusal() error {
	return fmt.Errorf("the range %s makes a family of patterns, but %w: type one number in its place", numbers.Quote(t.theRange()), ErrSeries)
}

// IsSeries reports whether a text has a range in it, and so is for [Parser.ReadSeries].
func (ps Parser) IsSeries(text string) bool {
	if ps.rangesIn(text) == nil {
		return false
	}
	_, err := ps.Read(text) // which knows a row of boxes, such as 11..111
	return errors.Is(err, ErrSeries)
}

// ReadSeries reads a text with one range in it. It checks the first member and the last, between which the limits hold.
func (ps Parser) ReadSeries(text string) (Series, error) {
	ranges := ps.rangesIn(text)
	switch len(ranges) {
	case 0:
		return Series{}, fmt.Errorf("%s has no range: type a family such as 2x2..14", numbers.Quote(text))
	case 2:
		return Series{}, fmt.Errorf("a family has one range, but here are %s and %s: type one number in place of either",
			numbers.Quote(ranges[0].theRange()), numbers.Quote(ranges[1].theRange()))
	}
	s := Series{parser: ps, text: ranges[0]}
	if err := s.readEnds(); err != nil {
		return Series{}, err
	}
	if ps.Seed != nil {
		seed := ps.Seed()
		s.Seed, s.parser.Seed = seed, func() uint64 { return seed }
	}
	first, err := s.member(s.from)
	if err == nil {
		_, err = s.member(s.to)
	}
	if err != nil {
		return Series{}, err
	}
	s.ChoseSeed = first.ChoseSeed
	return s, nil
}

func (s *Series) readEnds() (err error) {
	if s.from, err = numbers.Between(s.text.first, 0, MaxSeed); err != nil {
		return err
	}
	s.to, err = numbers.Between(s.text.last, 0, MaxSeed)
	switch {
	case err != nil:
		return err
	case s.from > s.to:
		return fmt.Errorf("the range %d..%d runs backwards: type %[2]d..%[1]d", s.from, s.to)
	case s.Len() > MaxMembers:
		return tooMany("patterns in the family", MaxMembers)
	}
	return nil
}

// Len returns the number of members.
func (s Series) Len() int64 { return s.to - s.from + 1 }

func (s Series) member(n int64) (Reading, error) {
	r, err := s.parser.Read(s.text.with(strconv.FormatInt(n, 10)))
	if err != nil {
		return Reading{}, fmt.Errorf("with %d in place of %s: %w", n, numbers.Quote(s.text.theRange()), err)
	}
	return r, nil
}

// Members lays the patterns out one at a time, in the order of the range. An error ends the sequence.
func (s Series) Members() iter.Seq2[Pattern, error] {
	return func(yield func(Pattern, error) bool) {
		for n := s.from; n <= s.to; n++ {
			r, err := s.member(n)
			if !yield(r.Pattern, err) || err != nil {
				return
			}
		}
	}
}
