package film

import (
	"regexp"
	"slices"
	"testing"
)

// 3 4 2 1 has the transient 13, and the period 1.
func TestTheRemarkCountsTheStepsToTheCycle(t *testing.T) {
	r := scriptOf(t, "3 4 2 1", 20)
	if early, late := r.remarkOn(12), r.remarkOn(13); !slices.Equal(numbersIn(early), []string{"12", "13"}) || !slices.Equal(numbersIn(late), []string{"1"}) {
		t.Errorf("the remarks are %q and %q", early, late)
	}
	r.Quiz = true
	if remark := r.remarkOn(12); !slices.Equal(numbersIn(remark), []string{"12"}) {
		t.Errorf("in a quiz the remark is %q", remark)
	}
}

func numbersIn(text string) []string { return regexp.MustCompile(`\d+`).FindAllString(text, -1) }
