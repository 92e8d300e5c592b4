package automaton

import (
	"slices"
	"strconv"
	"strings"
)

// String returns the cups separated by spaces: "9 0 1 0".
func (p Pattern) String() string { return spell(p) }

func spell(r row) string {
	text := make([]byte, 0, 2*r.Len())
	for i := range r.Len() {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(r.Cup(i)), 10)
	}
	return string(text)
}

// Notation returns the cups, with the board unless that is the line: "9 0 1 0 @ring:4".
// [Parse] turns it back into p if p is within [MaxPebbles] and [MaxCups], which a
// pattern that comes from the law or from sowing need not be.
func (p Pattern) Notation() string { return p.String() + p.board.suffix() }

// Caption is [Pattern.Notation] in about width characters, for people to read.
func (p Pattern) Caption(width int) string {
	const leastForCups = 9
	suffix := p.board.suffix()
	return p.Abridged(max(width-len(suffix), leastForCups)) + suffix
}

// suffix is what follows the cups of a pattern on b.
func (b Board) suffix() string {
	if b == (Board{}) {
		return ""
	}
	return " @" + b.String()
}

// Abridged returns the cups in about width characters, for people to read. If
// they need more it writes runs as in "1x36 3 7", and then leaves out the
// middle: "45 44 43 ... 3 2 1".
func (p Pattern) Abridged(width int) string {
	return abridge(p, width, func(cup, direction int) int { return cup + direction })
}

// A row is cups that can be read one at a time.
type row interface {
	Len() int
	Cup(i int) int
}

// abridge is told by mayChange the next cup in a direction that may hold another count.
func abridge(r row, width int, mayChange func(cup, direction int) int) string {
	if 2*r.Len()-1 <= width {
		if whole := spell(r); len(whole) <= width {
			return whole
		}
	}
	// runs writes the cups from one end, while they fit.
	runs := func(cup, direction, room int) (words []string, whole bool) {
		const shortestRun = 4
		inside := func(i int) bool { return i >= 0 && i < r.Len() }
		for inside(cup) {
			end := mayChange(cup, direction)
			for inside(end) && r.Cup(end) == r.Cup(cup) {
				end = mayChange(end, direction)
			}
			word := strconv.Itoa(r.Cup(cup))
			if times := (min(end, r.Len()) - cup) * direction; times >= shortestRun {
				word += "x" + strconv.Itoa(times)
			} else {
				end = cup + direction
			}
			if len(word) > room {
				return words, false
			}
			room -= len(word) + 1
			words = append(words, word)
			cup = end
		}
		return words, true
	}
	if all, whole := runs(0, +1, width); whole {
		return strings.Join(all, " ")
	}
	const gap = " ... "
	head, _ := runs(0, +1, (width-len(gap))*2/3)
	front := strings.Join(head, " ")
	tail, _ := runs(r.Len()-1, -1, width-len(gap)-len(front))
	slices.Reverse(tail)
	return strings.TrimSpace(front + gap + strings.Join(tail, " "))
}
