package look

import (
	"slices"
	"strings"
	"testing"
)

func TestWrappedLinesAreFullAndLoseNoWord(t *testing.T) {
	const text, width = "Sowing takes every start into a cycle, or else it comes to rest", 90
	style := TypeStyle(10, Ink)
	lines := Wrap(style, text, width)
	for i, line := range lines {
		if Width(style, line) > width || i > 0 && Width(style, lines[i-1]+" "+strings.Fields(line)[0]) <= width {
			t.Errorf("line %d of %q is too long, or follows one that is too short", i, lines)
		}
	}
	if strings.Join(lines, " ") != text {
		t.Errorf("the lines are %q", lines)
	}
}

func TestWrappingKeepsLineBreaksAndSpacesAndDropsWhatHasNoShape(t *testing.T) {
	for text, want := range map[string][]string{
		"e\u0301":                  {"\u00e9"},
		"pe\u00adri\u200bod\ufeff": {"period"},
		"♥\ufe0f":                  {"♥"},
		"a\nb\r\nc\u2028d\n":       {"a", "b", "c", "d"},
		"a\n\nb":                   {"a", "", "b"},
		" (a)  b\tc":               {"(a)  b c"},
		" ":                        nil,
	} {
		if got := Wrap(TypeStyle(10, Ink), text, 100); !slices.Equal(got, want) || CheckLetters(text) != nil {
			t.Errorf("%+q gives %+q and %v, want %+q", text, got, CheckLetters(text), want)
		}
	}
}

func TestALineIsMeasuredWithoutKerning(t *testing.T) {
	// A digit of Liberation Sans is 1139 wide, in an em of 2048. The font draws two 1s closer.
	if got := Width(TypeStyle(2048, Ink), "111"); got != 3*1139 {
		t.Errorf("111 is %v wide", got)
	}
}

func TestALetterThatTheFontLacksIsOneEmWide(t *testing.T) {
	if got := Width(TypeStyle(2048, Ink), "播1种"); got != 2*2048+1139 {
		t.Errorf("播1种 is %v wide", got)
	}
}

func TestTheJoinersOfOtherScriptsStay(t *testing.T) {
	for _, text := range []string{"می\u200cرود", "👩\u200d🌾", "葛\U000e0100"} {
		if got := Plain(text); got != text {
			t.Errorf("%+q gives %+q", text, got)
		}
	}
}

func TestLettersThatOnlyAnSVGShowsAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"a 播种": "U+64AD '播', which the font", "😀": "U+1F600", "a שלום": "right to left", "سلام": "right to left", "x\u0304": "accent (U+0304)",
	} {
		err := CheckLetters(text)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "an SVG can") || CheckText(text) != nil {
			t.Errorf("%+q gives %v, and for an SVG %v, want %s", text, err, CheckText(text), cause)
		}
	}
}

func TestWhatIsNotTextIsRefusedInEveryFormat(t *testing.T) {
	for text, cause := range map[string]string{"播\x1b": "U+001B", "a\x00": "U+0000", "a\uffff": "U+FFFF", "caf\xe9": "not in UTF-8"} {
		for _, err := range []error{CheckText(text), CheckLetters(text)} {
			if err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "SVG") {
				t.Errorf("%+q gives %v, want %s", text, err, cause)
			}
		}
	}
}
