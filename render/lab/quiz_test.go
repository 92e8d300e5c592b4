package lab_test

import (
	"slices"
	"testing"

	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/lab"
)

// 4 2 2 has the extras 1010, which look the same after 2 sowings.
func TestTheAnswerSaysWhetherTheGuessWasRight(t *testing.T) {
	for guess, want := range map[string]string{"2": "Right: the period is 2.", "3": "Not 3: the period is 2.", "4": "Not 4: it comes back sooner, after 2."} {
		store := new(lab.FindsInMemory)
		s := viewertest.Watch(t, "4 2 2", viewertest.Options{Lab: true, Quiz: true, Finds: store}).Lacks("period 2")
		s.Press("g "+guess+" Enter").Sees(want, "unit").Press("Down").Beats(9).Sees(want)
		s.Press("Enter").Lacks(want, "unit").Sees("Press g to guess")
		if !slices.Equal(store.Load(), []lab.Find{{Pebbles: 8, Period: 2}}) {
			t.Errorf("the finds are %v", store.Load())
		}
	}
	viewertest.Watch(t, "4 2 2", viewertest.Options{Lab: true, Quiz: true}).Press("g two Enter").Sees("not a number").Press("Esc").Lacks("unit")
}

func TestSowingOnceIsTheMainButtonOfAQuiz(t *testing.T) {
	for quiz, want := range map[bool][]string{true: {"Sow once", "Guess"}, false: {"Play", "Quiz"}} {
		var got []string
		for _, b := range viewertest.WatchInPage(t, "4 2 2", viewertest.Options{Lab: true, Quiz: quiz}).View().Buttons {
			if b.Place == ui.PlayPlace || b.Place == ui.AnswerPlace {
				got = append(got, b.Label)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("the main button and that of the answer are %q, want %q", got, want)
		}
	}
}
