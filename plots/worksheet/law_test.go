package worksheet

import (
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
)

func TestTheAnswersOnTheLaw(t *testing.T) {
	checkSheets(t, Law, func(e lawExercise) []string {
		var extras, slots, periods []int
		for _, g := range e.counts {
			order, left := 0, g.Pebbles()
			for left > order {
				order++
				left -= order
			}
			_, _, period := byHand(g.Pattern().Cups())
			extras, slots, periods = append(extras, left), append(slots, order+1), append(periods, period)
		}
		row := func(name string, numbers []int) string { return strings.ReplaceAll(name+" "+spaced(numbers), " ", "|") }
		first, second := e.twins[0].Pattern(), e.twins[1].Pattern()
		if first.Pebbles() != second.Pebbles() || periodByHand(first.Cups()) == periodByHand(second.Cups()) {
			t.Errorf("%v and %v are no such pair", first, second)
		}
		return []string{
			periodByHand(e.turn.Pattern().Cups()), periodByHand(e.turnShort.Pattern().Cups()),
			row("Extras", extras), row("Slots", slots), row("Period", periods), periodByHand(e.predict.Pattern().Cups()),
			first.String(), periodByHand(first.Cups()), second.String(), periodByHand(second.Cups()),
		}
	})
}

// beads returns the shapes that have a number in them.
func (page sheetAsSeen) beads() (beads []mark) {
	for _, shape := range page.shapes {
		if at := slices.IndexFunc(page.words, func(word mark) bool { return shape.holds(word.middle()) }); at >= 0 {
			shape.word = page.words[at].word
			beads = append(beads, shape)
		}
	}
	return beads
}

// necklaces writes each one as a word, with a 1 for a black bead.
func (page sheetAsSeen) necklaces() (all []string) {
	for _, bead := range page.beads() {
		if bead.word == "1" {
			all = append(all, "")
		}
		if bead.isBlack {
			all[len(all)-1] += "1"
		} else {
			all[len(all)-1] += "0"
		}
	}
	return all
}

// extrasOf reads them from the cups: slot i has one if it holds more than the staircase does.
func extrasOf(g automaton.Group) (word string) {
	for slot := range g.Slots() {
		word += strconv.Itoa(g.Pattern().Cup(slot) - (g.Order() - slot))
	}
	return word
}

func TestOnlyThePageOfAnswersColoursTheNecklacesThatAreAskedFor(t *testing.T) {
	const turnsDrawn = 5
	for seed := range uint64(5) {
		s := Sheet{Topic: Law, Seed: seed}
		e, _ := must(s.exercise()).(lawExercise)
		for _, answers := range []bool{false, true} {
			want := []string{"010", "100", "001", "010"} // the example
			add := func(word string, isShown bool) {
				if !isShown {
					word = strings.Repeat("0", len(word))
				}
				want = append(want, word)
			}
			add(extrasOf(e.read), answers)
			for _, g := range []automaton.Group{e.turn, e.turnShort} {
				word := extrasOf(g)
				_, _, period := byHand(g.Pattern().Cups())
				for step := range turnsDrawn + 1 {
					add(word, step == 0 || answers && step <= period)
					word = word[1:] + word[:1]
				}
			}
			for _, g := range []automaton.Group{e.predict, e.twins[0], e.twins[1]} {
				add(extrasOf(g), answers)
			}
			if got := seen(t, s, answers).necklaces(); !slices.Equal(got, want) {
				t.Errorf("seed %d (answers %v): the necklaces are %q, want %q", seed, answers, got, want)
			}
		}
	}
}

func TestOnlyThePageOfAnswersMarksTheExtrasInTheCups(t *testing.T) {
	const inTheExample = 1
	s := Sheet{Topic: Law, Seed: 1}
	e, _ := must(s.exercise()).(lawExercise)
	for answers, want := range map[bool]int{false: inTheExample, true: inTheExample + strings.Count(extrasOf(e.read), "1")} {
		isRound := func(shape mark) bool { return shape.corners > 16 }
		if got := len(slices.DeleteFunc(seen(t, s, answers).shapes, isRound)); got != want {
			t.Errorf("answers %v: %d extras are marked, want %d", answers, got, want)
		}
	}
}

func TestANecklaceRunsClockwiseFromTheTop(t *testing.T) {
	example := seen(t, Sheet{Topic: Law, Seed: 1}, false).beads()[:3]
	top, right, left := example[0].middle(), example[1].middle(), example[2].middle()
	if top.Y <= max(left.Y, right.Y) || left.X >= top.X || top.X >= right.X {
		t.Errorf("the beads lie at %v, %v and %v", top, right, left)
	}
}

func TestEachRowOfTheLawsTableIsNamedAndOnlyTheFirstIsGiven(t *testing.T) {
	page := seen(t, Sheet{Topic: Law, Seed: 1}, false)
	for i, name := range []string{"Pebbles", "Extras", "Slots", "Period"} {
		row := page.tables()[i]
		top, bottom := row.rows[len(row.rows)-2], row.rows[len(row.rows)-1]
		given := within(page.words, box(row.columns[0], bottom, row.columns[len(row.columns)-1], top))
		if got := page.read(box(0, bottom, row.columns[0], top)); got != name || (len(given) == 1) != (i > 0) || len(given) == 0 {
			t.Errorf("row %d is named %q, and has %d numbers", i, got, len(given))
		}
	}
}

func TestBeadsLieOnTheirStringAndEachTurnHasItsCaptionBelow(t *testing.T) {
	page := seen(t, Sheet{Topic: Law, Seed: 1}, false)
	var captions []string
	for _, bead := range page.beads() {
		at := slices.IndexFunc(page.lines, func(line mark) bool {
			apart := bead.middle().Sub(line.middle())
			distance := vg.Length(math.Hypot(float64(apart.X), float64(apart.Y)))
			return line.corners > 16 && line.Size().X > 2*bead.Size().X && isNear(distance, line.Size().X/2, 0.1)
		})
		hasRim := slices.ContainsFunc(page.lines, func(line mark) bool { return line.Rectangle == bead.Rectangle })
		if at < 0 || !hasRim {
			t.Fatalf("the bead at %v has no string, or no rim", bead.middle())
		}
		if loop := page.lines[at]; bead.word == "1" {
			below := box(loop.Min.X-2*vg.Millimeter, loop.Min.Y-7*vg.Millimeter, loop.Max.X+2*vg.Millimeter, loop.Min.Y-2*vg.Millimeter)
			if caption := page.read(below); caption != "" {
				captions = append(captions, caption)
			}
		}
	}
	turns := []string{"start", "1 sowing", "2 sowings", "3 sowings", "4 sowings", "5 sowings"}
	if !slices.Equal(captions, slices.Concat(turns[:4], turns, turns)) {
		t.Errorf("the captions are %q", captions)
	}
}

func TestEachSlotIsNumberedUnderItsCup(t *testing.T) {
	page := seen(t, Sheet{Topic: Law, Seed: 1}, false)
	var got []string
	for _, bowl := range page.lines {
		if bowl.corners == 3 {
			got = append(got, page.read(box(bowl.Min.X-vg.Millimeter, bowl.Min.Y-4*vg.Millimeter, bowl.Max.X+vg.Millimeter, bowl.Min.Y)))
		}
	}
	slots := []string{"slot 1", "slot 2", "slot 3", "slot 4", "slot 5"}
	if !slices.Equal(got, slices.Concat(slots[:3], slots)) {
		t.Errorf("under the cups stands %q", got)
	}
}

// showsTheFirstAnswer reports whether the necklace of question 1 comes again as those of the later questions turn.
func showsTheFirstAnswer(t *testing.T, s Sheet) bool {
	t.Helper()
	const inTheExample = 4
	asked := seen(t, s, true).necklaces()[inTheExample:]
	return slices.Contains(asked[1:], asked[0])
}

func TestASheetKnowsWhetherItGivesAnAnswerAway(t *testing.T) {
	for seed := range uint64(10) {
		if s := (Sheet{Topic: Law, Seed: seed}); s.GivesAnAnswerAway() != showsTheFirstAnswer(t, s) || seed == 7 && !s.GivesAnAnswerAway() {
			t.Errorf("seed %d says %v", seed, s.GivesAnAnswerAway())
		}
	}
}

func TestTheLessonsSheetGivesNoAnswerAway(t *testing.T) {
	command := regexp.MustCompile(`worksheet law --seed (\d+)`).FindSubmatch(must(os.ReadFile("../../docs/lesson.md")))
	if seed := must(strconv.ParseUint(string(command[1]), 10, 64)); showsTheFirstAnswer(t, Sheet{Topic: Law, Seed: seed}) {
		t.Errorf("question 2 of seed %d prints the answer to question 1", seed)
	}
}
