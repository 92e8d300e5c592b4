package patternfile

import "testing"

func TestTitlesAreNoHeaders(t *testing.T) {
	checkReadings(t, map[string]string{
		"From the book\n4 3 2":                    "4 3 2",
		"my patterns\n4 3 2":                      "4 3 2",
		"From the book\n4 3 2\n2 1":               "4 3 2 | 2 1",
		"The start pattern\n4 3 2":                "4 3 2",
		"name,pattern,board,2026\nx,4 3,line,7":   "4 3",
		"Title\nNotes, Monday\n\n[[4,3],[2,1,1]]": "4 3 | 2 1 1",
	})
}

func TestWordsWithACapitalAreAHeaderIfEveryRowFitsThem(t *testing.T) {
	checkRefusals(t, map[string]string{"Id rear front\n5 4 3\n9 1 2": "--cups rear..front"})
}
