package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// parse reads the flags, and says in the program's own words what is wrong with them.
func (c *Call) parse(args []string) error {
	var names []string
	c.Flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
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
	switch err := c.Flags.Parse(args); {
	case errors.As(err, &unknown):
		name, short := unknown.GetSpecifiedName(), unknown.GetSpecifiedShortnames()
		switch guess := nearest("--"+name, names); {
		case short == "" && distance("--"+name, guess) <= 2:
			return fmt.Errorf("--%.40s is not a flag of %s: did you mean %s? See owari %[2]s --help", name, c.command.Name, guess)
		case short == "":
			return fmt.Errorf("--%.40s is not a flag of %s: type %s", name, c.command.Name, OneOf(names))
		case strings.ContainsAny(short[:1], "0123456789."):
			return fmt.Errorf("%.40q: counts cannot be negative; type a whole number such as 3", "-"+short)
		}
		return fmt.Errorf("-%.40s is not a flag of %s: see owari %[2]s --help", short, c.command.Name)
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
