package worksheet

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"example.org/owari/automaton/nim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

const seedsTried = 120

// printed returns the words of a page in the order in which they are set, with | between them.
// It fails if anything does not fit its place.
func printed(t *testing.T, s Sheet, e exercise, answers bool) string {
	t.Helper()
	var page recorder.Canvas
	if err := s.page(draw.NewCanvas(&page, 8.5*vg.Inch, 11*vg.Inch), e, answers); err != nil {
		t.Fatalf("%+v: %v", s, err)
	}
	var words []string
	for _, action := range page.Actions {
		if text, isText := action.(*recorder.FillString); isText {
			words = append(words, text.String)
		}
	}
	return "|" + strings.Join(words, "|") + "|"
}

// checkSheets holds the page of answers to those of a model, in order, for many seeds.
func checkSheets[E exercise](t *testing.T, topic Topic, model func(E) []string) {
	t.Helper()
	different := map[string]bool{}
	for seed := range uint64(seedsTried) {
		s := Sheet{Topic: topic, Seed: seed}
		e, _ := must(s.exercise()).(E)
		printed(t, s, e, false)
		answers := printed(t, s, e, true)
		different[fmt.Sprint(e)] = true
		for _, want := range model(e) {
			at := strings.Index(answers, "|"+want+"|")
			if at < 0 {
				t.Fatalf("seed %d: %q is not among the answers that are left: %s", seed, want, answers)
			}
			answers = answers[at+1+len(want):]
		}
	}
	if len(different) < seedsTried*9/10 {
		t.Errorf("only %d sheets differ", len(different))
	}
}

func spaced(cups []int) string { return strings.Trim(fmt.Sprint(cups), "[]") }

func sownByHand(cups []int) []int {
	next := slices.Clone(cups[1:])
	for i := range cups[0] {
		if i == len(next) {
			next = append(next, 0)
		}
		next[i]++
	}
	return next
}

// byHand sows until a row comes back, and returns the rows with that one last.
func byHand(cups []int) (rows []string, transient, period int) {
	for ; !slices.Contains(rows, spaced(cups)); cups = sownByHand(cups) {
		rows = append(rows, spaced(cups))
	}
	transient = slices.Index(rows, spaced(cups))
	return append(rows, spaced(cups)), transient, len(rows) - transient
}

func periodByHand(cups []int) string {
	_, _, period := byHand(cups)
	return fmt.Sprint("Period|", period)
}

func TestTheAnswersOnSowing(t *testing.T) {
	checkSheets(t, Sowing, func(e sowingExercise) (want []string) {
		solve := func(task sowingTask, sowings int) (last string, transient int) {
			rows, transient, _ := byHand(task.Start.Cups())
			want = append(want, strings.ReplaceAll(strings.Join(rows[:min(sowings+1, len(rows))], " "), " ", "|"))
			return rows[len(rows)-1], transient
		}
		const untilItRepeats = 99
		solve(e.practice, 3)
		want = append(want, "Pebbles|7")
		group, _ := solve(e.march, untilItRepeats)
		want = append(want, "Marching group|"+group)
		solve(e.period, untilItRepeats)
		want = append(want, periodByHand(e.period.Start.Cups()))
		group, transient := solve(e.settle, untilItRepeats)
		want = append(want, "Marching group|"+group, fmt.Sprint("Transient|", transient))
		_, transient = solve(e.both, untilItRepeats)
		want = append(want, fmt.Sprint("Transient|", transient), periodByHand(e.both.Start.Cups()))
		var earlier []string
		for _, before := range gaplessPredecessors(e.backwards) {
			if slices.Equal(sownByHand(before.Cups()), e.backwards.Cups()) && !slices.Contains(before.Cups(), 0) {
				earlier = append(earlier, before.String())
			}
		}
		return append(want, earlier[0], earlier[1], earlier[2])
	})
}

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

// A nimSearch finds the winning moves by trying all play, and remembers them.
type nimSearch struct {
	lastLoses bool
	known     map[[3]int64][]string
}

func (s nimSearch) winningMoves(piles [3]int64) []string {
	moves, known := s.known[piles]
	if known {
		return moves
	}
	for pile, counters := range piles {
		for take := int64(1); take <= counters; take++ {
			left := piles
			left[pile] -= take
			tookTheLast := left == [3]int64{}
			if tookTheLast && !s.lastLoses || !tookTheLast && s.winningMoves(left) == nil {
				moves = append(moves, fmt.Sprintf("%d|from pile|%c", take, 'A'+pile))
			}
		}
	}
	s.known[piles] = moves
	return moves
}

func (s nimSearch) of(p nim.Position) []string {
	var piles [3]int64
	copy(piles[:], p.Piles())
	return s.winningMoves(piles)
}

func TestTheAnswersOnNim(t *testing.T) {
	normal, misere := nimSearch{false, map[[3]int64][]string{}}, nimSearch{true, map[[3]int64][]string{}}
	checkSheets(t, Nim, func(e nimExercise) []string {
		return slices.Concat(
			[]string{"Safe?|" + yesOrNo(normal.of(e.twoPiles) == nil), "Safe?|" + yesOrNo(normal.of(e.threePiles) == nil)},
			normal.of(e.move), normal.of(e.largeMove), normal.of(e.threeMoves)[:3],
			normal.of(e.misere), []string{"Does it still win?|no"}, misere.of(e.misere))
	})
}

func TestThePupilsPageHasNoAnswers(t *testing.T) {
	for topic, blanks := range map[Topic][]string{
		Sowing: {"|0|1|2|3|4|Marching group|3|", "|8|Marching group|Transient|5|", "|8|Transient|Period|6|"},
		Law:    {"|Extras|1|Slots|3|Period|3|5|", "|Period|1|2|3|4|5|6|start|"},
		Nim:    {"|odd or even?|Safe?|2|", "|Take|from pile|Take|from pile|", "|Does it still win?|The winning move takes|from pile|"},
	} {
		s := Sheet{Topic: topic, Seed: 1}
		page := printed(t, s, must(s.exercise()), false)
		for _, want := range blanks {
			if !strings.Contains(page, want) {
				t.Errorf("%q is not on the page: %s", want, page)
			}
		}
	}
}

// A teacher who has kept only the pupils' page must get its answers from the printed seed,
// so these are the questions that were released, and they never change.
func TestASeedKeepsItsQuestions(t *testing.T) {
	var got []string
	for topic := range Nim + 1 {
		switch e := must(Sheet{Topic: topic, Seed: 1}.exercise()).(type) {
		case sowingExercise:
			got = append(got, fmt.Sprint(e.practice.Start, ";", e.march.Start, ";", e.period.Start, ";", e.settle.Start, ";", e.both.Start, ";", e.backwards))
		case lawExercise:
			got = append(got, fmt.Sprint(e.read.Word(), " ", e.turn.Word(), " ", e.turnShort.Word(), " ", e.counts[1].Pebbles(), " ", e.predict.Word(), " ", e.twins[0].Word()))
		case nimExercise:
			got = append(got, fmt.Sprint(e.twoPiles, ";", e.threePiles, ";", e.move, ";", e.largeMove, ";", e.threeMoves, ";", e.misere))
		}
	}
	want := []string{
		"2 3 2;5 1;3 3 1 1;5 2 3;2 1 1 1 1 1 1 1;7 2 1", "01111 0110 001001 9 10111011 0101", "6 6;7 3 6;6 1 3;4 5 9;3 10 11;1 6 1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("seed 1 gives %q", got)
	}
}
