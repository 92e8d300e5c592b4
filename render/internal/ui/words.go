package ui

import (
	"fmt"
	"strconv"
	"strings"
)

// Count returns "1 pebble" or "3 pebbles".
func Count[N int | int64](n N, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// Digits returns the columns that n takes.
func Digits[N int | int64](n N) int { return len(strconv.FormatInt(int64(n), 10)) }

// Sentence turns an error into a message.
func Sentence(err error) string {
	text := err.Error()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

// Grouped writes a long count in groups of three digits.
func Grouped(n int64) string {
	text := strconv.FormatInt(n, 10)
	for at := len(text) - 3; at > 0 && n >= 10_000; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}
