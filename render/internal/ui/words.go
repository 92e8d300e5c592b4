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
