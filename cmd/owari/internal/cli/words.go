package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/words"
)

// OneOf returns "a, b or c".
func OneOf(choices []string) string { return words.List(choices, "or") }

// Name returns the words that call a command, such as "plot graph".
func Name(cmd *cobra.Command) string { return strings.TrimPrefix(cmd.CommandPath(), "owari ") }

// Usage returns the name of a command with its arguments, such as "plot graph N".
func Usage(cmd *cobra.Command) string { return Name(cmd) + strings.TrimPrefix(cmd.Use, cmd.Name()) }

// NamesUnder returns the last word of each command under a parent.
func NamesUnder(parent *cobra.Command) []string {
	var names []string
	for _, cmd := range parent.Commands() {
		names = append(names, cmd.Name())
	}
	return names
}

// Examples returns the Example of a command: a line for each call, with the program's name before it.
func Examples(calls ...string) string {
	var lines []string
	for _, call := range calls {
		lines = append(lines, "  "+strings.TrimSpace("owari "+call))
	}
	return strings.Join(lines, "\n")
}

// FirstExample returns the first line of the Example of a command.
func FirstExample(cmd *cobra.Command) string {
	first, _, _ := strings.Cut(cmd.Example, "\n")
	return strings.TrimSpace(first)
}
