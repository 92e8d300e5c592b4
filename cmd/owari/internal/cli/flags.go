package cli

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/table"
)

// An option is a flag with a value. All numbers go through one, because those of
// pflag read 010 as 8 and accept NaN.
type Option[T any] struct {
	Value T
	Given bool
	parse func(string) (T, error)
	kind  string
}

func (o *Option[T]) Set(text string) (err error) {
	o.Value, err = o.parse(text)
	o.Given = true
	return err
}

func (o *Option[T]) Type() string   { return o.kind }
func (o *Option[T]) String() string { return "" } // each usage states its own default

// completions is the annotation of a flag that holds the words it can be completed to.
const completions = "completions"

// A flagName is how help shows a flag: "output", "o", "FILE".
type FlagName struct{ Long, Short, Kind string }

func Declare[T any](c *Call, name FlagName, usage string, initial T, parse func(string) (T, error), words ...string) *Option[T] {
	o := &Option[T]{Value: initial, parse: parse, kind: name.Kind}
	c.Flags.VarPF(o, name.Long, name.Short, usage).Annotations = map[string][]string{completions: words}
	return o
}

func (c *Call) TextFlag(name FlagName, usage, initial string) *Option[string] {
	return Declare(c, name, usage, initial, func(text string) (string, error) {
		if text == "" {
			return "", errors.New("the value is empty: type one, or leave the flag out")
		}
		return text, nil
	})
}

func (c *Call) CountFlag(name, usage string, initial, least, most int64) *Option[int64] {
	return Declare(c, FlagName{name, "", "N"}, usage, initial, func(text string) (int64, error) {
		return automaton.ParseCount(text, least, most)
	})
}

var decimalNumber = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

func (c *Call) NumberFlag(name FlagName, usage string, least, most float64) *Option[float64] {
	return Declare(c, name, usage, 0, func(text string) (float64, error) {
		x, err := strconv.ParseFloat(text, 64)
		if err != nil || !decimalNumber.MatchString(text) || x < least || x > most {
			return 0, fmt.Errorf("%.40q will not do: type a number from %g to the limit of %.0f", text, least, most)
		}
		return x, nil
	})
}

// choiceFlag declares a flag whose value is the place of a word in a list. The first is the default.
func ChoiceFlag[T ~uint8](c *Call, name, usage string, words ...string) *Option[T] {
	return Declare(c, FlagName{name, "", "WORD"}, usage+": "+OneOf(words), 0, func(text string) (T, error) {
		at := slices.Index(words, strings.ToLower(text))
		if at < 0 {
			return 0, fmt.Errorf("%.40q will not do: type %s", text, OneOf(words))
		}
		return T(at), nil
	}, words...)
}

// writesTable declares --format.
func (c *Call) WritesTable() {
	c.Format = ChoiceFlag[table.Format](c, "format", "how to write the table", "text", "csv", "json")
}
