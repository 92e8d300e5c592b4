// Package address is the text of a screen's state: the part of the page's address after its #.
// It has a key for each part of the state that is not as usual.
package address

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"example.org/owari/render/gamescreen"
	"example.org/owari/render/lifescreen"
	"example.org/owari/render/nimscreen"
	"example.org/owari/render/timeline"
)

// A Screen is one of the five, by its name in an address.
type Screen string

// The screens.
const (
	Watch Screen = "watch"
	Lab   Screen = "lab"
	Life  Screen = "life"
	Game  Screen = "game"
	Nim   Screen = "nim"
)

// An Opening is the screen that an address names, and the state of that screen.
type Opening struct {
	Screen Screen
	Viewer timeline.State // of Watch and Lab
	Life   lifescreen.State
	Game   gamescreen.State
	Nim    nimscreen.State
}

// A Place is the address of a state, with what the browser's history needs to know of it.
type Place struct {
	Screen Screen `json:"screen"`
	Text   string `json:"text"`
	// Stop is the same for states that only carry on from each other, as the moves of a game do. Back does not stop at both.
	Stop string `json:"stop"`
	// Layers counts what lies over the picture: the switches, and a list or the editor. Back closes the uppermost.
	Layers int `json:"layers"`
	// IsReturnedTo is true for a list that Back returns to from each of its rows. Other layers leave no stop.
	IsReturnedTo bool `json:"isReturnedTo"`
	IsQuiz       bool `json:"isQuiz"`
}

var (
	// tracker matches the keys that other sites add to a link.
	tracker = regexp.MustCompile(`^(utm_.*|.*clid|igsh(id)?|mc_[ce]id)$`)
	// quizKey matches what hides the verdict, however the rest of an address may be spoilt.
	quizKey = regexp.MustCompile(`(?i)[#&](quiz|hidden)`)
	// typedRule matches a rule such as @S1+/T3 or line:S1+/T3, escaped or not. Its + is no space.
	typedRule = regexp.MustCompile(`(?i)(:|%3A|@|%40)s[\d+]*(/|%2F)t[\d+]*`)
)

// Open reads an address, also at the end of a sentence. seed serves a random:N that has none. With an
// error it returns the usual start of the screen, where a quiz is still a quiz.
func Open(text string, seed func() uint64) (Opening, error) {
	text, _, _ = strings.Cut(text, "?")
	o, err := read(text, seed)
	if err != nil {
		o, err = read(strings.TrimRight(text, `.,;:!)]>"'`), seed)
	}
	if err != nil {
		o, _ = read("screen="+string(o.Screen), seed)
		isQuiz := quizKey.MatchString(text)
		o.Viewer.IsQuiz, o.Viewer.IsHidden, o.Life.IsQuiz, o.Life.IsHidden = isQuiz, isQuiz, isQuiz, isQuiz
	}
	return o, err
}

func read(text string, seed func() uint64) (o Opening, err error) {
	values, escapeErr := valuesOf(text)
	o.Screen = Screen(strings.ToLower(cmp.Or(values.take("screen"), string(Watch))))
	switch o.Screen {
	case Watch, Lab:
		o.Viewer, err = readViewer(o.Screen, values, seed)
	case Life:
		o.Life, err = readLife(values)
	case Game:
		o.Game, err = readGame(values)
	case Nim:
		o.Nim, err = readNim(values)
	default:
		return Opening{Screen: Watch}, fmt.Errorf("%.40q is not a screen: type one of watch, lab, life, game, nim", o.Screen)
	}
	return o, cmp.Or(escapeErr, err)
}

// values are those of an address, by their keys.
type values map[string]string

func valuesOf(text string) (all values, err error) {
	all = values{}
	for part := range strings.FieldsFuncSeq(strings.TrimPrefix(text, "#"), func(r rune) bool { return r == '&' }) {
		key, escaped, _ := strings.Cut(part, "=")
		key = strings.ToLower(key)
		if tracker.MatchString(key) {
			continue
		}
		escaped = typedRule.ReplaceAllStringFunc(escaped, func(rule string) string { return strings.ReplaceAll(rule, "+", "%2B") })
		value, unescapeErr := url.QueryUnescape(escaped)
		if unescapeErr != nil {
			err = errors.New("a % must be followed by two hexadecimal digits, as in %20 for a space")
		}
		all[key] = value
	}
	return all, err
}

// take returns the value of a key, which is then done with.
func (v values) take(key string) string {
	value := v[key]
	delete(v, key)
	return value
}

// fill sets the fields that have values. A key that is left over is an error.
func (v values) fill(screen Screen, fields []field) error {
	for _, f := range fields {
		if _, isGiven := v[f.key]; !isGiven {
			continue
		}
		if err := f.set(v.take(f.key)); err != nil {
			return fmt.Errorf("%s: %w", f.key, err)
		}
	}
	if left := slices.Sorted(maps.Keys(v)); len(left) > 0 {
		return fmt.Errorf("%.40q is not a key of the screen %s: type an address such as #screen=lab&pattern=4-2-2&quiz", left[0], screen)
	}
	return nil
}

// readable takes back the escapes that a fragment does not need.
var readable = strings.NewReplacer("%40", "@", "%3A", ":", "%2C", ",", "%2F", "/", "%2B", "+")

// textOf writes the fields that are not as usual. No value has a space, and so a + is part of a rule.
func textOf(screen Screen, fields ...field) string {
	text := "#screen=" + string(screen)
	for _, f := range fields {
		switch {
		case f.isUsual:
		case f.value == "":
			text += "&" + f.key
		default:
			text += "&" + f.key + "=" + readable.Replace(url.QueryEscape(f.value))
		}
	}
	if before, endsInASign := strings.CutSuffix(text, "+"); endsInASign { // which some chats leave out of a link
		return before + "%2B"
	}
	return text
}
