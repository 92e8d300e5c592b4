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
