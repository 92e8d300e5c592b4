// Package words writes counts for people, in the same way on screens, in pictures and in text.
package words

import (
	"fmt"
	"strconv"
	"strings"
)

// Count returns "1 pebble", "3 pebbles" or "2 passes".
func Count[N int | int64](n N, thing string) string { return fmt.Sprint(n, " ", noun(n, thing)) }

// GroupedCount is [Count] with a [Grouped] number.
func GroupedCount[N int | int64](n N, thing string) string {
	return Grouped(int64(n)) + " " + noun(n, thing)
}

func noun[N int | int64](n N, thing string) string {
	if n == 1 {
		return thing
	}
	return Plural(thing)
}

// Plural returns "pebbles" or "passes".
func Plural(thing string) string {
	if strings.HasSuffix(thing, "s") {
		return thing + "es"
	}
	return thing + "s"
}

// Grouped writes a number from 10,000 on in groups of three digits.
func Grouped(n int64) string {
	text := strconv.FormatInt(n, 10)
	for at := len(text) - 3; at > 0 && n >= 10_000; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// List returns "2", "2 and 4" or "2, 3 and 6", with that word before the last item.
func List[T int | string](items []T, word string) string {
	var text strings.Builder
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			text.WriteString(" " + word + " ")
		default:
			text.WriteString(", ")
		}
		fmt.Fprint(&text, item)
	}
	return text.String()
}
