package main

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"example.org/owari/automaton"
)

// A patternStream is patterns that are laid out one at a time. Only the first total are wanted.
type patternStream struct {
	patterns iter.Seq2[automaton.Pattern, error]
	total    int64
}

var errPatternAndFile = errors.New("both a pattern and --file were given: type only one of them")

func streamOf(patterns iter.Seq[automaton.Pattern], total int64) patternStream {
	return patternStream{total: total, patterns: func(yield func(automaton.Pattern, error) bool) {
		patterns(func(p automaton.Pattern) bool { return yield(p, nil) })
	}}
}

// fileStream returns the patterns of a file, without their labels.
func (in *patternInput) fileStream(name string) (patternStream, error) {
	labelled, total, err := in.file(name)
	return streamOf(func(yield func(automaton.Pattern) bool) {
		labelled(func(_ string, p automaton.Pattern) bool { return yield(p) })
	}, total), err
}

// isFamily reports whether the arguments are a pattern with a range in it.
func (in *patternInput) isFamily(arguments []string) bool {
	return in.parser().IsSeries(strings.Join(arguments, " "))
}

// family reads all the arguments as a pattern with one range, and tells of any seed.
func (in *patternInput) family(arguments []string) (patternStream, error) {
	s, err := in.argumentParser().ReadSeries(strings.Join(arguments, " "))
	if err != nil {
		return patternStream{}, in.withFlag(err)
	}
	if s.ChoseSeed {
		in.Note(fmt.Sprintf("the seed is %d: type :%[1]d after the range for the same again", s.Seed))
	}
	return patternStream{s.Members(), s.Len()}, nil
}
