package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// nearest returns the word that is most like the typed one.
func nearest(typed string, words []string) string {
	typed = strings.ToLower(typed[:min(len(typed), 40)])
	distance := func(word string) int {
		if strings.HasPrefix(word, typed) {
			return 0
		}
		return levenshtein.ComputeDistance(typed, word)
	}
	return slices.MinFunc(words, func(a, b string) int { return distance(a) - distance(b) })
}

// oneOf returns "a, b or c".
func oneOf(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// plural returns "1 sowing" or "3 sowings".
func plural[N int | int64](n N, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
