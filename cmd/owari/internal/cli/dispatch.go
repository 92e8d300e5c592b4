package cli

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

func (p Program) dispatch(ctx context.Context, con *Console, args []string) error {
	switch {
	case len(args) == 0 && con.outIsTerminal && isTerminal(os.Stdin):
		args = []string{"watch"}
	case len(args) == 0:
		args = []string{"--help"}
	case args[0] == "--version" || strings.EqualFold(args[0], "version"):
		return con.Print(p.version() + "\n")
	case strings.EqualFold(args[0], "help"):
		args = append(args[1:], "--help")
	}
	for group := ""; ; args = args[1:] {
		if len(args) == 0 {
			return fmt.Errorf("%s needs one more word: type %s", group, OneOf(p.wordsUnder(group)))
		}
		if args[0] == "--help" || args[0] == "-h" {
			return con.Print(p.overview(group))
		}
		if !slices.Contains(p.wordsUnder(group), strings.ToLower(args[0])) {
			return p.notACommand(group, args)
		}
		group = strings.TrimSpace(group + " " + strings.ToLower(args[0]))
		for _, cmd := range p.commandsUnder("") {
			if cmd.Name == group {
				return cmd.run(ctx, p, con, args[1:])
			}
		}
	}
}

func (p Program) notACommand(group string, args []string) error {
	typed := args[0]
	switch {
	case strings.HasPrefix(typed, "-"):
		return fmt.Errorf("%q comes before the command: type the command first (see %s --help)", typed, strings.TrimSpace("owari "+group))
	case group == "" && strings.ContainsAny(typed, "0123456789"):
		return fmt.Errorf("%.40q is not a command: to see a pattern, type owari watch %.40s", typed, strings.Join(args, " "))
	case group != "":
		return fmt.Errorf("%.40q is not a command of %s: did you mean %q? Type %s", typed, group, nearest(typed, p.wordsUnder(group)), OneOf(p.wordsUnder(group)))
	}
	guess := nearest(typed, p.wordsUnder(""))
	for _, cmd := range slices.Backward(p.commandsUnder("")) {
		if strings.HasSuffix(cmd.Name, " "+typed) {
			guess = cmd.Name
		}
	}
	return fmt.Errorf("%.40q is not a command: did you mean %q? See owari --help", typed, guess)
}

// prepare declares the flags of cmd.
func (cmd Command) prepare(ctx context.Context, con *Console) (*Call, Action) {
	c := &Call{Ctx: ctx, Console: con, command: cmd, Flags: pflag.NewFlagSet(cmd.Name, pflag.ContinueOnError)}
	c.Flags.SortFlags = false
	act := cmd.Setup(c)
	c.Flags.BoolP("help", "h", false, "show this help")
	return c, act
}

func (cmd Command) run(ctx context.Context, p Program, con *Console, args []string) error {
	c, act := cmd.prepare(ctx, con)
	if slices.Contains(args, "--help") || slices.Contains(args, "-h") {
		return con.Print(c.help(p))
	}
	if err := c.parse(args); err != nil {
		return err
	}
	if cmd.Arguments == "" && c.Flags.NArg() > 0 {
		return c.unexpected(c.Flags.Arg(0))
	}
	return act(c.Flags.Args())
}
