package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/table"
)

// A Flag is how a flag is typed, explained and completed.
type Flag struct {
	Name, Short string
	Kind        string // what the help calls its value; FILE and DIR are completed by the shell
	// Usage names the default, where a user would wonder: the help adds none by itself.
	Usage    string
	Complete cobra.CompletionFunc // may be nil
}

// An Option holds the value of a flag. All numbers go through one, because those of
// pflag read 010 as 8 and accept NaN.
type Option[T any] struct {
	Value T
	Given bool
	// ArgumentsBefore counts the arguments that were typed before the flag.
	ArgumentsBefore int

	parse func(string) (T, error)
	flag  Flag
	flags *pflag.FlagSet
}

// looksLikeAFlag tells a flag from the value of one.
var looksLikeAFlag = regexp.MustCompile(`^(--(\pL[\pL-]*(=.*)?)?|-\pL)$`).MatchString

// Set reads the value that was typed. Where that was left out, pflag hands over the next flag.
func (o *Option[T]) Set(text string) error {
	if looksLikeAFlag(text) {
		return fmt.Errorf("its value is missing, for %.40q is a flag: type --%s %s first", text, o.flag.Name, o.flag.Kind)
	}
	value, err := o.parse(text)
	if err != nil {
		return err
	}
	o.Value, o.Given = value, true
	o.ArgumentsBefore = o.flags.NArg()
	return nil
}

// Type returns the Kind of the flag.
func (o *Option[T]) Type() string { return o.flag.Kind }

// String is here for pflag, and says nothing.
func (o *Option[T]) String() string { return "" }

// Declare gives a command a flag with a value.
func Declare[T any](c *Call, f Flag, initial T, parse func(string) (T, error)) *Option[T] {
	o := &Option[T]{Value: initial, parse: parse, flag: f, flags: c.cmd.Flags()}
	c.cmd.Flags().VarP(o, f.Name, f.Short, f.Usage)
	if f.Kind == "FILE" || f.Kind == "DIR" {
		f.Complete = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	}
	cobra.CheckErr(c.cmd.RegisterFlagCompletionFunc(f.Name, f.Complete)) // it fails only if the flag was not declared
	return o
}

// Switch declares a flag without a value.
func (c *Call) Switch(name, usage string) *bool { return c.cmd.Flags().Bool(name, false, usage) }

// SwitchAlsoSpelled is [Call.Switch] with a second name, which the help does not list.
func (c *Call) SwitchAlsoSpelled(name, other, usage string) *bool {
	isOn := c.Switch(name, usage)
	c.cmd.Flags().BoolVar(isOn, other, false, usage)
	c.cmd.Flags().Lookup(other).Hidden = true
	return isOn
}

func isSwitch(f *pflag.Flag) bool { return f.NoOptDefVal != "" }

// TextFlag declares a flag whose value is any text, but not none.
func (c *Call) TextFlag(f Flag, initial string) *Option[string] {
	return Declare(c, f, initial, func(text string) (string, error) {
		if text == "" {
			return "", errors.New("the value is empty: type one, or leave the flag out")
		}
		return text, nil
	})
}

// ArgumentsSoFar returns, while a flag is being read, how many arguments stand before it.
func (c *Call) ArgumentsSoFar() int { return c.cmd.Flags().NArg() }

// CountFlag declares a flag whose value is a whole number from least to most.
func (c *Call) CountFlag(name, usage string, initial, least, most int64) *Option[int64] {
	return Declare(c, Flag{Name: name, Kind: "N", Usage: usage}, initial, func(text string) (int64, error) {
		return automaton.ParseCount(text, least, most)
	})
}

var decimalNumber = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

// NumberFlag declares a flag whose value is a decimal from least to most, and 0 unless it is given.
func (c *Call) NumberFlag(f Flag, least, most float64) *Option[float64] {
	return Declare(c, f, 0, func(text string) (float64, error) {
		x, err := strconv.ParseFloat(text, 64)
		if err != nil || !decimalNumber.MatchString(text) || x < least || x > most {
			return 0, fmt.Errorf("%.40q will not do: type a number from %g to the limit of %.0f", text, least, most)
		}
		return x, nil
	})
}

// ChoiceFlag declares a flag whose value is the place of a word in a list, and 0 unless it is given.
func ChoiceFlag[T ~uint8](c *Call, name, usage string, words ...string) *Option[T] {
	f := Flag{Name: name, Kind: "WORD", Usage: usage + ": " + OneOf(words), Complete: Words(words...)}
	return Declare(c, f, 0, func(text string) (T, error) {
		at := slices.Index(words, strings.ToLower(text))
		if at < 0 {
			return 0, fmt.Errorf("%.40q will not do: type %s", text, OneOf(words))
		}
		return T(at), nil
	})
}

// WritesTable declares --format.
func (c *Call) WritesTable() {
	c.Format = ChoiceFlag[table.Format](c, "format", "how to write the table", "text", "csv", "json")
}

// FlagLines lists the flags of a command for its help. The listing of pflag would put [=true|false] after each switch.
func FlagLines(cmd *cobra.Command) (text string) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		name := "--" + f.Name
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		if !isSwitch(f) {
			name += " " + f.Value.Type()
		}
		text += fmt.Sprintf("  %-19s%s\n", name, f.Usage)
	})
	return text
}
