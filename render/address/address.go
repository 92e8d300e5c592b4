// Package address reads and writes the part of the page's address after its #.
package address

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"example.org/owari/automaton"
	render "example.org/owari/render/viewer"
)

// A Screen is one of the five.
type Screen uint8

// The screens.
const (
	Watch Screen = iota
	Lab
	Life
	Game
	Nim
)

var screenNames = []string{Watch: "watch", Lab: "lab", Life: "life", Game: "game", Nim: "nim"}

var screenKeys = [][]string{
	Watch: {"pattern", "beside", "step", "view", "paused", "quiz"},
	Lab:   {"pattern", "beside", "step", "view", "paused", "quiz"},
	Life:  {"pattern", "paused", "quiz"},
	Game:  {"pattern", "moves"},
	Nim:   {"pattern", "moves", "misere"},
}

var viewNames = []string{render.SuitedView: "", render.CupsView: "cups", render.SpacetimeView: "spacetime", render.TracksView: "tracks"}

// typedRule matches a rule such as @S1+/T3 or line:S1+/T3, escaped or not. Its + is no space.
var typedRule = regexp.MustCompile(`(?i)(:|%3A|@|%40)s[\d+]*(/|%2F)t[\d+]*`)

func (s Screen) String() string { return screenNames[s] }

// An Address says what the page shows. Its texts are as they were typed, and may be empty.
type Address struct {
	Screen                 Screen
	Pattern, Beside, Moves string
	Step                   int64
	View                   render.View
	Paused, Quiz, Misere   bool
}

// Parse reads an address. With an error it still returns the screen, if that was named before it.
func Parse(text string) (a Address, err error) {
	var keys []string
	for part := range strings.FieldsFuncSeq(strings.TrimPrefix(text, "#"), func(r rune) bool { return r == '&' }) {
		key, escaped, _ := strings.Cut(part, "=")
		key = strings.ToLower(key)
		keys = append(keys, key)
		escaped = typedRule.ReplaceAllStringFunc(escaped, func(rule string) string { return strings.ReplaceAll(rule, "+", "%2B") })
		value, err := url.QueryUnescape(escaped)
		if err != nil {
			err = errors.New("a % must be followed by two hexadecimal digits, as in %20 for a space")
		} else {
			err = a.set(key, value)
		}
		if err != nil {
			return Address{Screen: a.Screen}, err
		}
	}
	for _, key := range keys {
		if key != "screen" && !slices.Contains(screenKeys[a.Screen], key) {
			return Address{Screen: a.Screen}, fmt.Errorf("the screen %v has no use for %s: it takes %s",
				a.Screen, key, strings.Join(screenKeys[a.Screen], ", "))
		}
	}
	return a, nil
}

func (a *Address) set(key, value string) (err error) {
	switch key {
	case "screen":
		at := slices.Index(screenNames, strings.ToLower(value))
		if at < 0 {
			return fmt.Errorf("%.40q is not a screen: type one of %s", value, strings.Join(screenNames, ", "))
		}
		a.Screen = Screen(at)
	case "pattern":
		a.Pattern = value
	case "beside":
		a.Beside = value
	case "moves":
		a.Moves = value
	case "step":
		a.Step, err = automaton.ParseCount(value, 0, automaton.MaxStep)
	case "view":
		at := slices.Index(viewNames, strings.ToLower(value))
		if at <= 0 {
			return fmt.Errorf("%.40q is not a view: type cups, spacetime or tracks", value)
		}
		a.View = render.View(at)
	case "paused":
		return switchOn(&a.Paused, key, value)
	case "quiz":
		return switchOn(&a.Quiz, key, value)
	case "misere":
		return switchOn(&a.Misere, key, value)
	default:
		return fmt.Errorf("%.40q is not a key: type one of screen, pattern, beside, step, view, moves, paused, quiz, misere, as in #pattern=4-2-2", key)
	}
	return err
}

func switchOn(setting *bool, key, value string) error {
	if value != "" {
		return fmt.Errorf("%s takes no value: write it alone, or leave it out", key)
	}
	*setting = true
	return nil
}

// readable takes back the escapes that a fragment does not need.
var readable = strings.NewReplacer("%40", "@", "%3A", ":", "%2C", ",", "%2F", "/")

// escapedRule matches a typed rule at the end of a value, where its + can stay as it is.
var escapedRule = regexp.MustCompile(`(?i)[:@]s(\d|%2B)*/t(\d|%2B)*$`)

// String returns the address as [Parse] reads it, with its #.
func (a Address) String() string {
	text := "#screen=" + a.Screen.String()
	add := func(needed bool, part string) {
		if needed {
			text += "&" + escapedRule.ReplaceAllStringFunc(readable.Replace(part), strings.NewReplacer("%2B", "+").Replace)
		}
	}
	add(a.Pattern != "", "pattern="+url.QueryEscape(a.Pattern))
	add(a.Beside != "", "beside="+url.QueryEscape(a.Beside))
	add(a.Step > 0, fmt.Sprint("step=", a.Step))
	add(a.View != render.SuitedView, "view="+viewNames[a.View])
	add(a.Moves != "", "moves="+url.QueryEscape(a.Moves))
	add(a.Paused, "paused")
	add(a.Quiz, "quiz")
	add(a.Misere, "misere")
	return text
}
