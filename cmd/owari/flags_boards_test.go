package main

import (
	"testing"
)

func FuzzParseBoardRange(f *testing.F) {
	for _, seed := range []string{"ring:4..8", "RING:2..3:skip:relay", "line", "ring:1e1..12"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		boards, err := parseBoardRange(text)
		if err == nil && boards.last().Cups()-boards[0].Cups() != len(boards)-1 {
			t.Errorf("%q gives %v", text, boards)
		}
	})
}
