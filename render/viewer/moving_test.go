package viewer_test

import (
	"slices"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/viewertest"
	"example.org/owari/render/viewer"
)

// typedByHand makes a pass of S1+/T3 on cups that stand still.
func typedByHand(cups []int) []int {
	hand, next := 0, append(slices.Clone(cups), make([]int, 10)...)
	for i, held := range next {
		switch {
		case hand == 0 || held == 3:
			hand, next[i] = hand+held, 0
		default:
			hand, next[i] = hand-1, held+1
		}
	}
	return next
}

func TestTheMovingFrameShowsEveryPebbleOfEachPass(t *testing.T) {
	viewertest.AtEachSize(t, "2 0 2 0x6 2 @line:S1+/T3", viewertest.Options{}, func(p *viewertest.Page) {
		viewertest.KeepsToItsCards(p.Press("Space-time").Sees("moving 1 cup a pass", "the groups are apart"))
		picture, cups := pixelsOf(p), []int{2, 0, 2, 0, 0, 0, 0, 0, 0, 2}
		left := slices.IndexFunc(picture.row(0), func(level byte) bool { return level > 0 })
		for step := range picture.rows {
			shown := 0
			for column, level := range picture.row(step) {
				if place := column - left + step; level > 0 && (place < 0 || cups[place] == 0) {
					p.Fatalf("pass %d is %v, want %v", step, picture.row(step), cups)
				} else if level > 0 {
					shown += cups[place]
				}
			}
			if shown != 6 {
				p.Fatalf("pass %d shows %d pebbles", step, shown)
			}
			cups = typedByHand(cups)
		}
		if picture.rows < 20 || picture.rows > 80 || picture.Area.W < p.Whole().W*0.6 {
			p.Errorf("a collision that ends at pass 16 gets %d rows, in %+v", picture.rows, picture.Area)
		}
	})
}

func TestEachTypedRuleOfTheListOpensInSpacetime(t *testing.T) {
	for _, board := range automaton.TypedBoards() {
		s := viewertest.Watch(t, "3 4 2 1", viewertest.Options{}).Press("m").Click(board.Rule().Name+" ", 0, 0, tcell.ButtonPrimary)
		viewertest.Holds(s.Sees("t cups", "▀"), board.Rule().First.Notation())
		before := s.Press("Down t").Text()
		if s.Press("Right Right").Text() == before || s.Press("Left Left").Text() != before {
			t.Errorf("under %v two pebbles on and back lead to\n%s", board, s.Text())
		}
	}
}

func TestTheMovingFrameFollowsAFarStepAndHidesWhatIsToComeInAQuiz(t *testing.T) {
	viewertest.Watch(t, "3 1 0 1 @line:S1+/T3", viewertest.Options{}).Press("t z g 1e12 Enter").Sees("1000000000000▸", "▀")
	p := viewertest.WatchInPage(t, "random:60:1 @line:S1+/T3", viewertest.Options{Quiz: true}).Press("Next step", "Next step")
	if picture := pixelsOf(p); fullCells(picture.row(2)) == 0 || fullCells(picture.Levels[3*picture.Columns:]) > 0 {
		t.Error("at pass 2 it does not show just the first three rows")
	}
	if picture := savedImage(p.Press("Answer", "Save a picture")); blueIn(picture, picture.Bounds()).Dy() < 700 {
		t.Errorf("the saved picture has its cells in %v", blueIn(picture, picture.Bounds()))
	}
}

func TestStepsAndRowsDivideEachOther(t *testing.T) {
	for _, c := range []struct{ steps, rows, want int64 }{{30, 100, 33}, {100, 100, 100}, {101, 100, 200}, {200, 100, 200}, {201, 100, 300}} {
		if got := viewer.EvenRows(c.steps, c.rows); got != c.want {
			t.Errorf("%d steps in %d rows become %d, want %d", c.steps, c.rows, got, c.want)
		}
	}
}

func TestAWideFrameHasNoMoreCellsThanPixels(t *testing.T) {
	viewertest.AtEachSize(t, "random:2000:1 @line:S1+/T3", viewertest.Options{MaxSteps: 1}, func(p *viewertest.Page) {
		if picture := pixelsOf(p); float64(picture.Columns) > picture.Area.W {
			p.Errorf("%d cells are squeezed into %+v", picture.Columns, picture.Area)
		}
	})
}

func TestTheMovingFrameShowsAWholePeriod(t *testing.T) {
	if rows := pixelsOf(viewertest.WatchInPage(t, "long-wobble", viewertest.Options{})).rows; rows < 115 {
		t.Errorf("a period of 115 gets %d rows", rows)
	}
}

func TestTheMovingFrameCentresALoneGroupAndScrolls(t *testing.T) {
	p := viewertest.WatchInPage(t, "2 1 @line:S1+/T3", viewertest.Options{}).Press("Space-time")
	rear := func() int { return slices.IndexFunc(pixelsOf(p).row(0), func(level byte) bool { return level > 0 }) }
	middle := pixelsOf(p).Columns / 2
	if at := rear(); at < middle-2 || at > middle {
		t.Errorf("the group begins in column %d, and the middle is %d", at, middle)
	}
	p.Press("Scroll right")
	if at := rear(); at < middle/2-2 || at > middle/2 {
		t.Errorf("a quarter of the view on, the group begins in column %d of %d", at, 2*middle)
	}
}
