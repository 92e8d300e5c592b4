package main

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
)

// A patternStream is patterns that are laid out one at a time. Only the first total are wanted.
type patternStream struct {
	members  iter.Seq2[automaton.Member, error]
	total    int64
	isFamily bool
}

var errPatternAndFile = errors.New("both a pattern and --file were given: type only one of them")

func streamOf(patterns iter.Seq[automaton.Pattern], total int64) patternStream {
	return patternStream{total: total, members: func(yield func(automaton.Member, error) bool) {
		patterns(func(p automaton.Pattern) bool { return yield(automaton.Member{Pattern: p}, nil) })
	}}
}

// starts returns those of a file or a family, or else nothing: the arguments are then one pattern.
func (in *patternInput) starts(arguments []string, file *cli.Option[string]) (starts patternStream, areSeveral bool, err error) {
	switch {
	case file.Given && len(arguments) > 0:
		err = errPatternAndFile
	case file.Given:
		starts, err = in.fileStream(file.Value)
	case in.isFamily(arguments):
		starts, err = in.family(arguments)
	}
	return starts, starts.members != nil, cmp.Or(in.checkCups(file), err)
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

// family reads all the arguments as a pattern with ranges, and tells of any seed.
func (in *patternInput) family(arguments []string) (patternStream, error) {
	s, err := in.argumentParser().ReadSeries(strings.Join(arguments, " "))
	if err != nil {
		return patternStream{}, in.withFlag(err)
	}
	if s.ChoseSeed {
		in.Note(fmt.Sprintf("the seed is %d: type :%[1]d after the range for the same again", s.Seed))
	}
	return patternStream{s.Members(), s.Len(), true}, nil
}
