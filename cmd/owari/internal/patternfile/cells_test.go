package patternfile

import (
	"testing"

	"example.org/owari/automaton"
)

func TestUnderPilesTheHeaderSaysWhatTheNumbersAre(t *testing.T) {
	for data, want := range map[string]string{
		"cup 1,cup 2\n4,2": "4 2", "cups\n4 2": "4 2", `{"cups":[4,2]}`: "4 2", "piles\n4 2": "2 2 1 1", "a,b\n4,2": "2 2 1 1", "4+2": "2 2 1 1",
	} {
		f, err := Open(data, Span{})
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

func TestAFirstCellOfWordsIsTheLabel(t *testing.T) {
	for data, want := range map[string]string{
		"x,4,3,2\ny,1,0,5": "x: 4 3 2; y: 1 0 5; ", "Ann,4 3\n2 1": "Ann: 4 3; : 2 1; ", "Ann;20\nBob;30": "Ann: 20; Bob: 30; ",
		"start,4,3\nend,1,5": "start: 4 3; end: 1 5; ", "id,a,b,name\n7,4,3,Ann": "Ann: 4 3; ", `[["x",4,3]]`: "x: 4 3; ",
	} {
		f, err := Open(data, Span{})
		if err != nil {
			t.Fatal(err)
		}
		var got string
		for row, err := range f.Patterns(automaton.Parser{}) {
			if err != nil {
				t.Fatal(err)
			}
			got += row.Label + ": " + row.Pattern.String() + "; "
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", data, got, want)
		}
	}
}
