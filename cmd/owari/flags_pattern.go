package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/patternfile"
)

// A patternInput reads patterns from arguments and files, under --board, --digits and --piles.
type patternInput struct {
	*cli.Call
	board  *cli.Option[automaton.Board]
	cups   *cli.Option[patternfile.Span]
	digits *bool
	piles  *bool
	limit  int // the most pebbles in a pattern; 0 for the general limit
	hinted bool
	kept   func(name string) (automaton.Pattern, bool)

	takesPiles bool
	checkBoard func(automaton.Board) error // of each pattern in a file; it may be nil
}

func patternFlags(c *cli.Call) *patternInput {
	return patternFlagsOn(c, boardFlag(c))
}

func patternFlagsOn(c *cli.Call, board *cli.Option[automaton.Board]) *patternInput {
	return &patternInput{
		Call:   c,
		board:  board,
		digits: c.Switch("digits", "read each digit as a cup: 3421 is 3 4 2 1"),
		piles:  new(false),
		kept:   keptNames(c, usualKeptFile),
	}
}

func patternAndPilesFlags(c *cli.Call) *patternInput {
	return patternFlags(c).withPiles()
}

func (in *patternInput) withPiles() *patternInput {
	in.piles, in.takesPiles = pilesFlag(in.Call), true
	return in
}

// fileFlag declares --file, and --cups with it.
func (in *patternInput) fileFlag(usage string) *cli.Option[string] {
	file := in.TextFlag(cli.Flag{Name: "file", Kind: "FILE", Usage: usage + "; - is standard input"}, "")
	complete := cli.Offer(func(typed string) []string { return completeCups(file.Value, typed) })
	cups := cli.Flag{Name: "cups", Kind: "A..B", Usage: "the file's columns of cups, by name or by number", Complete: complete}
	in.cups = cli.Declare(in.Call, cups, patternfile.Span{}, parseCups)
	return file
}

func parseCups(text string) (patternfile.Span, error) {
	ends := strings.Split(strings.ToLower(text), "..")
	cups := patternfile.Span{First: strings.TrimSpace(ends[0]), Last: strings.TrimSpace(ends[len(ends)-1])}
	if len(ends) > 2 || cups.First == "" || cups.Last == "" {
		return cups, fmt.Errorf("%.40q will not do: type one column, or the first and the last, as in rear..front or 2..4", text)
	}
	return cups, nil
}

// checkCups refuses --cups without --file.
func (in *patternInput) checkCups(file *cli.Option[string]) error {
	if in.cups.Given && !file.Given {
		return errors.New("--cups names the columns of a file: add --file, or leave it out")
	}
	return nil
}

// completeCups offers the plain names in a file's header, for either end of the columns.
func completeCups(file, typed string) (offers []string) {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, _ := readLimited(file) // a completion has nowhere to report a mistake
	f, _ := patternfile.Open(data, patternfile.Span{})
	var before string
	if first, _, isSecond := strings.Cut(typed, ".."); isSecond {
		before = first + ".."
	}
	for _, name := range f.Names {
		if plainName.MatchString(name) {
			offers = append(offers, before+name)
		}
	}
	return offers
}

func (in *patternInput) parser() automaton.Parser {
	return automaton.Parser{Board: in.board.Value, OnlyBoard: in.board.Given, Digits: *in.digits, Piles: *in.piles, Limit: in.limit, Seed: newSeed}
}

// argumentParser also knows the kept names. A file does not, for there a word may be a title.
func (in *patternInput) argumentParser() automaton.Parser {
	parser := in.parser()
	parser.Kept = in.kept
	return parser
}

// reading reads all the arguments as one pattern.
func (in *patternInput) reading(arguments []string) (automaton.Reading, error) {
	if len(arguments) == 0 {
		return automaton.Reading{}, in.Missing("a pattern")
	}
	r, err := in.argumentParser().Read(strings.Join(arguments, " "))
	return r, in.withFlag(err)
}

// withFlag adds to an error the flag under which the refused text could be read.
func (in *patternInput) withFlag(err error) error {
	switch {
	case errors.Is(err, automaton.ErrDigits):
		return fmt.Errorf("%w, or add --digits", err)
	case errors.Is(err, automaton.ErrSeries):
		return fmt.Errorf("%w, or give the family to orbit, groups or plot periods as their argument", err)
	case errors.Is(err, automaton.ErrSum) && in.takesPiles:
		return fmt.Errorf("%w; for piles, add --piles", err)
	}
	return err
}

// pattern reads all the arguments as one pattern, and makes any remarks on it.
func (in *patternInput) pattern(arguments []string) (automaton.Pattern, error) {
	r, err := in.reading(arguments)
	if err == nil {
		in.remark(r)
	}
	return r.Pattern, err
}

// remark tells the user of a seed that was not typed, and once of --digits.
func (in *patternInput) remark(r automaton.Reading) {
	switch n := r.Pattern.Pebbles(); {
	case r.ChoseSeed:
		in.Note(fmt.Sprintf("the seed is %d: type random:%d:%[1]d for the same again", r.Seed, n))
	case r.MaybeDigits && !in.hinted:
		in.hinted = true
		holder := "cup"
		if *in.piles {
			holder = "pile"
		}
		in.Note(fmt.Sprintf("%d is read as one %s; --digits reads it as %s", n, holder, strings.Join(strings.Split(fmt.Sprint(n), ""), " ")))
	}
}

// file returns the patterns of a file with their labels, and their number. All have
// been checked, but they are laid out only one at a time.
func (in *patternInput) file(name string) (patterns iter.Seq2[string, automaton.Pattern], total int64, err error) {
	var f *patternfile.File
	err = in.Await("", func() error {
		data, err := readLimited(name)
		if err == nil {
			f, err = patternfile.Open(data, in.cups.Value)
		}
		return err
	})
	if err == nil {
		total, err = in.check(f)
	}
	if name == "-" {
		name = "standard input"
	}
	if err != nil {
		return nil, 0, fmt.Errorf("%s: %w", name, in.withFlag(err))
	}
	if len(f.Notes) > 0 {
		in.Note(name + ": " + strings.Join(f.Notes, "; "))
	}
	return func(yield func(string, automaton.Pattern) bool) {
		for r, err := range f.Patterns(in.parser()) {
			in.remark(r.Reading)
			if err != nil || !yield(r.Label, r.Pattern) {
				return
			}
		}
	}, total, nil
}

func (in *patternInput) check(f *patternfile.File) (total int64, err error) {
	progress := in.Progress("reading")
	for r, err := range f.Patterns(in.parser()) {
		if err == nil && in.checkBoard != nil {
			err = in.checkBoard(r.Pattern.Board())
		}
		if err := errors.Join(err, in.Context().Err()); err != nil {
			return 0, err
		}
		total++
		progress(total, 0)
	}
	if total == 0 {
		return 0, errors.New("there is no pattern in it: put one on each line, such as 3 4 2 1, or use CSV with a column named pattern")
	}
	return total, nil
}

func readLimited(name string) (string, error) {
	tooLarge := fmt.Errorf("it is past the limit of %d MiB: split it", patternfile.MaxSize>>20)
	source := os.Stdin
	if name != "-" {
		f, err := os.Open(name)
		if err != nil {
			return "", fmt.Errorf("%w: check the name", errors.Unwrap(err))
		}
		defer func() { _ = f.Close() }() // the file is only read
		source = f
	}
	size := patternfile.MaxSize // a pipe may hold that much
	switch info, err := source.Stat(); {
	case err != nil:
	case info.IsDir():
		return "", errors.New("it is a folder: name a file")
	case info.Size() > patternfile.MaxSize:
		return "", tooLarge
	case info.Mode().IsRegular():
		size = int(info.Size())
	}
	// Once the input proves large, room is made for all of it at once: growing bit by
	// bit would leave several times as much behind.
	const small = 8 << 20
	var data strings.Builder
	_, err := io.CopyN(&data, source, small)
	if err == nil {
		data.Grow(size)
		_, err = io.CopyN(&data, source, patternfile.MaxSize+1-small)
	}
	switch {
	case err == nil:
		return "", tooLarge
	case !errors.Is(err, io.EOF):
		return "", cli.Failure(err)
	}
	return data.String(), nil
}

// completePattern offers the named and the kept patterns, or after an @ the boards.
func completePattern(typed string) []string {
	board, isBoard := strings.CutPrefix(typed, "@")
	if !isBoard {
		return append(patternNames(), plainKeptNames()...)
	}
	words := completeBoard(board)
	for i := range words {
		words[i] = "@" + words[i]
	}
	return words
}
