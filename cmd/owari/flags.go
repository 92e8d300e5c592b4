package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/render"
)

// An option is a flag with a value. All numbers go through one, because those of
// pflag read 010 as 8 and accept NaN.
type option[T any] struct {
	value T
	given bool
	parse func(string) (T, error)
	kind  string
}

func (o *option[T]) Set(text string) (err error) {
	o.value, err = o.parse(text)
	o.given = true
	return err
}

func (o *option[T]) Type() string   { return o.kind }
func (o *option[T]) String() string { return "" } // each usage states its own default

// completions is the annotation of a flag that holds the words it can be completed to.
const completions = "completions"

// A flagName is how help shows a flag: "output", "o", "FILE".
type flagName struct{ long, short, kind string }

func declare[T any](c *call, name flagName, usage string, initial T, parse func(string) (T, error), words ...string) *option[T] {
	o := &option[T]{value: initial, parse: parse, kind: name.kind}
	c.flags.VarPF(o, name.long, name.short, usage).Annotations = map[string][]string{completions: words}
	return o
}

func (c *call) textFlag(name flagName, usage, initial string) *option[string] {
	return declare(c, name, usage, initial, func(text string) (string, error) {
		if text == "" {
			return "", errors.New("the value is empty: type one, or leave the flag out")
		}
		return text, nil
	})
}

func (c *call) countFlag(name, usage string, initial, least, most int64) *option[int64] {
	return declare(c, flagName{name, "", "N"}, usage, initial, func(text string) (int64, error) {
		return automaton.ParseCount(text, least, most)
	})
}

var decimalNumber = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)

func (c *call) numberFlag(name flagName, usage string, least, most float64) *option[float64] {
	return declare(c, name, usage, 0, func(text string) (float64, error) {
		x, err := strconv.ParseFloat(text, 64)
		if err != nil || !decimalNumber.MatchString(text) || x < least || x > most {
			return 0, fmt.Errorf("%.40q will not do: type a number from %g to the limit of %.0f", text, least, most)
		}
		return x, nil
	})
}

// choiceFlag declares a flag whose value is the place of a word in a list. The first is the default.
func choiceFlag[T ~uint8](c *call, name, usage string, words ...string) *option[T] {
	return declare(c, flagName{name, "", "WORD"}, usage+": "+oneOf(words), 0, func(text string) (T, error) {
		at := slices.Index(words, strings.ToLower(text))
		if at < 0 {
			return 0, fmt.Errorf("%.40q will not do: type %s", text, oneOf(words))
		}
		return T(at), nil
	}, words...)
}

// writesTable declares --format.
func (c *call) writesTable() {
	c.format = choiceFlag[table.Format](c, "format", "how to write the table", "text", "csv", "json")
}

func (c *call) boardFlag() *option[automaton.Board] {
	return declare(c, flagName{"board", "", "BOARD"}, "line (the default), ring:M or ring:M:skip",
		automaton.Board{}, automaton.ParseBoard, "line", "ring:12", "ring:12:skip")
}

// stepFlags declares --from and --steps. Steps is negative unless it is given.
func (c *call) stepFlags() (from, steps *option[int64]) {
	return c.countFlag("from", "the first step, up to 1e15 (default 0)", 0, 0, automaton.MaxStep),
		c.countFlag("steps", "the sowings to show (default: into the cycle and round it)", -1, 0, automaton.MaxStep)
}

// displayFlags declares --ascii, and for a screen that sows --speed.
func (c *call) displayFlags(sows bool) func() render.Display {
	ascii, speed := c.flags.Bool("ascii", false, "draw with ASCII alone"), new(option[float64])
	if sows {
		speed = c.numberFlag(flagName{"speed", "", "N"}, fmt.Sprintf("pebbles a second (default %d)", render.DefaultSpeed), render.MinSpeed, render.MaxSpeed)
	}
	return func() render.Display { return render.Display{ASCII: *ascii, Speed: speed.value} }
}
