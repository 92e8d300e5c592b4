package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// mostTypos is how many letters of a word may be wrong for it to be suggested.
const mostTypos = 2

// notACommand says what to type in place of args, whose first word names no command under a parent.
func notACommand(parent *cobra.Command, args []string) error {
	typed := args[0]
	switch {
	case strings.HasPrefix(typed, "-"):
		return fmt.Errorf("%q comes before the command: type the command first (see %s --help)", typed, parent.CommandPath())
	case parent.HasParent():
		return fmt.Errorf("%.40q is not a command of %s%s Type %s", typed, parent.Name(), didYouMean(parent, typed), OneOf(NamesUnder(parent)))
	case strings.ContainsAny(typed, "0123456789"):
		return fmt.Errorf("%.40q is not a command: to see a pattern, type owari watch %.40s", typed, strings.Join(args, " "))
	}
	return fmt.Errorf("%.40q is not a command%s See owari --help", typed, didYouMean(parent, typed))
}

// checkTopic refuses to give help on a word that names no command.
func checkTopic(help *cobra.Command, args []string) error {
	topic, rest, err := help.Root().Find(args)
	if err != nil || len(rest) == 0 || !topic.HasSubCommands() {
		return err
	}
	return notACommand(topic, rest)
}

// didYouMean ends a sentence, with the commands that are like the typed word if there are any.
func didYouMean(parent *cobra.Command, typed string) string {
	var guesses []string
	for _, name := range slices.Compact(parent.SuggestionsFor(typed)) {
		// A parent is also suggested for a word that belongs after it.
		if cmd, _, err := parent.Find([]string{name, typed}); err == nil {
			guesses = append(guesses, strconv.Quote(strings.TrimPrefix(cmd.CommandPath(), parent.CommandPath()+" ")))
		}
	}
	if len(guesses) == 0 {
		return "."
	}
	return ": did you mean " + OneOf(guesses) + "?"
}

func flagNames(flags *pflag.FlagSet) []string {
	var names []string
	flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return names
}

// similarFlags has cobra suggest flags as it does commands.
func similarFlags(typed string, flags *pflag.FlagSet) []string {
	list := &cobra.Command{SuggestionsMinimumDistance: mostTypos}
	for _, name := range flagNames(flags) {
		list.AddCommand(&cobra.Command{Use: name, Run: func(*cobra.Command, []string) {}})
	}
	return list.SuggestionsFor(typed)
}

// checkDashes refuses -out, which pflag would take for -o ut.
func checkDashes(flags *pflag.FlagSet, args []string) error {
	for i, arg := range args {
		if i > 0 && takesAValue(flags, args[i-1]) {
			continue
		}
		for _, name := range flagNames(flags) {
			if len(arg) > len("-o") && strings.HasPrefix(name, "-"+arg) {
				return fmt.Errorf("%q is not a flag: type %s, with two dashes", arg, name)
			}
		}
	}
	return nil
}

func takesAValue(flags *pflag.FlagSet, arg string) bool {
	name, isLong := strings.CutPrefix(arg, "--")
	f := flags.Lookup(name)
	return isLong && f != nil && !isSwitch(f)
}

// flagError puts an error of pflag in the program's own words.
func flagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(cmd, unknown.GetSpecifiedName(), unknown.GetSpecifiedShortnames())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("--%s needs a value: type --%[1]s %s", missing.GetFlag().Name, missing.GetFlag().Value.Type())
	}
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	switch {
	case !ok:
		return err
	case isSwitch(invalid.GetFlag()):
		return fmt.Errorf("--%s takes no value: type it alone", invalid.GetFlag().Name)
	}
	return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
}

func unknownFlag(cmd *cobra.Command, long, short string) error {
	switch {
	case short != "" && strings.ContainsAny(short[:1], "0123456789."):
		return fmt.Errorf("%.40q: counts cannot be negative; type a whole number such as 3", "-"+short)
	case short != "":
		return fmt.Errorf("-%.40s is not a flag of %s: see owari %[2]s --help", short, Name(cmd))
	}
	guesses := similarFlags("--"+long, cmd.Flags())
	if others := commandsWithFlag(cmd.Root(), long); len(others) > 0 && len(guesses) > 0 { // so it was no slip of the finger
		return fmt.Errorf("--%s is not a flag of %s, but of %s: see owari %[2]s --help", long, Name(cmd), OneOf(others))
	}
	if len(guesses) == 0 {
		return fmt.Errorf("--%.40s is not a flag of %s: type %s", long, Name(cmd), OneOf(flagNames(cmd.Flags())))
	}
	return fmt.Errorf("--%.40s is not a flag of %s: did you mean %s? See owari %[2]s --help", long, Name(cmd), OneOf(guesses))
}

// commandsWithFlag returns the names of the commands under a parent that take a flag.
func commandsWithFlag(parent *cobra.Command, flag string) (names []string) {
	for _, child := range parent.Commands() {
		names = append(names, commandsWithFlag(child, flag)...)
		if child.Flags().Lookup(flag) != nil {
			names = append(names, Name(child))
		}
	}
	return names
}
