package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// A Completer returns the words that may stand where something has been typed. Those
// that do not begin with it are left out afterwards.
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

func completionCommand() Command {
	shells := []string{"bash", "zsh", "fish"}
	return Command{
		Name: "completion", Arguments: "SHELL", Summary: "print a completion script for bash, zsh or fish",
		Details: "Load it from the shell's start-up file:\n" +
			"  bash   source <(owari completion bash)\n" +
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
				const withSummaries = true
				root := c.node.Root()
				switch strings.ToLower(shell) {
				case "bash":
					return cmp.Or(root.GenBashCompletionV2(c.Console, withSummaries), c.Print(bashWords))
				case "zsh":
					return root.GenZshCompletion(c.Console)
				case "fish":
					return root.GenFishCompletion(c.Console, withSummaries)
				}
				return fmt.Errorf("there is no completion for %.40q: type %s", shell, OneOf(shells))
			}
		},
	}
}

// bashWords replaces the one function of cobra's script that needs the package
// bash-completion, which macOS and many servers lack.
const bashWords = `
__owari_init_completion() {
    local line=${COMP_LINE:0:COMP_POINT}
    COMPREPLY=()
    read -ra words <<<"$line"
    [[ $line == *' ' ]] && words+=('')
    cword=$((${#words[@]} - 1))
    cur=${words[cword]}
}
`
