package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

// Offer completes a word with those of the candidates that begin as it does.
func Offer(candidates func(typed string) []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var fitting []cobra.Completion
		for _, word := range candidates(typed) {
			if strings.HasPrefix(word, typed) {
				fitting = append(fitting, word)
			}
		}
		return fitting, cobra.ShellCompDirectiveNoFileComp
	}
}

// Words completes a word from a fixed list.
func Words(words ...string) cobra.CompletionFunc {
	return Offer(func(string) []string { return words })
}
