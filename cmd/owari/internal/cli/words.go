package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// distance counts the slips between what was typed and a word. Leaving off its end is none.
func distance(typed, word string) int {
	typed = strings.ToLower(typed[:min(len(typed), 40)])
	if strings.HasPrefix(word, typed) {
		return 0
	}
	return levenshtein.ComputeDistance(typed, word)
}

// nearest returns the word that is most like the typed one.
func nearest(typed string, words []string) string {
	return slices.MinFunc(words, func(a, b string) int { return distance(typed, a) - distance(typed, b) })
}

// oneOf returns "a, b or c".
func OneOf(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// plural returns "1 sowing" or "3 sowings".
func Plural[N int | int64](n N, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
