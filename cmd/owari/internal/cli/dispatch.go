package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

func init() {
	cobra.EnableCaseInsensitive = true
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // a double click on Windows opens the viewer
}

// A tree is a Program as cobra runs it.
type tree struct {
	program Program
	console *Console
	root    *cobra.Command
	err     error // of writing the help, which cobra has no way to return
}

func (p Program) dispatch(ctx context.Context, console *Console, args []string) error {
	if len(args) == 0 && console.outIsTerminal && isTerminal(os.Stdin) {
		args = []string{p.Bare}
	}
	t, err := p.newTree(ctx, console)
	if err != nil {
		return err
	}
	if node, rest, err := t.root.Find(args); err == nil && !node.HasSubCommands() {
		if err := checkDashes(node.Flags(), rest); err != nil {
			return err
		}
	}
	t.root.SetArgs(args)
	return errors.Join(t.root.Execute(), t.err)
}

func (p Program) newTree(ctx context.Context, console *Console) (*tree, error) {
	t := &tree{program: p, console: console}
	t.root = t.newGroup("")
	t.root.SilenceErrors = true
	t.root.SilenceUsage = true
	t.root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	t.root.SetOut(console)
	t.root.Flags().Bool("version", false, "name the release")

	groups := map[string]*cobra.Command{"": t.root}
	for _, cmd := range p.Commands() {
		node, err := t.newCommand(ctx, cmd)
		if err != nil {
			return nil, err
		}
		name := cmd.group()
		if groups[name] == nil {
			groups[name] = t.newGroup(name)
			t.root.AddCommand(groups[name])
		}
		groups[name].AddCommand(node)
	}
	for _, group := range t.root.Commands() {
		if group.HasSubCommands() {
			group.Short = OneOf(namesUnder(group))
			group.SuggestFor = namesUnder(group)
		}
	}
	t.root.AddCommand(&cobra.Command{
		Use: "version", Hidden: true, DisableFlagParsing: true,
		RunE: func(*cobra.Command, []string) error { return t.printVersion() },
	})
	t.root.SetHelpCommand(t.newHelpCommand())
	return t, nil
}

// newGroup returns the node of a group of commands, or for "" of the program. It is
// run only when no command under it was named, and then sees all that was typed.
func (t *tree) newGroup(name string) *cobra.Command {
	node := &cobra.Command{
		Use:                        cmp.Or(name, "owari"),
		Args:                       cobra.ArbitraryArgs,
		DisableFlagParsing:         true,
		SuggestionsMinimumDistance: mostTypos,
	}
	node.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) == 0 && name != "":
			return fmt.Errorf("%s needs one more word: type %s", name, OneOf(namesUnder(node)))
		case len(args) == 0 || args[0] == "--help" || args[0] == "-h":
			return node.Help()
		case args[0] == "--version" && name == "":
			return t.printVersion()
		}
		return notACommand(node, args)
	}
	t.setHelp(node, func() string { return t.program.overview(name) })
	return node
}

func (t *tree) newCommand(ctx context.Context, cmd Command) (*cobra.Command, error) {
	node := &cobra.Command{
		Use:               strings.TrimPrefix(cmd.Name, cmd.group()+" "),
		Short:             cmd.Summary,
		ValidArgsFunction: cmd.Complete.forCobra(),
	}
	c := &Call{Console: t.console, Ctx: ctx, command: cmd, node: node}
	node.Flags().SortFlags = false
	act := cmd.Setup(c)
	node.RunE = func(_ *cobra.Command, arguments []string) error {
		if cmd.Arguments == "" && len(arguments) > 0 {
			return c.unexpected(arguments[0])
		}
		return act(arguments)
	}
	node.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return c.flagError(err) })
	t.setHelp(node, func() string { return t.program.help(cmd, node.Flags()) })
	return node, c.setupErr
}

func (t *tree) setHelp(node *cobra.Command, text func() string) {
	node.Flags().BoolP("help", "h", false, "show this help")
	node.SetHelpFunc(func(*cobra.Command, []string) { t.err = t.console.Print(text()) })
}

// newHelpCommand is cobra's own, except that a topic which is no command is an error.
func (t *tree) newHelpCommand() *cobra.Command {
	t.root.InitDefaultHelpCmd()
	commands := t.root.Commands()
	help := commands[len(commands)-1]
	help.Short = "show the help of a command"
	help.RunE = func(_ *cobra.Command, args []string) error {
		topic, rest, err := t.root.Find(args)
		switch {
		case err != nil:
			return err
		case len(rest) > 0 && topic.HasSubCommands():
			return notACommand(topic, rest)
		}
		return topic.Help()
	}
	return help
}

func (t *tree) printVersion() error { return t.console.Print(t.program.version() + "\n") }

func namesUnder(group *cobra.Command) []string {
	var names []string
	for _, node := range group.Commands() {
		names = append(names, node.Name())
	}
	return names
}
