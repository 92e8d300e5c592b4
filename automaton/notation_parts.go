package automaton

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"example.org/owari/automaton/internal/numbers"
)

// wordPart matches a form or a name that stands as a part of a row.
var wordPart = sync.OnceValue(func() *regexp.Regexp {
	words := []string{`(?:marching|augmented|random) *: *[^\s,;]+`}
	for _, n := range NamedPatterns() {
		words = append(words, regexp.QuoteMeta(n.Name))
	}
	return regexp.MustCompile(`(?i)^(` + strings.Join(words, "|") + `)(?:[\s,;]+|$)`)
})

var (
	// repeat matches a part in parentheses, and how many times it stands.
	repeat      = regexp.MustCompile(`[\s,;]*\(([^()]*)\) *[xX×] *([^\s,;()]*)[\s,;]*`)
	endOfRepeat = regexp.MustCompile(`\) *[xX×]`)

	errRepeat = errors.New("a repeat is one part in parentheses, x, and how many times, as in (1 0 0 0)x90")
)

var firstWord = regexp.MustCompile(`^([^\s,;]*)[\s,;]*`)

// nextWordPart splits text round its first form or name.
func (ps Parser) nextWordPart(text string) (before, part, after string) {
	for at, r := range text {
		if !unicode.IsLetter(r) || at > 0 && !strings.ContainsRune(" \t,;", rune(text[at-1])) {
			continue
		}
		if found := wordPart().FindStringSubmatch(text[at:]); found != nil {
			return text[:at], found[1], text[at+len(found[0]):]
		}
		word := firstWord.FindStringSubmatch(text[at:])
		if _, isKept := ps.keptAs(word[1]); isKept {
			return text[:at], word[1], text[at+len(word[0]):]
		}
		break // a word that is no part, which is for the cups to refuse
	}
	return text, "", ""
}

func (ps Parser) hasParts(text string) bool {
	before, part, after := ps.nextWordPart(text)
	return part != "" && before+after != "" || endOfRepeat.MatchString(text)
}

// boardOfParts returns the board that was named, or else the typed rule of any named part, or else the parser's board.
func (ps Parser) boardOfParts(text string) (Board, error) {
	if ps.OnlyBoard {
		return ps.Board, nil
	}
	var typed Board
	text = repeat.ReplaceAllString(text, " $1 ")
	for text != "" {
		_, part, after := ps.nextWordPart(text)
		text = after
		p, err := ps.named(part)
		if err != nil || p.board.Motion() != TypedPasses {
			continue
		}
		if typed.Motion() == TypedPasses && typed != p.board {
			return Board{}, fmt.Errorf("one part is on %s and another on %s: end the row with the one that you want, as in @%[1]s", typed, p.board)
		}
		typed = p.board
	}
	return cmp.Or(typed, ps.Board), nil
}

// joined lays parts end to end. A named part brings its cups, and of its board only a typed rule.
func (ps Parser) joined(text string) (Pattern, error) {
	board, err := ps.boardOfParts(text)
	if err != nil {
		return Pattern{}, err
	}
	ps.Board = board
	row := ps.newRow()
	ps.Seed = nil // a Reading has no way to tell the seeds of several parts
	done := 0
	for _, at := range repeat.FindAllStringSubmatchIndex(text, -1) {
		before, part, times := text[done:at[0]], text[at[2]:at[3]], text[at[4]:at[5]]
		if err := ps.addParts(&row, before); err != nil {
			return Pattern{}, err
		}
		if err := ps.addRepeated(&row, strings.TrimSpace(part), times); err != nil {
			return Pattern{}, err
		}
		done = at[1]
	}
	if err := ps.addParts(&row, text[done:]); err != nil {
		return Pattern{}, err
	}
	return row.pattern()
}

func (ps Parser) addRepeated(row *rowBuilder, part, typedTimes string) error {
	times, err := numbers.Count(typedTimes)
	if err != nil || times == 0 || part == "" {
		return errRepeat
	}
	typedBefore := row.typed
	if err := ps.addParts(row, part); err != nil {
		return err
	}
	return row.repeatLast(row.typed-typedBefore, times-1)
}

// addParts adds cups, forms and names.
func (ps Parser) addParts(row *rowBuilder, text string) error {
	for text != "" {
		cups, part, after := ps.nextWordPart(text)
		if strings.Count(cups, "(") != strings.Count(cups, ")") {
			return fmt.Errorf("parentheses come in pairs, and do not nest: %w", errRepeat)
		}
		if err := ps.addNumbers(row, cups); err != nil || part == "" {
			return err
		}
		partParser := ps
		if !strings.Contains(part, ":") {
			partParser.OnlyBoard = false
		}
		r, err := partParser.words(part)
		for _, held := range r.Pattern.cups {
			err = cmp.Or(err, row.add(int64(held), 1))
		}
		if err != nil {
			return err
		}
		text = after
	}
	return nil
}
