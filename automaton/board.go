package automaton

import (
	"fmt"
	"math"
	"strings"

	"example.org/owari/automaton/internal/numbers"
)

// A Board is where patterns are sown, with the rule for sowing them.
// The zero Board is the endless line. Boards can be compared with ==.
type Board struct {
	cups int // 0 on the line
	skip bool
	rule rule // nil for plain sowing
}

// Ring returns the ring of that many cups on which a lap drops a pebble in
// every cup, the emptied one too.
func Ring(cups int) (Board, error) {
	switch {
	case cups < 2:
		return Board{}, fmt.Errorf("a ring needs 2 or more cups, not %d: type one such as ring:12", cups)
	case cups > MaxRingCups:
		return Board{}, tooMany("cups for a ring", MaxRingCups)
	}
	return Board{cups: cups}, nil
}

// SkippingRing returns the ring of that many cups on which a lap passes over
// the emptied cup, as in the game.
func SkippingRing(cups int) (Board, error) {
	b, err := Ring(cups)
	if err != nil {
		return Board{}, err
	}
	b.skip = true
	return b, nil
}

// ParseBoard reads "line", "ring:M" or "ring:M:skip", in any letter case. A ring may end
// in one of [RuleNames], as in "ring:12:relay" and "ring:12:skip:endless".
func ParseBoard(text string) (Board, error) {
	parts := strings.Split(strings.ToLower(strings.TrimFunc(text, numbers.IsSpace)), ":")
	notABoard := fmt.Errorf("%s is not a board: type line, ring:12 or ring:12:skip; a ring may end in :%s",
		numbers.Quote(text), strings.Join(RuleNames(), " or :"))
	switch {
	case len(parts) == 1 && parts[0] == "line":
		return Board{}, nil
	case len(parts) == 2 && parts[0] == "line" && ruleNamed(parts[1]) != nil:
		return Board{}, fmt.Errorf("the %s rule needs a ring: type one such as ring:12:%[1]s", parts[1])
	case len(parts) < 2 || parts[0] != "ring":
		return Board{}, notABoard
	}
	var skip bool
	var named rule
	for _, word := range parts[2:] {
		switch {
		case word == "skip" && !skip:
			skip = true
		case ruleNamed(word) != nil && named == nil:
			named = ruleNamed(word)
		default:
			return Board{}, notABoard
		}
	}
	cups, err := numbers.Count(parts[1])
	if err != nil {
		return Board{}, fmt.Errorf("the cups of a ring: %w", err)
	}
	b, err := Ring(narrow(cups))
	if err != nil {
		return Board{}, err
	}
	b.skip, b.rule = skip, named
	return b, nil
}

// ruleNamed returns nil for a word that is not one of [RuleNames].
func ruleNamed(word string) rule {
	for _, r := range rules[1:] {
		if r.name() == word {
			return r
		}
	}
	return nil
}

// IsRing reports whether b is a ring.
func (b Board) IsRing() bool { return b.cups > 0 }

// Cups returns the number of cups of a ring, and 0 for the line.
func (b Board) Cups() int { return b.cups }

// String returns b as [ParseBoard] reads it.
func (b Board) String() string {
	if !b.IsRing() {
		return "line"
	}
	text := fmt.Sprint("ring:", b.cups)
	if b.skip {
		text += ":skip"
	}
	if b.rule != nil {
		text += ":" + b.rule.name()
	}
	return text
}

// Describe names b for use after "on" in a sentence.
func (b Board) Describe() string {
	if !b.IsRing() {
		return "the line"
	}
	text := fmt.Sprintf("a ring of %d cups", b.cups)
	if b.skip {
		text += " that skips the origin"
	}
	if b.rule != nil {
		text += ", by the " + b.rule.name() + " rule"
	}
	return text
}

// lap returns how many pebbles a hand drops before it fills a cup twice. The
// line is a ring whose lap no hand can finish, so most formulas serve both.
func (b Board) lap() int {
	switch {
	case b.skip:
		return b.cups - 1
	case b.IsRing():
		return b.cups
	}
	return math.MaxInt32
}

// narrow narrows a typed count to an int without bringing it within any limit.
func narrow(n int64) int { return int(min(n, math.MaxInt32)) }
