package automaton

import (
	"strings"
	"testing"
)

// everySet returns the 768 sets that can be typed.
func everySet() (sets []Counts) {
	for switches := range 1 << GreaterCounts {
		var s Counts
		for count := 1; count <= GreaterCounts; count++ {
			if switches>>(count-1)&1 == 1 {
				s = s.Toggle(count)
			}
		}
		if s.Has(9) == (switches>>8&1 == 1) {
			sets = append(sets, s)
		}
	}
	return sets
}

func TestATypedRuleIsPrintedInItsShortestForm(t *testing.T) {
	for typed, want := range map[string]string{
		"line:s3+21/t53": "line:S1+/T35", "LINE:S/T": "line:S/T", "line:S1+/T": "line:sweep", "line:s123456789+/t": "line:sweep",
		"line:S1+/T1+": "line:S1+/T1+", "line:S9+8/T997": "line:S8+/T79", "line:S5+13/T123456789": "line:S135+/T123456789",
	} {
		if got := board(typed); got.String() != want || got != board(want) {
			t.Errorf("%s is printed as %v, want %s", typed, got, want)
		}
	}
}

func TestARuleAloneIsOnTheLine(t *testing.T) {
	for typed, want := range map[string]string{"S1+/T3": "line:S1+/T3", "s/t": "line:S/T", "Sweep": "line:sweep", "boxball": "line:boxball"} {
		if got := parse(t, "1 1 @"+typed).Notation(); got != "1 1 @"+want {
			t.Errorf("%s is printed as %v, want %s", typed, got, want)
		}
	}
	for typed, cause := range map[string]string{"relay": "needs a ring", "ring12": "not a board", "skip": "not a board", "sweep:skip": "not a board"} {
		if _, err := ParseBoard(typed); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", typed, err)
		}
	}
}

func TestAMalformedRuleIsShownARightOne(t *testing.T) {
	for _, typed := range []string{
		"line:S1+", "line:S1+T3", "line:B3/S23", "line:T3/S1+", "line:S0/T", "line:S10/T", "line:S+/T", "line:S1++/T", "line:S1 /T3",
		"line:S1,2/T", "line:S1+/T3/T4", "line:S1+/T3:S1/T", "S1+", "T3/S1+", "line:ST", "ring:12:S1+/T3", "line:S1-3/T",
	} {
		if _, err := ParseBoard(typed); err == nil || !strings.Contains(err.Error(), "line:S1+/T3") {
			t.Errorf("%s: %v", typed, err)
		}
	}
}

func TestEverySetOfTheSwitchesCanBeTyped(t *testing.T) {
	sets := everySet()
	for _, s := range sets {
		hand := PassingHand{Scoops: s, Takes: s.Toggle(9)}
		if again, _ := board("line:" + hand.String()).PassingHand(); again != hand {
			t.Errorf("%v reads as %v", hand, again)
		}
		if sentence := (PassingHand{s, s}).Board().Explain(); len(sentence) > 112 {
			t.Errorf("too long: %s", sentence)
		}
	}
	if len(sets) != 768 {
		t.Errorf("there are %d sets", len(sets))
	}
}

func TestTheGreaterCountsGoWithNine(t *testing.T) {
	greater := Counts{}.Toggle(GreaterCounts)
	if greater.String() != "9+" || !greater.Has(1000) || greater.Toggle(9) != (Counts{}) || greater.Toggle(GreaterCounts).String() != "9" {
		t.Errorf("%v, without 9 %v, and without the greater %v", greater, greater.Toggle(9), greater.Toggle(GreaterCounts))
	}
}

func FuzzParseTypedRule(f *testing.F) {
	for _, text := range []string{"S1+/T3", "s3+21/t53", "S/T", "S1+/T", "S0/T+", "B3/S23"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := ParseBoard("line:" + text)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\n\x1b") || !strings.Contains(err.Error(), ":") {
				t.Fatalf("the message is not one plain line: %q", err)
			}
			return
		}
		hand, _ := b.PassingHand()
		if board(b.String()) != b || hand.Scoops.Has(0) || hand.Takes.Has(0) || b.Motion() == TypedPasses && len(hand.String()) > len(text) {
			t.Fatalf("%q reads as %v", text, b)
		}
	})
}
