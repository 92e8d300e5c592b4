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

// The limits of a [Series].
const (
	MaxMembers = 1_000_000
	MaxRanges  = 3
)

// ErrSeries is in the error for a text that has a range, and so is for [Parser.ReadSeries].
var ErrSeries = errors.New("one pattern is wanted here")

// A Series is the patterns of a text with ranges in it, such as 2x2..14: one for each combination of
// their numbers. The first range runs fastest. Users call it a family.
type Series struct {
	// ChoseSeed is true for random:A..B without a seed. All the members then have Seed.
	ChoseSeed bool
	Seed      uint64

	parser Parser
	text   string
	ranges []typedRange
}

// A Member is one pattern of several.
type Member struct {
	Pattern Pattern
	Name    string // by which it can be typed again, with its board; it is empty if only its cups name it
	K       int64  // in a series, the number of the first range
}

// String returns the name of m, or else its notation.
func (m Member) String() string {
	if m.Name == "" {
		return m.Pattern.Notation()
	}
	return m.Name
}

// NameOfCups returns what was typed to get r, without its board, and with any seed that was chosen.
func (r Reading) NameOfCups(typed string) string {
	if r.Random {
		return fmt.Sprintf("random:%d:%d", r.Pattern.pebbles, r.Seed)
	}
	cups, _, _ := strings.Cut(typed, "@")
	return strings.Join(strings.Fields(cups), " ")
}

// Member returns r under the name that was typed to get it.
func (r Reading) Member(typed string) Member {
	return Member{Pattern: r.Pattern, Name: r.NameOfCups(typed) + r.Pattern.board.suffix()}
}

// A typedRange is a range, and where it stands in its text.
type typedRange struct {
	begin, end int
	isInRule   bool
	from, to   int64 // once they have been read
}

var (
	// dottedWord matches numbers with any dots between and round them, so that 1..2..3 and ..1..1 are seen whole.
	dottedWord = regexp.MustCompile(`(?:\d[eE]\+?\d|[\d.])+`)
	countRange = regexp.MustCompile(`^(\d+(?:[eE]\+?\d+)?)\.\.(\d+(?:[eE]\+?\d+)?)$`)
	// These match the text before digits: those of extras, those of a typed rule, and a count even where digits are cups.
	extrasFollow = regexp.MustCompile(`(?i)augmented *: *[^\s,;@]*$`)
	ruleFollows  = regexp.MustCompile(`(?i)@ *(line *: *)?s[\d.+/t]*$`)
	countFollows = regexp.MustCompile(`(:|\) *[xX×]) *$`)
)

// rangesIn returns the ranges of a text, up to one more than a series may have.
func (ps Parser) rangesIn(text string) (ranges []typedRange) {
	if !strings.Contains(text, "..") {
		return nil
	}
	for _, at := range dottedWord.FindAllStringIndex(text, -1) {
		before, word := text[:at[0]], text[at[0]:at[1]]
		switch {
		case len(ranges) > MaxRanges:
			return ranges
		case !countRange.MatchString(word) || extrasFollow.MatchString(before):
		case ruleFollows.MatchString(before): // where each digit is a count, so the range begins with one
			ranges = append(ranges, typedRange{begin: at[0] + strings.Index(word, "..") - 1, end: at[1], isInRule: true})
		case !ps.Digits || countFollows.MatchString(before):
			ranges = append(ranges, typedRange{begin: at[0], end: at[1]})
		}
	}
	return ranges
}

// refusal is the error for a range where one pattern is wanted.
func (r typedRange) refusal(text string) error {
	return fmt.Errorf("the range %s makes a family of patterns, but %w: type one number in its place", numbers.Quote(text[r.begin:r.end]), ErrSeries)
}

func (r *typedRange) readEnds(text string) (err error) {
	first, last, _ := strings.Cut(text[r.begin:r.end], "..")
	if r.from, err = numbers.Between(first, 0, MaxSeed); err != nil {
		return err
	}
	r.to, err = numbers.Between(last, 0, MaxSeed)
	switch {
	case r.isInRule && (len(last) > 1 || r.from == 0):
		return fmt.Errorf("in a rule a range goes over single digits from 1 to 9, and not %s..%s: type one as in @S1..4+/T2..9", first, last)
	case err == nil && r.from > r.to:
		return fmt.Errorf("the range %d..%d runs backwards: type %[2]d..%[1]d", r.from, r.to)
	}
	return err
}

func (r typedRange) length() int64 { return r.to - r.from + 1 }

// IsSeries reports whether a text has a range in it, and so is for [Parser.ReadSeries].
func (ps Parser) IsSeries(text string) bool {
	if ps.rangesIn(text) == nil {
		return false
	}
	_, err := ps.Read(text) // which knows a row of boxes, such as 11..111
	return errors.Is(err, ErrSeries)
}

// ReadSeries reads a text with ranges in it. It checks the members at the ends of those, between which the limits hold.
func (ps Parser) ReadSeries(text string) (Series, error) {
	s := Series{parser: ps, text: text, ranges: ps.rangesIn(text)}
	if len(s.ranges) == 0 {
		return Series{}, fmt.Errorf("%s has no range: type a family such as 2x2..14", numbers.Quote(text))
	}
	if len(s.ranges) > MaxRanges {
		return Series{}, fmt.Errorf("a family has up to %d ranges: type one such as random:200:1..500 @S1..4+/T2..9", MaxRanges)
	}
	members := int64(1)
	for i := range s.ranges {
		if err := s.ranges[i].readEnds(text); err != nil {
			return Series{}, err
		}
		if members *= min(s.ranges[i].length(), MaxMembers+1); members > MaxMembers {
			return Series{}, tooMany("patterns in the family", MaxMembers)
		}
	}
	if ps.Seed != nil {
		seed := ps.Seed()
		s.Seed, s.parser.Seed = seed, func() uint64 { return seed }
	}
	for corner := range 1 << len(s.ranges) {
		var ends []int64
		for i, r := range s.ranges {
			ends = append(ends, []int64{r.from, r.to}[corner>>i&1])
		}
		reading, _, err := s.read(ends)
		if err != nil {
			return Series{}, err
		}
		s.ChoseSeed = reading.ChoseSeed
	}
	return s, nil
}

// Len returns the number of members.
func (s Series) Len() int64 {
	members := int64(1)
	for _, r := range s.ranges {
		members *= r.length()
	}
	return members
}

// read puts a number in the place of each range.
func (s Series) read(chosen []int64) (r Reading, filled string, err error) {
	done := 0
	for i, at := range s.ranges {
		filled += s.text[done:at.begin]
		if strings.HasSuffix(filled, ",") {
			filled += " " // so that 4,1..200 does not come to 4,200, which could be thousands
		}
		filled += strconv.FormatInt(chosen[i], 10)
		done = at.end
	}
	filled += s.text[done:]
	if r, err = s.parser.Read(filled); err != nil {
		err = fmt.Errorf("in the member %s: %w", numbers.Quote(filled), err)
	}
	return r, filled, err
}

// Members lays the patterns out one at a time. An error ends the sequence.
func (s Series) Members() iter.Seq2[Member, error] {
	return func(yield func(Member, error) bool) {
		chosen := make([]int64, len(s.ranges))
		for rest := range s.Len() {
			for i, r := range s.ranges {
				chosen[i] = r.from + rest%r.length()
				rest /= r.length()
			}
			r, filled, err := s.read(chosen)
			m := r.Member(filled)
			m.K = chosen[0]
			if !yield(m, err) || err != nil {
				return
			}
		}
	}
}
