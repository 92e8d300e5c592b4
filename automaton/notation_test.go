package automaton

import (
	"errors"
	"strings"
	"testing"
)

var goodNotation = map[string]string{
	"(1 0)x3 2": "1 0 1 0 1 0 2", "(pair 0x2)x2 3": "2 1 0 0 2 1 0 0 3", "3,(0,1)X2,(2)×2": "3 0 1 0 1 2 2", "(0 0 1)x2": "1 0 0 1", "(0)x3 (4)x1": "4",
	"4 3 2 1": "4 3 2 1", "4,3,2,1": "4 3 2 1", "4;3;2;1;": "4 3 2 1", "4-3-2-1": "4 3 2 1", "4 - 3–2": "4 3 2",
	"[4, 3, 2, 1]": "4 3 2 1", "(4 3)": "4 3", "{4,3},": "4 3", "[1,200]": "1 200", "1, 200": "1 200",
	"4\u00a03\u20092\t1": "4 3 2 1", "0 0 1 0 2 0": "1 0 2", "010 08": "10 8", "4.0 3.00": "4 3",
	"4x3": "4 4 4", "1X2 3 7×2": "1 1 3 7 7", "1e8": "100000000", "1.5E+03": "1500", "3421": "3421",
	"marching:4": "4 3 2 1", "MARCHING:2": "2 1", "augmented:0101": "3 3 1 1", "augmented:111": "3 2 1", "augmented:1": "1",
	"9 0 1 @ring:4": "9 0 1 0 @ring:4", "0 9 0 1@RING:4:Skip": "9 0 1 0 @ring:4:skip", "2 @line": "2",
	"marching:5 @ring:4": "5 3 2 1 @ring:4", "augmented:010 @ring:4:skip": "2 2 0 0 @ring:4:skip",
	"marching:2 0x3 marching: 1": "2 1 0 0 0 1", "Parade 0 2,1": "4 3 2 1 0 2 1", "1, pair, lap @ring:7": "1 2 1 9 0 1 0 @ring:7",
	"lap-skip lap": "9 0 1 9 0 1",
	"Settler":      "3 4 2 1", "lap @ring:4": "9 0 1 0 @ring:4",
}

// badNotation maps a mistake to words that its message must hold.
var badNotation = map[string]string{
	"((1 0)x2)x3": "do not nest", "(1 0)x": "(1 0 0 0)x90", "(1 0)x0": "(1 0 0 0)x90", "()x2": "(1 0 0 0)x90", "(1 0)3": "(1 0 0 0)x90",
	"(1 0)x1e15": "too many cups", "(0)x1e15 1": "too many cups", "(9e7)x2": "too many pebbles", "(1 y)x2": "not a number",
	"": "no pebbles", "0 0": "no pebbles", "augmented:0": "no pebbles",
	"-3": "negative", "4 -3": `"-3"`, "4,-3": "negative", "2.5": "whole number", "1e-3": "not a number",
	"10^8": "1e8 for the power, or 10x8", "1,000": "type 1000", "3 1,200": "type 1200", "1.000": "type 1000", "1 000": "thousands",
	"4;2,5": "mixes", "4,,2": "empty cell", ",4": "empty cell", "4x0": "not a run", "4x": "not a run", "[4 3": `"[4"`,
	"100000001": "100000000 (1e8)", "5e7 5e7 1": "too many pebbles", "1x10000001": "too many cups", "1e99x1e99": "too many",
	"0x1e18 1": "too many cups", "marching:14142": "too many pebbles", "marching:1e30": "too many", "marching:0": "1 or more",
	"marching": "marching:4", "augmented:012": "0s and 1s", "augmented:0101 @ring:4:skip": "3 slots",
	"random:5": "seed", "random:1e9:1": "limit", "1 1 1 @ring:2": "more cups", "1 @ring:1": "2 or more",
	"pair pear": `"pear"`, "pair random:3": "seed", "pair pair @ring:3": "more cups",
	"1 @ring:10001": "10000", "1 @torus": "not a board", "opening @line": "own board", "nothing": "not a pattern",
}

func TestNotation(t *testing.T) {
	for text, want := range goodNotation {
		if p, err := Parse(text); err != nil || p.Notation() != want {
			t.Errorf("%q reads as %q (%v), want %q", text, p.Notation(), err, want)
		}
	}
	for text, want := range badNotation {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}

func TestParserSettings(t *testing.T) {
	if r := must(Parser{Digits: true}.Read("3401")); r.Pattern.String() != "3 4 0 1" || r.MaybeDigits {
		t.Errorf("digit by digit: %+v", r)
	}
	for text, want := range map[string]bool{"3421": true, "12": true, "7": false, "1000": false, "12 3": false} {
		if got := must(Parser{}.Read(text)).MaybeDigits; got != want {
			t.Errorf("%q may be digits: %v", text, got)
		}
	}
	r := must(Parser{Seed: func() uint64 { return 7 }}.Read("random:20"))
	if !r.Random || r.Seed != 7 || !r.Pattern.Equal(parse(t, "random:20:7")) {
		t.Errorf("a chosen seed: %+v", r)
	}
	ring := Parser{Board: Board{cups: 3}, OnlyBoard: true, Limit: 10}
	if got := must(ring.Read("10")).Pattern.Notation(); got != "10 0 0 @ring:3" {
		t.Errorf("on a ring: %s", got)
	}
	for _, text := range []string{"11", "1 @line", "pair", "random:11:1"} {
		if _, err := ring.Read(text); err == nil {
			t.Errorf("%q accepted", text)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, table := range []map[string]string{goodNotation, badNotation} {
		for text := range table {
			f.Add(text, false)
		}
	}
	for _, table := range []map[string]string{goodSeries, badSeries} {
		for text := range table {
			f.Add(text, false)
		}
	}
	f.Fuzz(func(t *testing.T, text string, digits bool) {
		parser := Parser{Digits: digits, Limit: 100_000, Kept: someKept}
		r, err := parser.Read(text)
		if parser.IsSeries(text) {
			r.Pattern, err = earlyMember(t, parser, text)
		}
		if err != nil {
			if strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Fatalf("the message is not one plain line: %q", err)
			}
			return
		}
		if again := parse(t, r.Pattern.Notation()); !again.Equal(r.Pattern) || again.Pebbles() != r.Pattern.Pebbles() {
			t.Fatalf("%q reads as %v, and that as %v", text, r.Pattern, again)
		}
	})
}

// earlyMember returns the third member of a series, or the last of a shorter one.
func earlyMember(t *testing.T, parser Parser, text string) (member Pattern, err error) {
	s, err := parser.ReadSeries(text)
	if err != nil {
		return Pattern{}, err
	}
	if s.Len() < 1 || s.Len() > MaxMembers {
		t.Fatalf("%q has %d members", text, s.Len())
	}
	seen := 0
	for m, memberErr := range s.Members() {
		member, err = m.Pattern, memberErr
		if seen++; seen == 3 {
			break
		}
	}
	return member, err
}

func FuzzParseBoard(f *testing.F) {
	for _, text := range []string{"line", "ring:12", "Ring:1e2:SKIP", "ring:", "ring:2:"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := ParseBoard(text); err == nil && (must(ParseBoard(b.String())) != b || b.cups == 1 || b.cups > MaxRingCups) {
			t.Fatalf("%q reads as %v", text, b)
		}
	})
}

func TestDigitByDigitTakesGapsButNoOtherSigns(t *testing.T) {
	parser := Parser{Digits: true}
	for _, text := range []string{"3401", "34 01", "3-4-0-1", "(34,01)", "34.1", "..34.1."} {
		if r, err := parser.Read(text); err != nil || r.Pattern.String() != "3 4 0 1" {
			t.Errorf("%q reads as %v, with %v", text, r.Pattern, err)
		}
	}
	for _, text := range []string{"3x4", "34.01", "3/4", "-341", "34a"} {
		if r, err := parser.Read(text); err == nil {
			t.Errorf("%q reads as %v", text, r.Pattern)
		}
	}
}

func TestNotationsOfOtherSources(t *testing.T) {
	for _, c := range []struct {
		parser     Parser
		text, cups string
	}{
		{Parser{}, "1 1 . 1", "1 1 0 1"},
		{Parser{}, ". . 3 1", "3 1"},
		{Parser{}, "marching:2 . 1", "2 1 0 1"},
		{Parser{Digits: true}, "..111...1. @line:boxball", "1 1 1 0 0 0 1"},
		{Parser{Piles: true}, "4+3+2+1+1", "5 3 2 1"},
		{Parser{Piles: true}, "1 + 2 +2", "3 2"},
		{Parser{Piles: true}, "0.2e+1+1", "2 1"},
	} {
		if r, err := c.parser.Read(c.text); err != nil || r.Pattern.String() != c.cups {
			t.Errorf("%q reads as %v (%v), want %s", c.text, r.Pattern, err, c.cups)
		}
	}
	for _, text := range []string{"4++3", "+4", "4+", "4+-3"} {
		if r, err := (Parser{Piles: true}).Read(text); err == nil {
			t.Errorf("the piles %q read as %v", text, r.Pattern)
		}
	}
}

func TestAnotherNotationIsNamedInTheError(t *testing.T) {
	for text, want := range map[string]error{
		"0011100010 @line:boxball": ErrDigits, "1110001000111 @line:boxball": ErrDigits, "..111...1.": ErrDigits, "4+3+2": ErrSum,
		"1000000000": nil, "11 @line:boxball": nil, "2x2..14": nil, "2..14": nil, "1 .. 1": nil, "1.000": nil, "1 ... 1": nil,
	} {
		_, err := Parse(text)
		if err == nil || errors.Is(err, ErrDigits) != errors.Is(want, ErrDigits) || errors.Is(err, ErrSum) != errors.Is(want, ErrSum) {
			t.Errorf("%q gives the error %v, want %v in it", text, err, want)
		}
	}
	for _, text := range []string{"{{4, 2, 1}, {3, 3}}", "(4,2),(3,3)"} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), "several rows") {
			t.Errorf("%q gives the error %v", text, err)
		}
	}
}

func TestANumberThatMayBeSeveralCupsIsMarked(t *testing.T) {
	for text, want := range map[string]bool{"321": true, "0321": true, "3021": true, "0320": true, "20": false, "007": false, "3 21": false} {
		if r, err := (Parser{}).Read(text); err != nil || r.MaybeDigits != want {
			t.Errorf("%q: %+v (%v)", text, r, err)
		}
	}
}
