package cli

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// A Completer returns the words to offer for the one that is being typed. It need not
// leave out those that begin otherwise.
type Completer func(typed string) []string

// Words returns the Completer that always offers the same words.
func Words(words ...string) Completer { return func(string) []string { return words } }

func (complete Completer) forCobra() cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if complete == nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		var fitting []cobra.Completion
		for _, word := range complete(typed) {
			if strings.HasPrefix(word, typed) {
				fitting = append(fitting, word)
			}
		}
		return fitting, cobra.ShellCompDirectiveNoFileComp
	}
}

// completionScripts ask cobra's hidden command __complete. It answers with a word on each line, and
// last with :0 if file names are to be offered. Cobra's own scripts are not used, for they
// evaluate the line, and so would carry out a redirection on it.
//
//go:embed completion
var completionScripts embed.FS

func completionCommand() Command {
	shells := []string{"bash", "zsh", "fish"}
	return Command{
		Name: "completion", Arguments: "SHELL", Summary: "print a completion script for bash, zsh or fish",
		Details: "Load it from the shell's start-up file:\n" +
			"  bash   eval \"$(owari completion bash)\"\n" +
			"  zsh    source <(owari completion zsh)      after compinit\n" +
			"  fish   owari completion fish | source",
		Examples: []string{"completion bash"},
		Complete: Words(shells...),
		Setup: func(c *Call) Action {
			return func(arguments []string) error {
				shell, err := c.One(arguments, OneOf(shells), "")
				if err != nil {
					return err
				}
				if !slices.Contains(shells, strings.ToLower(shell)) {
					return fmt.Errorf("there is no completion for %.40q: type %s", shell, OneOf(shells))
				}
				script, err := completionScripts.ReadFile("completion/owari." + strings.ToLower(shell))
				return cmp.Or(err, c.Print(string(script)))
			}
		},
	}
}
