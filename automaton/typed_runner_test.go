package automaton

import (
	"errors"
	"slices"
	"testing"
)

func TestATypedSowerEqualsTheModel(t *testing.T) {
	forEachTypedRow(t, fewerIfShort(300), 40, func(p Pattern, model modelRule) {
		row, sower := modelRow{cups: p.Cups()}, NewSower(p)
		for _, passes := range []int64{1, 2, 0, 15, 1, 70, 1, 1, 400, 3} {
			for range passes {
				row, _ = model.pass(row, p.pebbles)
			}
			err := sower.Advance(t.Context(), passes, nil)
			if m := sower.Moment(); err != nil || !slices.Equal(m.Pattern.Cups(), row.cups) || m.Rear != row.rear || sower.Hand() != row.cups[0] {
				t.Fatalf("%s: got %v (%v), want %v", p.Notation(), m, err, row)
			}
			if front := sower.Front(3).Pattern; !slices.Equal(front.Cups(), withoutEmptyEnd(row.cups[:min(3, len(row.cups))])) {
				t.Fatalf("%s begins with %v, want %v", p.Notation(), front, row)
			}
		}
	})
}

func TestAFarStepOfASettledPatternCostsNoPasses(t *testing.T) {
	const periods = MaxStep / 14
	s := NewSower(parse(t, "3 1 0 1 @line:S1+/T3"))
	err := s.Advance(t.Context(), 14*periods, func(_, _ int64) { t.Fatal("it reports work") })
	if m := s.Moment(); err != nil || m.Pattern.String() != "3 1 0 1" || m.Rear != 18*periods {
		t.Errorf("got %v, with %v", m, err)
	}
}

func TestATypedSowerStaysWhereItWasIfTheGroupsWouldRunTooFar(t *testing.T) {
	for _, text := range []string{"3 4 2 1 @line:S1+/T3", "1x9999 @line:S1+/T1+"} {
		s := NewSower(parse(t, text))
		if err := s.Advance(t.Context(), MaxStep, nil); !errors.Is(err, ErrTooLong) || !same(s.Moment(), Moment{Pattern: parse(t, text)}) {
			t.Errorf("%s: %v at step %d", text, err, s.Moment().Step)
		}
	}
}

func TestAFarStepOfAnUnsettledPatternIsOutOfReach(t *testing.T) {
	s := NewSower(generally(parse(t, "sweep-chaos")))
	s.MaxSteps = 500
	if err := s.Advance(t.Context(), 500, nil); err != nil {
		t.Error(err)
	}
	if err := s.Advance(t.Context(), 1_000_000, nil); !errors.Is(err, ErrOutOfReach) {
		t.Error(err)
	}
}

// The baseline is step 1000, by which the row has settled.
func BenchmarkTypedFarStep(b *testing.B) {
	p := parse(b, "3 3 1 0x6 2 1 @line:S2+/T3")
	compare(b, func() { must(advanced(b.Context(), p, 1000, nil)) }, func() { must(advanced(b.Context(), p, MaxStep, nil)) })
}
