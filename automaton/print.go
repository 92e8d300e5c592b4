package automaton

import (
	"slices"
	"strconv"
	"strings"
)

// String returns the cups separated by spaces: "9 0 1 0".
func (p Pattern) String() string {
	text := make([]byte, 0, 2*p.Len())
	for i := range p.Len() {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(p.Cup(i)), 10)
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
	if 2*p.Len()-1 <= width {
		if whole := p.String(); len(whole) <= width {
			return whole
		}
	}
	if runs, whole := p.runs(0, 1, width); whole {
		return strings.Join(runs, " ")
	}
	const gap = " ... "
	head, _ := p.runs(0, 1, (width-len(gap))*2/3)
	front := strings.Join(head, " ")
	tail, _ := p.runs(p.Len()-1, -1, width-len(gap)-len(front))
	slices.Reverse(tail)
	return strings.TrimSpace(front + gap + strings.Join(tail, " "))
}

// runs writes the cups from cup i on, in the given direction, while they fit.
func (p Pattern) runs(i, direction, width int) (words []string, whole bool) {
	const shortestRun = 4
	inside := func(i int) bool { return i >= 0 && i < p.Len() }
	for inside(i) {
		word, times := strconv.Itoa(p.Cup(i)), 1
		for j := i + direction; inside(j) && p.Cup(j) == p.Cup(i); j += direction {
			times++
		}
		if times >= shortestRun {
			word += "x" + strconv.Itoa(times)
		} else {
			times = 1
		}
		width -= len(word) + 1
		if width < -1 {
			return words, false
		}
		words = append(words, word)
		i += direction * times
	}
	return words, true
}
