package spacetime

import (
	"fmt"
	"math"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
)

// plainPlaces returns where the definition puts each thing of a kind, as fractions of the width.
func plainPlaces(m automaton.Moment, kind staircase.Mark) (places []float64) {
	slots := int((1 + math.Sqrt(float64(8*m.Pattern.Pebbles()+1))) / 2)
	for cup := range m.Pattern.Len() + slots {
		for height := range max(m.Pattern.Cup(cup), slots) {
			isFull, layer := height < m.Pattern.Cup(cup), cup+height+1
			if kind == staircase.Hole && !isFull && layer < slots || kind == staircase.Extra && isFull && layer == slots ||
				kind == staircase.Stray && isFull && layer > slots {
				places = append(places, math.Mod((float64(cup)+map[staircase.Mark]float64{staircase.Extra: 0.5, staircase.Stray: 1}[kind])/float64(layer)+float64(m.Step)/float64(slots), 1))
			}
		}
	}
	return places
}

func inkOf(ink Ink, kind staircase.Mark) float64 {
	return float64(map[staircase.Mark]float32{staircase.Extra: ink.Extra, staircase.Hole: ink.Hole, staircase.Stray: ink.Stray}[kind])
}

func TestInkLiesWhereTheDefinitionPutsEachThingAndNowhereElse(t *testing.T) {
	const columns = 800
	for _, text := range []string{"3 4 2 1", "12", "1 2 1 2 1 1 2", "5 9 0 3 7 1 2 4"} {
		m := automaton.Moment{Pattern: parse(t, text)}
		tracks := Tracks{staircase.Of(m.Pattern), columns}
		for ; m.Step < 40; m = m.Next() {
			if m.Pattern.Len() > tracks.CupsNeeded() {
				continue
			}
			row := tracks.Row(m, Exposure{})
			for kind, reach := range map[staircase.Mark]float64{staircase.Extra: 0.5 / float64(tracks.Marks.Slots()), staircase.Hole: 0.005, staircase.Stray: 0.005} {
				places := plainPlaces(m, kind)
				for column, ink := range row {
					nearest := 1.0
					for _, place := range places {
						nearest = min(nearest, math.Abs(math.Remainder((float64(column)+0.5)/columns-place, 1)))
					}
					if got := inkOf(ink, kind); nearest < reach/3 && got < 0.99 || nearest > reach && got > 0 {
						t.Fatalf("%v at step %d has %v of kind %d in column %d, %v from the nearest", m.Pattern, m.Step, got, kind, column, nearest)
					}
				}
			}
		}
	}
}

// The hole of 3 4 2 1 has layer 4 of 5, so it loses 1/4 − 1/5 of the width a step.
func TestAnExposureCoversTheWayOfATrack(t *testing.T) {
	m := automaton.Moment{Pattern: parse(t, "3 4 2 1")}
	row := Tracks{staircase.Of(m.Pattern), 800}.Row(m, Exposure{Delay: 1, Length: 2})
	const begin, end = 800 - 40, 800 - 120
	for column, ink := range row {
		if isOnTheWay := column <= begin+2 && column >= end-3; isOnTheWay != (ink.Hole > 0) || ink.Hole > 0.5 {
			t.Errorf("column %d has %v", column, ink.Hole)
		}
	}
}

func TestBundlesKeepAllTheInk(t *testing.T) {
	m := automaton.Moment{Pattern: parse(t, "5000 0 3000")}
	var holes, strays float64
	for _, ink := range (Tracks{staircase.Of(m.Pattern), 100}).Row(m, Exposure{}) {
		holes += float64(ink.Hole)
		strays += float64(ink.Stray)
	}
	for kind, ink := range map[staircase.Mark]float64{staircase.Hole: holes, staircase.Stray: strays} {
		if want := float64(len(plainPlaces(m, kind))); math.Abs(ink-want) > want/1000 {
			t.Errorf("kind %d has %v of ink, want %v", kind, ink, want)
		}
	}
}

func TestFarStraysAreOneTrack(t *testing.T) {
	m := automaton.Moment{Pattern: parse(t, "1 0x500 1 1"), Step: 1}
	row := Tracks{staircase.Of(m.Pattern), 90}.Row(m, Exposure{})
	for column, ink := range row {
		if want := column == 29 || column == 30; (ink.Stray > 0) != want {
			t.Errorf("column %d has %v", column, ink.Stray)
		}
	}
}

// The baseline places each hole and stray by the definition.
func BenchmarkTracksRow(b *testing.B) {
	for _, pebbles := range []int{10_000, 1_000_000} {
		m := automaton.Moment{Pattern: parse(b, fmt.Sprintf("random:%d:1", pebbles))}
		tracks := Tracks{staircase.Of(m.Pattern), 1500}
		b.Run(fmt.Sprint("bundled/", pebbles), func(b *testing.B) {
			for b.Loop() {
				tracks.Row(m, Exposure{Length: 100})
			}
		})
		b.Run(fmt.Sprint("each/", pebbles), func(b *testing.B) {
			for b.Loop() {
				row, slots := make([]int, tracks.Columns), tracks.Marks.Slots()
				for cup := range m.Pattern.Len() {
					top := cup + m.Pattern.Cup(cup)
					for layer := max(min(top, slots), cup) + 1; layer <= max(top, slots-1); layer++ {
						row[(2*cup+1)*len(row)/(2*layer)]++
					}
				}
			}
		})
	}
}

func TestAHoleEndsInsideTheStripeOfTheExtraThatFillsIt(t *testing.T) {
	meetings := 0
	for seed := range 40 {
		m := automaton.Moment{Pattern: parse(t, fmt.Sprint("random:", 20+seed, ":", seed))}
		tracks := Tracks{Marks: staircase.Of(m.Pattern)}
		slots := tracks.Marks.Slots()
		for ; !tracks.Marks.Count(m.Pattern).IsSettled(); m = m.Next() {
			for cup := range slots {
				if tracks.Marks.Fallen(m.Pattern, cup) != staircase.Hole {
					continue
				}
				meetings++
				apart := math.Remainder(tracks.Place(m.Step+1, cup, slots-1)-tracks.Place(m.Step+1, cup, slots), 1)
				if math.Abs(apart)*float64(slots) > 0.5+1e-9 {
					t.Fatalf("after %v the hole is %v of the width from the middle of the stripe", m.Pattern, apart)
				}
			}
		}
	}
	if meetings < 100 {
		t.Errorf("there were only %d meetings", meetings)
	}
}
