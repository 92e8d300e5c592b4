package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/pflag"
)

// A command is one row of the list that drives dispatch, help and completion.
type command struct {
	name      string // one word, or a group and a word
	arguments string
	summary   string
	details   string
	examples  []string
	// words are what its arguments can be completed to.
	words []string
	// setup declares the flags, and returns what to do once they have been read.
	setup func(c *call) action
}

type action func(arguments []string) error

type section struct {
	title    string
	commands []command
}

func sections() []section {
	return []section{
		{"Explore", []command{
			watchCommand(), labCommand(), runCommand(), orbitCommand(), predecessorsCommand(), patternsCommand(),
			periodsCommand(), cyclesCommand(), censusCommand(),
		}},
		{"Make pictures", []command{
			plotPeriodsCommand(), plotTransientsCommand(), plotBasinsCommand(), plotSpacetimeCommand(), plotGraphCommand(),
			plotPiCommand(), exportGIFCommand(), exportDotCommand(), exportGollyCommand(),
		}},
		{"Companions", []command{
			gamePlayCommand(), gameReplayCommand(), gameTempoCommand(), gameDeterminedCommand(),
			tchoukaillonBoardCommand(), tchoukaillonLeastCommand(),
			nimPlayCommand(), nimSolveCommand(), nimSafeCommand(), lifeWatchCommand(), lifePatternsCommand(),
		}},
		{"Shell", []command{completionCommand()}},
	}
}

// commandsUnder returns the commands of a group, or all for "".
func commandsUnder(group string) (all []command) {
	for _, s := range sections() {
		for _, cmd := range s.commands {
			if group == "" || strings.HasPrefix(cmd.name, group+" ") {
				all = append(all, cmd)
			}
		}
	}
	return all
}

// wordsUnder returns what may follow a group's name, or for "" the program's.
func wordsUnder(group string) (words []string) {
	for _, cmd := range commandsUnder(group) {
		if word := strings.Fields(cmd.name)[len(strings.Fields(group))]; !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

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

// nearest returns the word that is most like the typed one.
func nearest(typed string, words []string) string {
	typed = strings.ToLower(typed[:min(len(typed), 40)])
	distance := func(word string) int {
		if strings.HasPrefix(word, typed) {
			return 0
		}
		return levenshtein.ComputeDistance(typed, word)
	}
	return slices.MinFunc(words, func(a, b string) int { return distance(a) - distance(b) })
}

// oneOf returns "a, b or c".
func oneOf(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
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

// parse reads the flags, and says in the program's own words what is wrong with them.
func (c *call) parse(args []string) error {
	var names []string
	c.flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	for _, arg := range args {
		// pflag would take -out for -o ut.
		if at := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, "-"+arg) }); at >= 0 && len(arg) > 2 {
			return fmt.Errorf("%q is not a flag: type %s, with two dashes", arg, names[at])
		}
	}
	var (
		unknown *pflag.NotExistError
		invalid *pflag.InvalidValueError
		missing *pflag.ValueRequiredError
	)
	switch err := c.flags.Parse(args); {
	case errors.As(err, &unknown):
		name, short := unknown.GetSpecifiedName(), unknown.GetSpecifiedShortnames()
		switch {
		case short == "":
			return fmt.Errorf("--%.40s is not a flag of %s: did you mean %s? See owari %[2]s --help", name, c.command.name, nearest("--"+name, names))
		case strings.ContainsAny(short[:1], "0123456789."):
			return fmt.Errorf("%.40q: counts cannot be negative; type a whole number such as 3", "-"+short)
		}
		return fmt.Errorf("-%.40s is not a flag of %s: see owari %[2]s --help", short, c.command.name)
	case errors.As(err, &invalid) && invalid.GetFlag().NoOptDefVal != "":
		return fmt.Errorf("--%s takes no value: type it alone", invalid.GetFlag().Name)
	case errors.As(err, &invalid):
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	case errors.As(err, &missing):
		return fmt.Errorf("--%s needs a value: type --%[1]s %s", missing.GetFlag().Name, missing.GetFlag().Value.Type())
	default:
		return err
	}
}
