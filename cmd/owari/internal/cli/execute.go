// Package cli is what all commands share: how cobra runs them, the values of flags, the words
// for mistakes, the console and the exit codes. It knows no command.
package cli

import (
	"bytes"
	"context"
	"fmt"

	"github.com/spf13/cobra"
)

func init() {
	cobra.EnableCaseInsensitive = true
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows opens the viewer
}

// execute has cobra carry out a command line.
func execute(ctx context.Context, console *Console, root *cobra.Command, args []string) error {
	configure(root)
	if cmd, rest, err := root.Find(args); err == nil && !cmd.DisableFlagParsing {
		cmd.InitDefaultHelpFlag()
		if err := checkDashes(cmd.Flags(), rest); err != nil {
			return err
		}
	}
	// Cobra does not return the error of writing its help, so what it writes goes through a buffer.
	var help bytes.Buffer
	root.SetOut(&help)
	root.SetArgs(args)
	if err := root.ExecuteContext(ctx); err != nil {
		return err
	}
	_, err := help.WriteTo(console)
	return err
}

// configure adds help and version, and makes cobra return each mistake as one line in the program's own words.
func configure(root *cobra.Command) {
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.SetFlagErrorFunc(flagError)
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	root.PersistentFlags().BoolP("help", "h", false, "show this help")
	root.Flags().Bool("version", false, "name the release") // cobra's own flag would also take -v

	expectCommand(root)
	for _, cmd := range root.Commands() {
		if cmd.HasSubCommands() {
			expectCommand(cmd)
			cmd.SuggestFor = NamesUnder(cmd)
		}
	}

	root.AddCommand(&cobra.Command{
		Use: "version", Short: "name the release", Example: Examples("version"),
		Hidden: true, DisableFlagParsing: true, RunE: printVersion,
	})
	root.InitDefaultHelpCmd()
	help := root.Commands()[len(root.Commands())-1]
	help.Use, help.Short, help.Long = "help [COMMAND]", "show the help of a command", ""
	help.Example = Examples("help plot periods")
	help.Args = checkTopic
}

// expectCommand prepares a command that has others under it. Cobra runs it only if none of those
// was named. It reads no flags, so that a mistyped command is reported, and not the flags after it.
func expectCommand(parent *cobra.Command) {
	parent.DisableFlagParsing = true
	parent.Args = cobra.ArbitraryArgs
	parent.SuggestionsMinimumDistance = mostTypos
	parent.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) == 0 && parent.HasParent():
			return fmt.Errorf("%s needs one more word: type %s", parent.Name(), OneOf(NamesUnder(parent)))
		case len(args) == 0 || args[0] == "--help" || args[0] == "-h":
			return parent.Help()
		case args[0] == "--version" && !parent.HasParent():
			return printVersion(parent, nil)
		}
		return notACommand(parent, args)
	}
}

// printVersion names the program and its release.
func printVersion(cmd *cobra.Command, _ []string) error {
	cmd.Println(cmd.Root().Name(), cmd.Root().Version)
	return nil
}
