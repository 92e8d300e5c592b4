package automaton

import (
	"context"
	"testing"

	"pgregory.net/rapid"
)

func TestMomentsStayOnTheGround(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := Moment{Pattern: anyPattern().Draw(t, "p")}
		sowings := rapid.IntRange(0, 700).Draw(t, "sowings")
		m, rear := start, 0
		for range sowings {
			m = m.Next()
			rear++
			if rear == m.Pattern.board.cups {
				rear = 0
			}
		}
		s := start.Sower()
		if err := s.Advance(context.Background(), int64(sowings), nil); err != nil {
			t.Fatal(err)
		}
		for _, got := range []Moment{m, s.Moment()} {
			last := got.Pattern.Len() - 1
			if got.Step != int64(sowings) || got.Rear != int64(rear) || got.CupAt(got.Place(last)) != last {
				t.Fatalf("got %+v, want the rear at %d", got, rear)
			}
		}
	})
}
