package ui

import (
	"strconv"
	"strings"
)

// Digits returns the columns that n takes.
func Digits[N int | int64](n N) int { return len(strconv.FormatInt(int64(n), 10)) }

// Sentence turns an error into a message.
func Sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

// NextRound goes through 1, 2, 5, 10, 20, 50 and so on.
func NextRound(n int64) int64 {
	if strings.HasPrefix(strconv.FormatInt(n, 10), "2") {
		return n / 2 * 5
	}
	return n * 2
}
