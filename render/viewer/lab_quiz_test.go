package viewer

import (
	"slices"
	"testing"

	"example.org/owari/render/internal/ui"
)

// 4 2 2 has the extras 1010, which look the same after 2 sowings.
func TestTheAnswerSaysWhetherTheGuessWasRight(t *testing.T) {
	for guess, want := range map[string]string{"2": "Right: the period is 2.", "3": "Not 3: the period is 2.", "4": "Not 4: it comes back sooner, after 2."} {
		store := new(findsInMemory)
		s := watch(t, "4 2 2", Viewer{Lab: true, Quiz: true, Finds: store}).Lacks("period 2")
		s.Press("g "+guess+" Enter").Sees(want, "unit").Press("Down").Beats(9).Sees(want)
		s.Press("Enter").Lacks(want, "unit").Sees("Press g to guess")
		if !slices.Equal(store.Load(), []Find{{Pebbles: 8, Period: 2}}) {
			t.Errorf("the finds are %v", store.Load())
		}
	}
	watch(t, "4 2 2", Viewer{Lab: true, Quiz: true}).Press("g two Enter").Sees("not a number").Press("Esc").Lacks("unit")
}

func TestSowingOnceIsTheMainButtonOfAQuiz(t *testing.T) {
	for quiz, want := range map[bool][]string{true: {"Sow once", "Guess"}, false: {"Play", "Quiz"}} {
		var got []string
		for _, b := range watchInPage(t, "4 2 2", Viewer{Lab: true, Quiz: quiz}).View().Buttons {
			if b.Place == ui.PlayPlace || b.Place == ui.AnswerPlace {
				got = append(got, b.Label)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("the main button and that of the answer are %q, want %q", got, want)
		}
	}
}
