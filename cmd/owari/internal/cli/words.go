package cli

import (
	"slices"
	"strings"

	"example.org/owari/automaton/words"
)

// OneOf returns "a, b or c".
func OneOf(choices []string) string { return words.List(choices, "or") }

// joinWords joins the words that are not empty.
func joinWords(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(word string) bool { return word == "" }), " ")
}
