package automaton

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

var goodSeries = map[string]string{
	"1..3": "1|2|3", "2x2..4": "2 2|2 2 2|2 2 2 2", "1..2x2": "1 1|2 2", "marching:2..3": "2 1|3 2 1", "7..7": "7",
	"4 0x1..2 2": "4 0 2|4 0 0 2", "[4, 0..1, 2]": "4 0 2|4 1 2", "4,99..100": "4 99|4 100", "9..1e1": "9|10", "1e1..11": "10|11",
	"1..2 @line:sweep": "1 @line:sweep|2 @line:sweep", "3 @ring:2..3": "3 0 @ring:2|3 0 0 @ring:3", "1 . 1..2": "1 0 1|1 0 2",
	"pair 0x1..2 mine": "2 1 0 5 1|2 1 0 0 5 1", "10..11": "10|11", "augmented:1 1..2": "1 1|1 2",
	"1..2x2..3": "1 1|2 2|1 1 1|2 2 2", "(1 0)x1..2 3": "1 0 3|1 0 1 0 3", "1..2 3..4 5..5": "1 3 5|2 3 5|1 4 5|2 4 5",
	"1 @S1..2+/T23..4": "1 @line:S1+/T23|1 @line:S2+/T23|1 @line:S1+/T24|1 @line:S2+/T24", "augmented:1@line:s/t1..2": "1 @line:S/T1|1 @line:S/T2",
}

// badSeries maps a mistake to words that its message must hold.
var badSeries = map[string]string{
	"1..2 1..2 1..2 1..2": "up to 3 ranges", "1..1e3 1..1e3 1..2": "1000000 (1e6)", "1..1e18 1..1e18": "1000000 (1e6)", "2x9..3": "type 3..9", "1..1000001": "1000000 (1e6)",
	"0..3": `the member "0"`, "1x1..5 @ring:4..5": `the member "1x5 @ring:4"`, "1..1e30": "limit", "1..1,200": "ambiguous",
	"1..2..3": "no range", "1...3": "no range", "1.5..3": "no range", "2..": "no range", "augmented:010..011": "no range",
	"1 @S1+/T2..10": "T2..9", "1 @S0..3/T": "T2..9", "1 @S4..2/T": "type 2..4", "random:2..3": "seed",
}

func membersOf(t *testing.T, parser Parser, text string) string {
	t.Helper()
	s, err := parser.ReadSeries(text)
	if err != nil {
		return err.Error()
	}
	var all []string
	for m, err := range s.Members() {
		all = append(all, must(m, err).Pattern.Notation())
		if again, err := parser.Read(m.Name); err != nil || !again.Pattern.Equal(m.Pattern) {
			t.Errorf("a member of %q is %v, but its name %q gives %v (%v)", text, m.Pattern, m.Name, again.Pattern, err)
		}
	}
	if int64(len(all)) != s.Len() {
		t.Errorf("%q has %d members, and counts %d", text, len(all), s.Len())
	}
	return strings.Join(all, "|")
}

func TestASeriesHasAMemberForEachNumberOfItsRange(t *testing.T) {
	parser := Parser{Kept: someKept}
	for text, want := range goodSeries {
		if got := membersOf(t, parser, text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
		if _, err := parser.Read(text); !errors.Is(err, ErrSeries) {
			t.Errorf("as one pattern, %q gives the error %v", text, err)
		}
	}
	for text, want := range badSeries {
		if _, err := parser.ReadSeries(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
	if s := must(parser.ReadSeries("1..1e6")); s.Len() != MaxMembers {
		t.Errorf("the longest series has %d members", s.Len())
	}
}

func TestASeriesFollowsTheParsersSettings(t *testing.T) {
	if got := membersOf(t, Parser{Piles: true}, "2+1..3"); got != "2 1|2 2|2 2 1" {
		t.Errorf("the piles are the cups %q", got)
	}
	digits := Parser{Digits: true}
	if got := must(digits.Read("1..3")).Pattern.String(); got != "1 0 0 3" {
		t.Errorf("digit by digit, 1..3 is %q", got)
	}
	if got := membersOf(t, digits, "1..3 marching:1..2"); got != "1 0 0 3 1|1 0 0 3 2 1" {
		t.Errorf("digit by digit, the members are %q", got)
	}
	if _, err := Parse("11..111 @line:boxball"); !errors.Is(err, ErrDigits) {
		t.Errorf("a row of boxes gives the error %v", err)
	}
}

func TestRandomMembersShareTheSeedThatIsChosen(t *testing.T) {
	seed := uint64(6)
	parser := Parser{Seed: func() uint64 { seed++; return seed }}
	want := parse(t, "random:20:7").String() + "|" + parse(t, "random:21:7").String()
	if got := membersOf(t, parser, "random:20..21"); got != want {
		t.Errorf("the members are %q, want %q", got, want)
	}
	for text, want := range map[string]bool{"random:20..21 @ring:4": true, "random:20..21:7": false, "random:20:1..9": false, "marching:1..2": false} {
		if s := must(parser.ReadSeries(text)); s.ChoseSeed != want {
			t.Errorf("%q: %+v", text, s)
		}
	}
}

func TestAMemberIsNamedInFullAndNumberedByTheFirstRange(t *testing.T) {
	parser := Parser{Board: must(ParseBoard("sweep")), Seed: func() uint64 { return 7 }}
	for text, want := range map[string]string{
		"random:200:813..814   @S3..4+/T4": "random:200:814 @line:S4+/T4 814", "2x2..3": "2x3 @line:sweep 3", "random:5..6@line": "random:6:7 6",
	} {
		var last Member
		for m, err := range must(parser.ReadSeries(text)).Members() {
			last = must(m, err)
			continue
		}
		if got := fmt.Sprint(last, " ", last.K); got != want {
			t.Errorf("the last of %q is %s, want %s", text, got, want)
		}
	}
}
