package game

import (
	"testing"
)

func FuzzParsePosition(f *testing.F) {
	for _, text := range []string{Opening().String(), "4x12 0 0 n", "0-0-0-0-0-17-0-1-0-1-0-1-14-14-S", "304-0x13-S", "S", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := ParsePosition(text); err == nil && (position(t, p.String()) != p || p.finalScore(South)+p.finalScore(North) != pebbles) {
			t.Fatalf("%q reads as %v", text, p)
		}
	})
}
