package film

import (
	"image"
	"slices"
	"testing"

	"example.org/owari/automaton/staircase"
)

// marksInLane returns the cups of the ground over which a lane has a mark, which is taller than its line and its words.
func marksInLane(s *stage, frame *image.Paletted, lane int, p paint) (places []int) {
	for n := range s.cups {
		column := image.Rect(int(float64(n)*s.pitch), lane-11, int(float64(n+1)*s.pitch), lane+11)
		if box, _ := painted(frame, column, p); box.Dy() >= 15 {
			places = append(places, n-1)
		}
	}
	return places
}

func TestTheHoleAndTheExtraLeaveAMarkAtEachCupThatTheyComeTo(t *testing.T) {
	for steps, want := range map[int64][2][]int{
		0: {{0}, {1}}, 1: {{0, 4}, {1}}, 7: {{0, 4, 8}, {1, 6, 11}}, 15: {{0, 4, 8, 12, 16}, {1, 6, 11, 16}},
	} {
		s := stageOf(t, scriptOf(t, "3 4 2 1", 16))
		c := camera{script: scriptOf(t, "3 4 2 1", steps), stage: s, speed: usualSpeed}
		if err := c.film(t.Context()); err != nil {
			t.Fatal(err)
		}
		holes, extras := marksInLane(s, c.shown, holeLane, holePaint), marksInLane(s, c.shown, extraLane, extraPaint)
		if !slices.Equal(holes, want[0]) || !slices.Equal(extras, want[1]) {
			t.Errorf("after %d sowings the hole has marked %v, and the extra %v", steps, holes, extras)
		}
	}
}

// Cups 0 to 9 have one digit, and the others two.
func TestTheCupsOfAChaseAreNumberedFromNought(t *testing.T) {
	s := stageOf(t, scriptOf(t, "3 4 2 1", 16))
	frame := s.draw(shot{left: -1, at: -1, cup: func(int) staircase.Pile { return staircase.Pile{} }})
	for place := range s.cups - 1 {
		column := image.Rect(int(float64(place+1)*s.pitch), groundLine-8, int(float64(place+2)*s.pitch), groundLine+8)
		if box, _ := painted(frame, column, inkPaint); box.Empty() || (box.Dx() > 10) != (place >= 10) {
			t.Errorf("the number of cup %d is %d wide", place, box.Dx())
		}
	}
}

func TestAFilmWithoutAChaseHasNoLanes(t *testing.T) {
	for _, text := range []string{"4 3 2 1", "8 2 2"} {
		if stageOf(t, scriptOf(t, text, 3)).hasLanes {
			t.Errorf("%s has lanes", text)
		}
	}
}
