package automaton

import "testing"

func TestDigitByDigitTakesGapsButNoOtherSigns(t *testing.T) {
	parser := Parser{Digits: true}
	for _, text := range []string{"3401", "34 01", "3-4-0-1", "(34,01)"} {
		if r, err := parser.Read(text); err != nil || r.Pattern.String() != "3 4 0 1" {
			t.Errorf("%q reads as %v, with %v", text, r.Pattern, err)
		}
	}
	for _, text := range []string{"3x4", "34.1", "3/4", "-341", "34a"} {
		if r, err := parser.Read(text); err == nil {
			t.Errorf("%q reads as %v", text, r.Pattern)
		}
	}
}
