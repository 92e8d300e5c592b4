package main

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
)

// completionScripts ask cobra's hidden command __complete. It answers with a word on each line, and
// last with :0 if file names are to be offered. Cobra's own scripts are not used, for they
// evaluate the line, and so would carry out a redirection on it.
//
//go:embed completion
var completionScripts embed.FS

func completionCommand(console *cli.Console) *cobra.Command {
	shells := []string{"bash", "zsh", "fish"}
	cmd := &cobra.Command{
		Use:   "completion SHELL",
		Short: "print a completion script for bash, zsh or fish",
		Long: "Load it from the shell's start-up file:\n" +
			"  bash   eval \"$(owari completion bash)\"\n" +
			"  zsh    source <(owari completion zsh)      after compinit\n" +
			"  fish   owari completion fish | source",
		Example:           cli.Examples("completion bash"),
		ValidArgsFunction: cli.Words(shells...),
	}
	c := cli.NewCall(console, cmd)
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		shell, err := c.One(arguments, cli.OneOf(shells), "")
		if err != nil {
			return err
		}
		if !slices.Contains(shells, strings.ToLower(shell)) {
			return fmt.Errorf("there is no completion for %.40q: type %s", shell, cli.OneOf(shells))
		}
		script, err := completionScripts.ReadFile("completion/owari." + strings.ToLower(shell))
		return cmp.Or(err, c.Print(string(script)))
	}
	return cmd
}
