package numbers

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// severalRows matches where one pair of brackets ends and the next begins.
var severalRows = regexp.MustCompile(`[\])}][\s,;]*[\[({]`)

// Row reads counts separated by spaces, commas, semicolons or dashes, perhaps
// in brackets, and calls visit for each. A run such as 4x12 is one call, so
// that visit can refuse it before any memory is taken. A lone dot is 0, as a run is printed.
func Row(text string, visit func(value, times int64) error) error {
	text, bracketed := unbracket(strings.TrimFunc(text, IsSpace))
	text = strings.TrimRightFunc(text, isGap)
	if strings.ContainsAny(text, "])}") && severalRows.MatchString(text) {
		return errors.New("these brackets hold several rows of numbers: type one at a time")
	}
	if err := checkThousands(text, bracketed); err != nil {
		return err
	}
	for rest, previous := text, ""; rest != ""; {
		gap, token, after := nextToken(rest)
		if err := checkGap(previous, gap, token); err != nil {
			return err
		}
		value, times, err := readRun(token)
		if err != nil {
			return err
		}
		if err := visit(value, times); err != nil {
			return err
		}
		previous, rest = token, after
	}
	return nil
}

// IsSpace reports whether r is a space of any kind, the invisible ones too.
func IsSpace(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func isDash(r rune) bool      { return r == '-' || r == '–' || r == '−' }
func isSeparator(r rune) bool { return r == ',' || r == ';' || isDash(r) }
func isGap(r rune) bool       { return IsSpace(r) || isSeparator(r) }

func unbracket(text string) (inside string, bracketed bool) {
	bare := strings.TrimRight(text, ",; ")
	for _, pair := range []string{"[]", "()", "{}"} {
		if len(bare) >= 2 && bare[0] == pair[0] && bare[len(bare)-1] == pair[1] {
			return bare[1 : len(bare)-1], true
		}
	}
	return text, false
}

// nextToken splits text, which does not end in a gap, after its first token.
func nextToken(text string) (gap, token, rest string) {
	rest = strings.TrimLeftFunc(text, isGap)
	gap = text[:len(text)-len(rest)]
	if end := strings.IndexFunc(rest, isGap); end >= 0 {
		return gap, rest[:end], rest[end:]
	}
	return gap, rest, ""
}

// checkThousands refuses a comma or a no-break space that may belong to a number: 1,200 or 4;2,5.
func checkThousands(text string, bracketed bool) error {
	if !strings.ContainsAny(text, ","+groupingSpaces) {
		return nil
	}
	if strings.Contains(text, ",") && strings.Contains(text, ";") {
		return fmt.Errorf("%s mixes commas and semicolons: type whole numbers with one kind of separator", Quote(text))
	}
	endsWord := func(r rune) bool { return r == ';' || IsSpace(r) && !strings.ContainsRune(groupingSpaces, r) }
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		word = strings.TrimRight(word, ",")
		if !bracketed && thousands.MatchString(word) {
			return notACount(word)
		}
	}
	return nil
}

// checkGap refuses what stands between two tokens unless it just separates them.
func checkGap(previous, gap, token string) error {
	separators := 0
	for _, r := range gap {
		if isSeparator(r) {
			separators++
		}
	}
	last, size := utf8.DecodeLastRuneInString(gap)
	switch {
	case isDash(last) && (previous == "" || len(gap) > size): // a minus sign, as in "-3" or "4 -3"
		return notACount("-" + token)
	case separators > 0 && previous == "":
		return fmt.Errorf("empty cell before %s: type 0 there, or remove the separator", Quote(token))
	case separators > 1:
		return fmt.Errorf("empty cell between %s and %s: type 0 there, or remove a separator", Quote(previous), Quote(token))
	case token == "000" && previous != "":
		return fmt.Errorf("%s reads as thousands: leave the gap out for one number, or type 0 for none", Quote(previous+gap+token))
	}
	return nil
}

// readRun reads 4, 4x12 or a dot.
func readRun(token string) (value, times int64, err error) {
	switch {
	case token == ".":
		return 0, 1, nil
	case isDigits(token):
		return decimal(token, 0), 1, nil
	}
	at := strings.IndexAny(token, "xX×")
	if at < 0 || !isDigits(token[:1]) {
		value, err = Count(token)
		return value, 1, err
	}
	_, size := utf8.DecodeRuneInString(token[at:])
	value, err = Count(token[:at])
	if err == nil {
		times, err = Count(token[at+size:])
	}
	if err != nil || times == 0 {
		return 0, 0, fmt.Errorf("%s is not a run: type a number, x, and how many times, as in 4x12", Quote(token))
	}
	return value, times, nil
}

// Digits is Row for the notation of the literature, where each digit is a count.
// A dot may stand for 0, but not beside a 0, where it may be a decimal point.
func Digits(text string, visit func(value, times int64) error) error {
	text, _ = unbracket(strings.TrimFunc(text, IsSpace))
	dotIsZero := !strings.Contains(text, "0")
	for i, r := range text {
		if r == '.' && dotIsZero {
			r = '0'
		}
		switch {
		case r >= '0' && r <= '9':
			if err := visit(int64(r-'0'), 1); err != nil {
				return err
			}
		case !isGap(r) || isDash(r) && i == 0:
			return fmt.Errorf("%s cannot be read digit by digit: type only 0 to 9, as in 3401, or a dot for every 0", Quote(text))
		}
	}
	return nil
}
