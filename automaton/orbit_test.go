package automaton

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestKnownSowings(t *testing.T) {
	for _, chain := range [][]string{
		{"3 4 2 1", "5 3 2", "4 3 1 1 1", "4 2 2 2", "3 3 3 1", "4 4 2", "5 3 1 1", "4 2 2 1 1",
			"3 3 2 2", "4 3 3", "4 4 1 1", "5 2 2 1", "3 3 2 1 1", "4 3 2 1", "4 3 2 1"},
		{"9 0 1 0 @ring:4", "3 3 2 2 @ring:4"},
		{"9 0 1 0 @ring:4:skip", "3 4 3 0 @ring:4:skip"},
	} {
		for i, want := range chain[1:] {
			if got := parse(t, chain[i]).Step().Notation(); got != want {
				t.Errorf("%s > %s, want %s", chain[i], got, want)
			}
		}
	}
}

func TestKnownOrbits(t *testing.T) {
	for _, c := range []struct {
		start             string
		transient, period int64
		cycle             string
	}{
		{"2", 0, 2, "2"}, {"1 1", 0, 2, "2"},
		{"2 1 1", 0, 3, "3 1"}, // Eglash
		{"4", 2, 3, "3 1"}, {"4 2 2", 0, 2, "4 2 2"}, {"3 2 2 1", 0, 4, "4 3 1"},
		{"3 4 2 1", 13, 1, "4 3 2 1"},
		{"5 3 2", 12, 1, "4 3 2 1"}, // Musesti, Paolini and Reale
		{"1 0 0 1", 2, 2, "2"}, {"1000", 956, 45, ""}, {"1e8", 99985859, 14142, ""},
		{"9 0 1 0 @ring:4", 5, 1, "4 3 2 1"}, {"9 0 1 0 @ring:4:skip", 2, 3, "6 3 1 0"},
		{"4x12 @ring:12", 33, 10, "10 9 8 6 5 4 3 2 1 0 0 0"},
		{"4x12 @ring:12:skip", 33, 10, "10 9 8 6 5 4 3 2 1 0 0 0"},
	} {
		o := must(parse(t, c.start).Orbit(t.Context(), nil))
		if o.Transient != c.transient || o.Period != c.period || c.cycle != "" && o.Cycle.String() != c.cycle {
			t.Errorf("%s: transient %d, period %d, cycle %s; want %v", c.start, o.Transient, o.Period, o.Cycle.Abridged(40), c)
		}
	}
}

func TestStepDropsEachPebble(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPattern().Draw(t, "p")
		if got, want := p.Step(), dropEach(p.board, p.Cups()); !slices.Equal(got.Cups(), want) || got.Pebbles() != p.Pebbles() {
			t.Fatalf("%v > %v, want %v", p, got, want)
		}
	})
}

func TestSowingMovesOnePebbleAtATime(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPattern().Draw(t, "p")
		cups := slices.Concat(p.Cups(), make([]int, p.Cup(0)+1))
		cups[0] = 0
		for dropped := range p.Cup(0) + 1 {
			s := p.Sowing(dropped)
			if dropped > 0 {
				cups[s.At()]++
			}
			for i, want := range cups {
				if s.Cup(i) != want || s.Hand() != p.Cup(0)-dropped {
					t.Fatalf("%v after %d pebbles: cup %d holds %d, want %d", p, dropped, i, s.Cup(i), want)
				}
			}
		}
		if p.board.IsRing() {
			cups[p.Len()] = cups[0]
		}
		if want := p.Step().Cups(); !slices.Equal(cups[1:len(want)+1], want) {
			t.Fatalf("%v pebble by pebble gives %v, want %v", p, cups, want)
		}
	})
}

func TestOrbitEqualsRememberingAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPattern().Draw(t, "p")
		o := must(p.Orbit(context.Background(), nil))
		transient, period, name := rememberAll(p.board, p.Cups())
		if o.Transient != transient || o.Period != period || !slices.Equal(o.Cycle.Cups(), name) {
			t.Fatalf("got %+v, want %d, %d, %v", o, transient, period, name)
		}
		entry := must(advanced(context.Background(), p, transient+(MaxStep-transient)%period, nil))
		if far := must(advanced(context.Background(), p, MaxStep, nil)); !far.Equal(entry) {
			t.Fatalf("step 1e15 is %v, want %v", far, entry)
		}
	})
}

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

func TestSlowCallsStopWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, err := parse(t, "1e8").Orbit(ctx, func(_, _ int64) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("Orbit: %v", err)
	}
	if _, err := advanced(ctx, parse(t, "1e8"), MaxStep, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("After: %v", err)
	}
}

func TestZeroValuesDoNotPanic(t *testing.T) {
	var (
		p Pattern
		g Group
		s Sower
	)
	if _, err := p.Orbit(t.Context(), nil); err == nil {
		t.Error("the zero Pattern has an orbit")
	}
	if _, ok := p.Group(); ok || p.IsGardenOfEden() || p.Step().Len() != 0 || p.Abridged(9) != "" || p.Fullest() != 0 {
		t.Error("the zero Pattern is not empty")
	}
	if g.Next() != g || g.Previous() != g || g.Name().Toggle(0) != g || g.Pattern().Pebbles() != 0 {
		t.Error("the zero Group is not empty")
	}
	if s.Advance(t.Context(), 5, nil) != nil || s.Hand() != 0 || s.Pattern().Len() != 0 {
		t.Error("the zero Sower is not empty")
	}
	if (Sowing{}).Cup(1)+(Sowing{}).At()+(Predecessor{}).Pattern().Len() != 0 {
		t.Error("the zero Sowing or Predecessor is not empty")
	}
	if _, err := (Survey{}).Run(t.Context(), nil); err == nil {
		t.Error("the zero Survey runs")
	}
}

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
