package patternfile

import (
	"testing"

	"example.org/owari/automaton"
)

func TestUnderPilesTheHeaderSaysWhatTheNumbersAre(t *testing.T) {
	for data, want := range map[string]string{
		"cup 1,cup 2\n4,2": "4 2", "cups\n4 2": "4 2", `{"cups":[4,2]}`: "4 2", "piles\n4 2": "2 2 1 1", "a,b\n4,2": "2 2 1 1", "4+2": "2 2 1 1",
	} {
		f, err := Open(data)
		if err != nil {
			t.Fatal(err)
		}
		var got string
		for row, err := range f.Patterns(automaton.Parser{Piles: true}) {
			if err != nil {
				t.Error(err)
			}
			got += row.Pattern.String()
		}
		if got != want {
			t.Errorf("%q gives the cups %q, want %s", data, got, want)
		}
	}
}
