package viewer

import (
	"slices"
	"strings"
	"testing"

	"example.org/owari/render/internal/ui"
)

// A profileSeen is the zoomed-out cups, read by the scale at their left.
type profileSeen struct {
	sight
	left, ground int // the first column of the bars, and the row under them
	top, full    int // the row that the scale names, and the pebbles of a bar that reaches it
	columns      int
}

func profileIn(t *testing.T, v sight) profileSeen {
	t.Helper()
	v = v.cups(t)
	ground, scale := v.first(t, "└[─┬]+"), v.first(t, `^ (\d+) +│`)
	return profileSeen{v, ground.left + 1, ground.y, scale.y, scale.number(1), ground.right - ground.left - 1}
}

// pebblesIn returns one more than a full bar where dots say that it goes on.
func (p profileSeen) pebblesIn(column int) int {
	eighths := 0
	for y := p.top; y < p.ground; y++ {
		eighths += slices.Index([]rune("▁▂▃▄▅▆▇█"), p.glyph(p.left+column, y)) + 1
	}
	if p.glyph(p.left+column, p.top-1) == '⋮' {
		return p.full + 1
	}
	return eighths * p.full / (8 * (p.ground - p.top))
}

// cupsInAColumn is told by the first two marks of the ruler.
func (p profileSeen) cupsInAColumn() int {
	marks := p.all(`cup (\d+)`)
	return (marks[1].number(1) - marks[0].number(1)) / (marks[1].left - marks[0].left)
}

func TestAZoomedColumnOfTheLineIsAsHighAsItsFullestCup(t *testing.T) {
	const text = "2 5 1 1 0x70 1 30 0x40 3 1 0 9 0x20 2"
	for keys, cupsInAColumn := range map[string]int{"": 2, "z": 4} {
		s := watch(t, text, Viewer{Quiz: true}).Press(keys)
		for _, g := range groundsOf(t, text, 5) {
			p := profileIn(t, sightOf(s))
			for column := range p.columns {
				want := min(g.fullest(g.rear+column*cupsInAColumn, cupsInAColumn), p.full+1)
				if p.pebblesIn(column) != want {
					t.Fatalf("column %d should show %d:\n%v", column, want, p)
				}
			}
			for _, mark := range p.all(`cup (\d+)`) {
				if mark.left-p.left != (mark.number(1)-g.rear)/cupsInAColumn || p.glyph(mark.left, p.ground) != '┬' {
					t.Fatalf("the ruler misplaces cup %d:\n%v", mark.number(1), p)
				}
			}
			s.Press("Down")
		}
	}
}

// The cups of a ring hold still, so the column with the rear also holds the last cups of the pattern.
func TestAZoomedColumnOfARingTakesInBothSidesOfTheRear(t *testing.T) {
	const ring, cupsInAColumn = 150, 4
	for _, text := range []string{"2 1 6 0x145 1 3 @ring:150", "random:300:1 @ring:150:endless"} {
		s := watch(t, text, Viewer{MaxSteps: 1000}).Press(strings.Repeat("Z", 9) + " z z z z")
		for _, g := range groundsOf(t, text, 12) {
			p := profileIn(t, sightOf(s))
			if p.columns != 38 {
				t.Fatalf("the ring should take 38 columns:\n%v", p)
			}
			for column := range p.columns {
				first := column * cupsInAColumn
				want := min(g.fullest(first, min(cupsInAColumn, ring-first)), p.full+1)
				if p.pebblesIn(column) != want {
					t.Fatalf("column %d should show %d:\n%v", column, want, p)
				}
			}
			if pointer := p.first(t, "▼"); pointer.left-p.left != g.rear/cupsInAColumn {
				t.Fatalf("the hand should be over cup %d:\n%v", g.rear, p)
			}
			s.Press("Down")
		}
	}
}

func TestTheHandMovesAlongTheProfileAndTellsWhatItHolds(t *testing.T) {
	const pebbles = 140
	s := watch(t, "140 0x139 1", Viewer{})
	for dropped := 20; dropped < pebbles; dropped += 20 {
		s.Write(strings.Repeat("l", 20))
		p := profileIn(t, sightOf(s))
		if pointer := p.first(t, "▼"); pointer.left-p.left != dropped/p.cupsInAColumn() || p.inHand() != pebbles-dropped {
			t.Fatalf("the hand should be over cup %d:\n%v", dropped, p)
		}
	}
}

func TestAPartOfARingSaysHowMuchIsLeftOut(t *testing.T) {
	s := watch(t, "1x150 @ring:150", Viewer{}).Lacks("more cups").Press("Z Z")
	p := profileIn(t, sightOf(s))
	if left := p.first(t, `(\d+) more cups`).number(1); left+p.columns != 150 {
		t.Errorf("%d cups are in view:\n%v", p.columns, p)
	}
}

func TestLookingAheadAndDraggingMoveTheGroundAlike(t *testing.T) {
	s := watch(t, "1x300", Viewer{}).Press("Z Z Z")
	columnOfTheMark := func() int { return sightOf(s).first(t, "cup 60").left }
	start := columnOfTheMark()
	if s.Drag(-7, 0); columnOfTheMark() != start-7 {
		t.Errorf("a drag of 7 columns moved the mark from column %d to %d", start, columnOfTheMark())
	}
	if s.Press("]"); columnOfTheMark() >= start-7 {
		t.Error("looking ahead did not move the ground back")
	}
	if s.Press("[").Drag(7, 0); columnOfTheMark() != start {
		t.Errorf("the way back ends in column %d, want %d", columnOfTheMark(), start)
	}
}

// After 600 sowings the heap of 1000 has holes in each of the first 44 cups, one extra, and a tail of strays.
func TestAZoomedColumnHasItsHolesUpToTheOutlineAndItsStraysAboveIt(t *testing.T) {
	const order = 44
	p := profileIn(t, sightOf(watch(t, "1000", Viewer{}).Press("g 600 Enter")))
	g := groundsOf(t, "1000", 601)[600]
	for column := range p.columns {
		var glyphs string
		for y := p.top - 1; y < p.ground; y++ {
			glyphs += strings.TrimSpace(string(p.glyph(p.left+column, y)))
		}
		held, stair := g.at(g.rear+column), order-column
		outline := (stair*(p.ground-p.top) + p.full - 1) / p.full
		hasHoles, hasStrays := held < stair, held > max(stair+1, 0)
		if strings.Contains(glyphs, "○") != hasHoles || strings.Contains(glyphs, "▲") != hasStrays || hasHoles && ui.Width(glyphs) < outline {
			t.Fatalf("cup %d holds %d, and is drawn as %s:\n%v", column, held, glyphs, p)
		}
	}
}
