package automaton

import (
	"strings"
	"testing"
)

func someKept(name string) (Pattern, bool) {
	text, isKept := map[string]string{
		"glider": "2 0 2 @line:S1+/T3",
		"mine":   "5 1", "3rd try": "1 2", "round": "3 1 @ring:3", "at @home": "7", "2 2": "9", "opening": "8", "pair up": "6",
	}[name]
	if !isKept {
		return Pattern{}, false
	}
	return must(Parse(text)), true
}

func TestAKeptNameComesAfterTheNotationAndTheNamedPatterns(t *testing.T) {
	parser := Parser{Kept: someKept}
	for text, want := range map[string]string{
		"mine": "5 1", "mine @line": "5 1", "3rd try": "1 2", "round": "3 1 0 @ring:3", "at @home": "7", "pair up": "6",
		"2 2": "2 2", "opening": "4 4 4 4 4 4 4 4 4 4 4 4 @ring:12:skip", "mine 0x2 pair, round": "5 1 0 0 2 1 3 1",
		"glider 0 marching:2": "2 0 2 0 2 1 @line:S1+/T3", "1 glider glider": "1 2 0 2 2 0 2 @line:S1+/T3", "glider 1 @line": "2 0 2 1",
	} {
		if r, err := parser.Read(text); err != nil || r.Pattern.Notation() != want {
			t.Errorf("%q reads as %q (%v), want %q", text, r.Pattern.Notation(), err, want)
		}
	}
	for text, want := range map[string]string{"yours": "not a pattern", "round @line": "own board", "opening @line": "own board", "mine yours": `"yours"`,
		"glider pile-up": "one part is on line:S1+/T3 and another on line:S2+/T3"} {
		if _, err := parser.Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestAKeptPatternIsHeldToTheParsersSettings(t *testing.T) {
	for text, parser := range map[string]Parser{"mine": {Limit: 5}, "3rd try": {Piles: true}, "round": {OnlyBoard: true}} {
		parser.Kept = someKept
		if r, err := parser.Read(text); err == nil {
			t.Errorf("%q reads as %v", text, r.Pattern)
		}
	}
}
