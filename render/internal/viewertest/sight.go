package viewertest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/viewer"
)

// A Sight is the rows of a screen.
type Sight []string

// SightOf returns the screen once all jobs have finished.
func SightOf(s *screentest.Script[*viewer.Screen]) Sight { return strings.Split(s.Text(), "\n") }

func (v Sight) String() string { return strings.Join(v, "\n") }

// Glyph returns the one in a cell.
func (v Sight) Glyph(x, y int) rune { return []rune(v[y])[x] }

// Between returns a part of a row, without the spaces round it.
func (v Sight) Between(left, right, y int) string {
	return strings.TrimSpace(string([]rune(v[y])[left:right]))
}

// A Sighting is a text on the screen, from its left column up to the one after it.
type Sighting struct {
	Left, Right, Y int
	Groups         []string // of the expression that found it
}

// Covers reports whether the text stands in a column.
func (s Sighting) Covers(x int) bool { return s.Left <= x && x < s.Right }

// Number reads one group of the expression.
func (s Sighting) Number(group int) int { return NumberOrZero(s.Groups[group]) }

// NumberOrZero reads a number, if the text is one.
func NumberOrZero(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0
	}
	return n
}

// All returns the matches of a regular expression, in reading order.
func (v Sight) All(expression string) (found []Sighting) {
	compiled := regexp.MustCompile(expression)
	for y, row := range v {
		groups := compiled.FindAllStringSubmatch(row, -1)
		for i, span := range compiled.FindAllStringIndex(row, -1) {
			left, right := len([]rune(row[:span[0]])), len([]rune(row[:span[1]]))
			found = append(found, Sighting{left, right, y, groups[i]})
		}
	}
	return found
}

// First is the first of [Sight.All]. It fails if there is none.
func (v Sight) First(t *testing.T, expression string) Sighting {
	t.Helper()
	found := v.All(expression)
	if found == nil {
		t.Fatalf("nothing matches %s:\n%v", expression, v)
	}
	return found[0]
}

// Cups returns the rows above the panels.
func (v Sight) Cups(t *testing.T) Sight {
	t.Helper()
	return v[:v.First(t, "─ (space-time|order)").Y]
}

// InHand returns the number that stands beside the hand, or 0.
func (v Sight) InHand() int {
	if labels := v.All(`(\d+) in hand`); labels != nil {
		return labels[0].Number(1)
	}
	return 0
}

// AnyBowl matches a cup of the line.
const AnyBowl = `[╰╚][─┄═]+[╯╝]`

// A StepSeen is a row of space-time.
type StepSeen struct {
	Step    int
	OnCycle bool
	Cups    []Sighting
}

// StepsIn reads the rows under the title of space-time, as far as any panel beside them.
func StepsIn(t *testing.T, v Sight) (steps []StepSeen) {
	t.Helper()
	for _, row := range v[v.First(t, "─ space-time").Y+1:] {
		row, _, _ = strings.Cut(row, "│")
		if numbers := (Sight{row}).All(`\d+|·`); len((Sight{row}).All(`^ +\d`)) > 0 {
			steps = append(steps, StepSeen{numbers[0].Number(0), strings.Contains(row, "┃"), numbers[1:]})
		}
	}
	if steps == nil {
		t.Fatalf("no step is shown:\n%v", v)
	}
	return steps
}

// PitsIn returns the feet of the cups of a board, anticlockwise from the near left.
func PitsIn(v Sight) (pits []Sighting, nearRow int) {
	feet := v.All(`[╰╚][─┄═]* ?(\d+) ?[─┄═]*[╯╝]`)
	far := slices.DeleteFunc(slices.Clone(feet), func(foot Sighting) bool { return foot.Y != feet[0].Y })
	near := feet[len(far):]
	slices.Reverse(far)
	return slices.Concat(near, far), near[0].Y
}

// BowlsIn returns the bowls of the line, and the place of the first as the ruler tells it.
func BowlsIn(t *testing.T, v Sight) (bowls []Sighting, firstPlace int) {
	t.Helper()
	bowls = v.All(AnyBowl)
	ruler := v.First(t, `╵(?:cup )?(\d+)`)
	named := slices.IndexFunc(bowls, func(bowl Sighting) bool { return bowl.Covers(ruler.Left) })
	return bowls, ruler.Number(1) - named
}
