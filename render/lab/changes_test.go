package lab_test

import (
	"fmt"
	"strings"
	"testing"

	"example.org/owari/render/internal/viewertest"
)

func TestAPokeAlwaysLeavesSomethingToHeal(t *testing.T) {
	for order := 1; order <= 4; order++ {
		for extras := range 1 << (order + 1) {
			for slot := range order + 1 {
				s := viewertest.Watch(t, fmt.Sprintf("augmented:%0*b", order+1, extras), viewertest.Options{Lab: true})
				before := s.Model.Timeline.Run().Now()
				after := s.Press(strings.Repeat("Right ", slot) + "d").Model.Timeline.Run()
				if before.Pebbles() > 1 && (after.Now().Pebbles() != before.Pebbles() || after.Orbit.Transient == 0 || !s.Model.Timeline.InLab) {
					t.Fatalf("a poke in slot %d of %v leaves %v", slot+1, before, after.Now())
				}
			}
		}
	}
	viewertest.Watch(t, "1", viewertest.Options{Lab: true}).Press("d").Sees("One pebble alone")
	viewertest.Holds(viewertest.Watch(t, "4 2 1 @ring:6", viewertest.Options{Lab: true}).Press("d"), "4 2 1 0 0 0 @ring:6")
}

// 3 4 2 1 takes 13 sowings to become 4 3 2 1.
func TestAPokedGroupHealsAndItsPeriodCountsFromThen(t *testing.T) {
	s := viewertest.Watch(t, "4 3 2 1", viewertest.Options{Lab: true, Quiz: true}).Press("d")
	viewertest.Holds(s.Sees("1 hole, 1 extra", "has a hole ○", "slot  1 2 3 4 5").Press("g").Sees("Let it heal first"), "3 4 2 1")
	for range 13 {
		s.Lacks("healed").Press("Down").Beats(99)
	}
	viewertest.Holds(s.Sees("It has healed, after 13 sowings", "0 sowings").Press("g 5 Enter").Sees("sooner, after 1"), "4 3 2 1")
	s.Press("Down").Beats(99).Sees("step 14 ", "After 1 sowing it is as at step 13")
	s.Press("Up Up").Lacks("sooner", "period 1")
	viewertest.Holds(s.Press("r Right Enter").Sees("order 3, 3 extras"), "3 3 2 1")
}

func TestTheChartOfFindsShrinksAgainWithTheOrder(t *testing.T) {
	s := viewertest.Watch(t, "3 2 1", viewertest.Options{Lab: true, Quiz: true})
	if before := s.Text(); s.Press(strings.Repeat("> ", 18)+strings.Repeat("< ", 18)).Text() != before {
		t.Errorf("it was\n%s\nand is\n%s", before, s.Text())
	}
}
