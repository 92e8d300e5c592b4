package automaton

import (
	"context"
	"testing"

	"pgregory.net/rapid"
)

func TestSowerEqualsStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPattern().Draw(t, "p")
		s := NewSower(p)
		for _, sowings := range rapid.SliceOfN(rapid.IntRange(0, 1500), 1, 6).Draw(t, "strides") {
			for range sowings {
				p = p.Step()
			}
			if err := s.Advance(context.Background(), int64(sowings), nil); err != nil || !s.Pattern().Equal(p) || s.Hand() != p.Cup(0) {
				t.Fatalf("got %v with hand %d (%v), want %v", s.Pattern(), s.Hand(), err, p)
			}
		}
	})
}
