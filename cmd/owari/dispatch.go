package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

func dispatch(ctx context.Context, con *console, args []string) error {
	switch {
	case len(args) == 0 && con.outIsTerminal && isTerminal(os.Stdin):
		args = []string{"watch"}
	case len(args) == 0:
		args = []string{"--help"}
	case args[0] == "--version" || strings.EqualFold(args[0], "version"):
		return con.print(version() + "\n")
	case strings.EqualFold(args[0], "help"):
		args = append(args[1:], "--help")
	}
	for group := ""; ; args = args[1:] {
		if len(args) == 0 {
			return fmt.Errorf("%s needs one more word: type %s", group, oneOf(wordsUnder(group)))
		}
		if args[0] == "--help" || args[0] == "-h" {
			return con.print(overview(group))
		}
		if !slices.Contains(wordsUnder(group), strings.ToLower(args[0])) {
			return notACommand(group, args)
		}
		group = strings.TrimSpace(group + " " + strings.ToLower(args[0]))
		for _, cmd := range commandsUnder("") {
			if cmd.name == group {
				return cmd.run(ctx, con, args[1:])
			}
		}
	}
}

func notACommand(group string, args []string) error {
	typed := args[0]
	switch {
	case strings.HasPrefix(typed, "-"):
		return fmt.Errorf("%q comes before the command: type the command first (see %s --help)", typed, strings.TrimSpace("owari "+group))
	case group == "" && strings.ContainsAny(typed, "0123456789"):
		return fmt.Errorf("%.40q is not a command: to see a pattern, type owari watch %.40s", typed, strings.Join(args, " "))
	case group != "":
		return fmt.Errorf("%.40q is not a command of %s: did you mean %q? Type %s", typed, group, nearest(typed, wordsUnder(group)), oneOf(wordsUnder(group)))
	}
	guess := nearest(typed, wordsUnder(""))
	for _, cmd := range slices.Backward(commandsUnder("")) {
		if strings.HasSuffix(cmd.name, " "+typed) {
			guess = cmd.name
		}
	}
	return fmt.Errorf("%.40q is not a command: did you mean %q? See owari --help", typed, guess)
}

// prepare declares the flags of cmd.
func (cmd command) prepare(ctx context.Context, con *console) (*call, action) {
	c := &call{ctx: ctx, console: con, command: cmd, flags: pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)}
	c.flags.SortFlags = false
	act := cmd.setup(c)
	c.flags.BoolP("help", "h", false, "show this help")
	return c, act
}

func (cmd command) run(ctx context.Context, con *console, args []string) error {
	c, act := cmd.prepare(ctx, con)
	if slices.Contains(args, "--help") || slices.Contains(args, "-h") {
		return con.print(c.help())
	}
	if err := c.parse(args); err != nil {
		return err
	}
	if cmd.arguments == "" && c.flags.NArg() > 0 {
		return c.unexpected(c.flags.Arg(0))
	}
	return act(c.flags.Args())
}
