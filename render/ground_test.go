package render

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/render/internal/screentest"
)

// A plainGround is sown one pebble at a time, and shares no code with the rules.
type plainGround struct {
	cups    []int // by place; the line is a ring too long to get round
	rear    int
	isRelay bool

	hand, over int // over is the place under the hand
}

func groundOf(t *testing.T, text string) *plainGround {
	t.Helper()
	const lengthOfTheLine = 1000
	start := pattern(t, text)
	g := &plainGround{cups: start.Cups(), isRelay: start.Board().IsRelay()}
	if !start.Board().IsRing() {
		g.cups = append(g.cups, make([]int, lengthOfTheLine)...)
	}
	return g
}

// at takes any place, also one behind the first.
func (g *plainGround) at(place int) int {
	return g.cups[(place%len(g.cups)+len(g.cups))%len(g.cups)]
}

func (g *plainGround) fullest(firstPlace, places int) (most int) {
	for i := range places {
		most = max(most, g.at(firstPlace+i))
	}
	return most
}

// drop moves one pebble. An empty hand first scoops the rear cup.
func (g *plainGround) drop() {
	if g.hand == 0 {
		g.hand, g.over = g.cups[g.rear], g.rear
		g.cups[g.rear] = 0
	}
	g.over = (g.over + 1) % len(g.cups)
	g.cups[g.over]++
	g.hand--
	switch {
	case g.hand > 0:
	case g.isRelay:
		g.rear = g.over
	default:
		g.rear = (g.rear + 1) % len(g.cups)
	}
}

func (g *plainGround) sow() {
	g.drop()
	for g.hand > 0 {
		g.drop()
	}
}

// groundsOf returns the ground at the steps from 0 on.
func groundsOf(t *testing.T, text string, steps int) (all []plainGround) {
	t.Helper()
	g := groundOf(t, text)
	for range steps {
		now := *g
		now.cups = slices.Clone(g.cups)
		all = append(all, now)
		g.sow()
	}
	return all
}

// A sight is the rows of a screen.
type sight []string

func sightOf(s *screentest.Script[*viewer]) sight { return strings.Split(s.Text(), "\n") }

func (v sight) String() string { return strings.Join(v, "\n") }

func (v sight) glyph(x, y int) rune { return []rune(v[y])[x] }

// between returns a part of a row, without the spaces round it.
func (v sight) between(left, right, y int) string {
	return strings.TrimSpace(string([]rune(v[y])[left:right]))
}

// A sighting is a text on the screen, from its left column up to the one after it.
type sighting struct {
	left, right, y int
	groups         []string // of the expression that found it
}

func (s sighting) covers(x int) bool { return s.left <= x && x < s.right }

func (s sighting) number(group int) int { return numberOrZero(s.groups[group]) }

func numberOrZero(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0
	}
	return n
}

// all returns the matches of a regular expression, in reading order.
func (v sight) all(expression string) (found []sighting) {
	compiled := regexp.MustCompile(expression)
	for y, row := range v {
		groups := compiled.FindAllStringSubmatch(row, -1)
		for i, span := range compiled.FindAllStringIndex(row, -1) {
			left, right := len([]rune(row[:span[0]])), len([]rune(row[:span[1]]))
			found = append(found, sighting{left, right, y, groups[i]})
		}
	}
	return found
}

func (v sight) first(t *testing.T, expression string) sighting {
	t.Helper()
	found := v.all(expression)
	if found == nil {
		t.Fatalf("nothing matches %s:\n%v", expression, v)
	}
	return found[0]
}

// cups returns the rows above the panels.
func (v sight) cups(t *testing.T) sight {
	t.Helper()
	return v[:v.first(t, "─ (space-time|order)").y]
}

// inHand returns the number that stands beside the hand, or 0.
func (v sight) inHand() int {
	if labels := v.all(`(\d+) in hand`); labels != nil {
		return labels[0].number(1)
	}
	return 0
}
