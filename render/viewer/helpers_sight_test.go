package viewer

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/render/internal/screentest"
)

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
