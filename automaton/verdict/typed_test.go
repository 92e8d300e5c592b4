package verdict

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
)

func TestEachFateOfATypedRuleIsToldWithItsSpeeds(t *testing.T) {
	for text, want := range map[string]string{
		"3 1 0 1 @line:S1+/T3": "is on the cycle 3 1 0 1, with period 14. It has one group of 5 pebbles, moving 9/7 cups a pass.",
		"3 4 2 1 @line:S1+/T3": "has groups of 3, 2 and 5 pebbles, which are apart after 8 passes, as 3 0 0 0 1 1 2 3. " +
			"They are moving at 2 speeds: 1 and 9/7 cups a pass.",
		"2 1 0x3 1 0 0 1 0 0 1 @line:S2+/T": "settles after 17 passes into the cycle 3 2 1, with period 1. " +
			"It has one group of 6 pebbles, moving 1 cup a pass.",
		"5 @line:S2+/T":            "lies still after 1 pass, as 1 1 1 1 1: the hand finds no cup to scoop.",
		"2 2 1 1 1 3 @line:S1+/T5": "is not seen to settle within 100 passes.",
	} {
		if got := Of(orbitOf(t, text, 100), View{Searched: 100}).Predicate; got != want {
			t.Errorf("%s %s", text, got)
		}
	}
}

// linesOf counts the lines that a text takes when it is broken between words.
func linesOf(text string, width int) int {
	lines, used := 1, -1
	for word := range strings.FieldsSeq(text) {
		if used += 1 + len(word); used > width {
			lines, used = lines+1, len(word)
		}
	}
	return lines
}

func TestAVerdictOfATypedRuleFitsAPanel(t *testing.T) {
	const mostLines, width = 7, 30
	for _, b := range automaton.TypedBoards() {
		for pebbles := 1; pebbles < 400; pebbles += 1 + pebbles/8 {
			told := Of(orbitOf(t, fmt.Sprintf("random:%d:1 @%v", pebbles, b), 100_000), View{Width: width, Searched: 100_000})
			lines := len(told.Facts)
			for _, text := range slices.Concat(told.Headings, told.Remarks) {
				lines += linesOf(text, width)
			}
			if lines > mostLines {
				t.Errorf("%d pebbles on %v take %d lines: %s", pebbles, b, lines, panelOf(told))
			}
		}
	}
}
