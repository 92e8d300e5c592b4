package automaton

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.org/owari/automaton/internal/necklace"
	"example.org/owari/automaton/internal/numbers"
)

// MaxSeed is the greatest seed that the notation takes.
const MaxSeed = 1_000_000_000_000_000_000

// Parse reads a pattern in any of these forms:
//
//	4 3 2 1    4,3,2,1    4-3-2-1    [4, 3, 2, 1]    the cups
//	1x36 3 7   1e8        1 1 . 1                    runs, powers of ten, a dot for 0
//	marching:4    augmented:0101    random:20:7      by order, extras or seed
//	opening                                          one of [NamedPatterns]
//	parade 0x5 marching:2                            parts, joined into one row
//	3 2 1 (0 0 1)x60                                 a part, repeated
//	9 0 1 @ring:4                                    on a board other than the line
func Parse(text string) (Pattern, error) {
	r, err := Parser{}.Read(text)
	return r.Pattern, err
}

// ParseCount reads one whole number from least to most as the notation writes
// it: always decimal, and with 1e8 for 100000000.
func ParseCount(text string, least, most int64) (int64, error) {
	return numbers.Between(text, least, most)
}

// A Parser is [Parse] with settings.
type Parser struct {
	// Board is the board of a pattern that names none.
	Board Board
	// OnlyBoard refuses a pattern that names another.
	OnlyBoard bool
	// Digits reads each digit as a cup, so that 3421 is 3 4 2 1.
	Digits bool
	// Piles reads numbers, also those of a sum such as 4+3+1, as the sizes of [Piles], and makes random:N one of [RandomPiles].
	// Other forms and names mean the same cups as ever, but must stand for piles.
	Piles bool
	// Limit, if not 0, lowers the limits on both pebbles and cups.
	Limit int
	// Seed chooses a seed up to MaxSeed for random:N. If nil, one must be typed.
	Seed func() uint64
	// Kept, if not nil, finds a user's own pattern by its name. It is asked only about a text that is no notation.
	Kept func(name string) (Pattern, bool)
}

// A Reading is a pattern, with what a user may want to be told about its text.
type Reading struct {
	Pattern Pattern
	// Random is true for random:N. The pattern is then the first of the
	// RandomStarts, or RandomPiles, of Seed.
	Random bool
	Seed   uint64
	// ChoseSeed is true if the text had no seed, and the [Parser] gave it one.
	ChoseSeed bool
	// MaybeDigits is true for a lone number such as 3421, which was read as one
	// cup but may have been meant as several.
	MaybeDigits bool
}

// These are in the error for a text that a [Parser] would read with Digits, or with Piles.
// A caller that offers that setting may add how to choose it.
var (
	ErrDigits = errors.New("if each digit is a cup, put spaces between them")
	ErrSum    = errors.New("if each term is a cup, put spaces between them")
)

var (
	// maybeDigits matches a number that would be several cups. A round one such as 20 is surely a count.
	maybeDigits = regexp.MustCompile(`^(0*[1-9]\d*[1-9]|0+[1-9]\d+)$`)
	// boxes matches a row as box-ball is written: 0011100010 or ..111...1.
	boxes = regexp.MustCompile(`^[01.]{3,}$`)
	// plus matches the sign between two terms of a sum, and not that of 1e+08.
	plus = regexp.MustCompile(`(\d)\s*\+\s*\b`)
)

// Read reads one pattern.
func (ps Parser) Read(text string) (Reading, error) {
	notation := ps
	notation.Kept = nil
	r, err := notation.read(text)
	if err == nil || errors.Is(err, ErrDigits) {
		return r, err
	}
	if ranges := ps.rangesIn(text); ranges != nil {
		return Reading{}, ranges[0].refusal(text)
	}
	if ps.Kept == nil {
		return Reading{}, err
	}
	if p, isKept := ps.keptAs(text); isKept { // a name may have an @ in it
		return ps.keptPattern(text, p)
	}
	return ps.read(text)
}

func (ps Parser) read(text string) (Reading, error) {
	text, board, hasBoard := strings.Cut(text, "@")
	if hasBoard {
		b, err := ParseBoard(strings.TrimRight(board, ",; \t"))
		if err == nil {
			err = ps.moveTo(b)
		}
		if err != nil {
			return Reading{}, err
		}
	}
	text = strings.TrimFunc(text, numbers.IsSpace)
	if p, isKept := ps.keptAs(text); isKept {
		return ps.keptPattern(text, p)
	}
	switch {
	case ps.Piles:
		return ps.piles(text)
	case ps.hasParts(text):
		p, err := ps.joined(text)
		return Reading{Pattern: p}, err
	case beginsWithLetter(text):
		return ps.words(text)
	}
	row := ps.newRow()
	r, err := ps.numbers(text, &row)
	if err != nil {
		return Reading{}, ps.explain(text, err)
	}
	return r, nil
}

// explain replaces the error for cups that are written in another notation.
func (ps Parser) explain(text string, err error) error {
	// Without a dot, 100001 is a count wherever a cup may hold so many, and 100 on every board.
	isCount := !strings.Contains(text, ".") && (ps.Board.MostInACup() > 1 || strings.TrimRight(text, "0") == "1")
	// Where a cup may hold several, 1..11 is a range.
	isRange := countRange.MatchString(text) && ps.Board.MostInACup() > 1
	switch {
	case plus.MatchString(text):
		return fmt.Errorf("%s is a sum, as piles are written: %w", numbers.Quote(text), ErrSum)
	case strings.ContainsAny(strings.Trim(text, "[]{}"), "()") && !strings.HasSuffix(text, ")"):
		return fmt.Errorf("%w; %w", err, errRepeat)
	case ps.Digits || isCount || isRange || !boxes.MatchString(text):
		return err
	}
	ps.Digits = true
	if _, unreadable := ps.Read(text); unreadable != nil {
		return err
	}
	return fmt.Errorf("%s cannot be one cup: %w", numbers.Quote(text), ErrDigits)
}

func beginsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}

func (ps Parser) piles(text string) (Reading, error) {
	switch err := ps.Board.CheckPiles(); {
	case err != nil:
		return Reading{}, err
	case ps.hasParts(text):
		return Reading{}, errors.New("piles have no order, so parts cannot be joined: type the size of each pile")
	case !beginsWithLetter(text):
		return ps.numbers(plus.ReplaceAllString(text, "$1 "), &pileCounter{maxCards: ps.limit(MaxPebbles), maxSize: ps.limit(MaxCups)})
	}
	r, err := ps.words(text)
	if err != nil {
		return Reading{}, err
	}
	_, err = r.Pattern.Piles()
	return r, err
}

// moveTo takes the board that a pattern names as its own.
func (ps *Parser) moveTo(b Board) error {
	if ps.OnlyBoard && b != ps.Board {
		return fmt.Errorf("the pattern's own board is %s, but %s was asked for: name only one of them", b, ps.Board)
	}
	ps.Board, ps.OnlyBoard = b, true
	return nil
}

func (ps Parser) limit(most int) int {
	if ps.Limit > 0 {
		return min(ps.Limit, most)
	}
	return most
}

// A patternBuilder makes a pattern of the numbers that were typed: cups, or piles.
type patternBuilder interface {
	add(value, times int64) error
	pattern() (Pattern, error)
}

func (ps Parser) numbers(text string, builder patternBuilder) (Reading, error) {
	if err := ps.addNumbers(builder, text); err != nil {
		return Reading{}, err
	}
	p, err := builder.pattern()
	return Reading{Pattern: p, MaybeDigits: !ps.Digits && maybeDigits.MatchString(text)}, err
}

func (ps Parser) newRow() rowBuilder {
	return rowBuilder{board: ps.Board, maxPebbles: ps.limit(MaxPebbles), maxCups: ps.limit(MaxCups)}
}

func (ps Parser) addNumbers(builder patternBuilder, text string) error {
	if ps.Digits {
		return numbers.Digits(text, builder.add)
	}
	return numbers.Row(text, builder.add)
}

// words reads the forms that begin with a letter.
func (ps Parser) words(text string) (r Reading, err error) {
	text = strings.TrimRight(text, ",; \t")
	form, argument, _ := strings.Cut(text, ":")
	argument = strings.TrimSpace(argument)
	switch strings.ToLower(strings.TrimSpace(form)) {
	case "marching":
		r.Pattern, err = ps.marching(argument)
	case "augmented":
		r.Pattern, err = ps.augmented(argument)
	case "random":
		r, err = ps.random(argument)
	default:
		r.Pattern, err = ps.named(text)
		return r, err
	}
	if err == nil && ps.Board.Motion() == TypedPasses {
		err = ps.Board.sowing().checkCups(r.Pattern.cups, ps.limit(MaxCups))
	}
	if err != nil {
		return Reading{}, fmt.Errorf("%s: %w", numbers.Quote(text), err)
	}
	return r, nil
}

func (ps Parser) marching(argument string) (Pattern, error) {
	order, err := numbers.Between(argument, 1, numbers.Huge)
	if argument == "" {
		err = errors.New("type the order too, as in marching:4")
	}
	if err != nil {
		return Pattern{}, err
	}
	if r, hasOwn := ps.Board.sowing().(ruleWithOwnGroups); hasOwn {
		held, cups := r.marching(narrow(order))
		row := ps.newRow()
		if err := row.add(int64(held), int64(cups)); err != nil {
			return Pattern{}, err
		}
		return row.pattern()
	}
	return ps.build(Group{board: ps.Board, order: narrow(order)})
}

func (ps Parser) augmented(extras string) (Pattern, error) {
	switch {
	case extras == "" || strings.Trim(extras, "01") != "":
		return Pattern{}, errors.New("type the extras as 0s and 1s, as in augmented:0101")
	case len(extras) > ps.Board.lap():
		return Pattern{}, fmt.Errorf("the longest layer of %s has %d slots: type at most that many digits", ps.Board, ps.Board.lap())
	case extras == "0":
		return Pattern{}, errNoPebbles
	}
	return ps.build(Group{ps.Board, len(extras) - 1, necklace.Word(extras)})
}

// build lays out a group, if it is within the limit.
func (ps Parser) build(g Group) (Pattern, error) {
	if motion := g.board.Motion(); motion == SweepPasses || motion == TypedPasses {
		g.board = Board{} // the rule takes the cups of the plain line
	}
	if err := g.board.checkLaw(); err != nil {
		return Pattern{}, err
	}
	limit := ps.limit(MaxPebbles)
	if g.order > limit || g.board.marchingPebbles(g.order)+int64(g.Filled()) > int64(limit) {
		return Pattern{}, tooMany("pebbles", limit)
	}
	p := g.Pattern()
	p.board = ps.Board
	return p, nil
}

func (ps Parser) random(argument string) (Reading, error) {
	count, typedSeed, hasSeed := strings.Cut(argument, ":")
	if count == "" {
		return Reading{}, errors.New("type the number of pebbles too, as in random:20")
	}
	n, err := numbers.Between(count, 1, int64(ps.limit(MaxPebbles)))
	if err != nil {
		return Reading{}, err
	}
	r := Reading{Random: true, ChoseSeed: !hasSeed}
	switch {
	case hasSeed:
		seed, err := numbers.Between(typedSeed, 0, MaxSeed)
		if err != nil {
			return Reading{}, fmt.Errorf("the seed: %w. Many seeds are typed as in random:%d:1..30", err, n)
		}
		r.Seed = uint64(seed)
	case ps.Seed != nil:
		r.Seed = ps.Seed()
	default:
		return Reading{}, fmt.Errorf("type a seed too, as in random:%d:7", n)
	}
	if ps.Piles {
		r.Pattern = randomPiles(int(n), seeded(r.Seed))
		return r, nil
	}
	r.Pattern = ps.Board.randomStart(int(n), seeded(r.Seed))
	if ps.Board.StepIsAPass() && r.Pattern.Len() > ps.limit(MaxCups) {
		return Reading{}, tooMany("cups", ps.limit(MaxCups))
	}
	return r, nil
}
