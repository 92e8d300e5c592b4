// Package numbers reads counts and rows of counts as people type them.
// Patterns, Nim piles and rows of the game all go through it.
package numbers

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Huge stands for every count that does not fit an int64. It is past every
// limit, so the caller's own check refuses it and names that limit.
const Huge = math.MaxInt64

// groupingSpaces are those that spreadsheets put between thousands: no-break, narrow and thin.
const groupingSpaces = "\u00a0\u202f\u2009"

var (
	scientific = regexp.MustCompile(`^(\d+)(?:\.(\d+))?[eE]\+?(\d+)$`)
	wholeFloat = regexp.MustCompile(`^(\d+)\.00?$`) // 4.0, but not 1.000
	thousands  = regexp.MustCompile(`^[1-9]\d{0,2}([,.'’_` + groupingSpaces + `]\d{3})+$`)
	fraction   = regexp.MustCompile(`^\d*[.,]\d+$`)
	power      = regexp.MustCompile(`^(\d{1,9})(?:\^|\*\*)(\d{1,9})$`)
	negative   = regexp.MustCompile(`^[-−–]\.?\d`)
)

// Count reads one decimal count: 12, 012, 1e8, or 1.5E+03 as a spreadsheet
// writes it.
func Count(text string) (int64, error) {
	if isDigits(text) {
		return decimal(text, 0), nil
	}
	if m := wholeFloat.FindStringSubmatch(text); m != nil {
		return decimal(m[1], 0), nil
	}
	if m := scientific.FindStringSubmatch(text); m != nil {
		decimals := strings.TrimRight(m[2], "0")
		if zeros := decimal(m[3], 0) - int64(len(decimals)); zeros >= 0 {
			return decimal(m[1]+decimals, zeros), nil
		}
	}
	return 0, notACount(text)
}

// Between is Count for a value that must lie in least..most.
func Between(text string, least, most int64) (int64, error) {
	n, err := Count(strings.TrimSpace(text))
	switch {
	case err != nil:
		return 0, err
	case n < least:
		return 0, fmt.Errorf("%s is too small: type %d or more", Quote(text), least)
	case n > most:
		return 0, fmt.Errorf("%s is past the limit: type at most %s", Quote(text), Limit(most))
	}
	return n, nil
}

// Limit writes a limit so that it can be read at a glance and typed back:
// 512, or "100000000 (1e8)".
func Limit(n int64) string {
	plain := strconv.FormatInt(n, 10)
	if len(plain) > 5 && strings.TrimRight(plain, "0") == "1" {
		return fmt.Sprintf("%s (1e%d)", plain, len(plain)-1)
	}
	return plain
}

// Quote cites what the user typed, cut short and safe to print.
func Quote(text string) string {
	const most = 40
	runes := 0
	for i := range text {
		runes++
		if runes > most {
			return strconv.Quote(text[:i] + "...")
		}
	}
	return strconv.Quote(text)
}

func isDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

// decimal returns digits × 10^zeros, or Huge.
func decimal(digits string, zeros int64) int64 {
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil {
		return Huge
	}
	for ; zeros > 0 && n > 0; zeros-- {
		if n > Huge/10 {
			return Huge
		}
		n *= 10
	}
	return n
}

// notACount guesses what was meant, to say what to type instead.
func notACount(text string) error {
	quoted := Quote(text)
	switch m := power.FindStringSubmatch(text); {
	case text == "":
		return errors.New("a number is missing: type one such as 12 or 1e6")
	case negative.MatchString(text):
		return fmt.Errorf("%s: counts cannot be negative; type a whole number such as 3", quoted)
	case m != nil && m[1] == "10":
		return fmt.Errorf("%s is ambiguous: type 1e%s for the power, or 10x%[2]s for %[2]s cups of 10", quoted, m[2])
	case m != nil:
		return fmt.Errorf("%s is ambiguous: write the power out, or type %sx%s for %[3]s cups of %[2]s", quoted, m[1], m[2])
	case thousands.MatchString(text) && len(text) < 40:
		groups := strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
		return fmt.Errorf("%s is ambiguous: type %s for one number, or put spaces between separate ones",
			quoted, strings.Join(groups, ""))
	case fraction.MatchString(text) || scientific.MatchString(text):
		return fmt.Errorf("%s is not a whole number: type one such as 2 or 3", quoted)
	}
	return fmt.Errorf("%s is not a number: type a whole number such as 12 or 1e6", quoted)
}
