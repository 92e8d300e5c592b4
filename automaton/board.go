package automaton

import (
	"fmt"
	"math"
	"regexp"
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

// ParseBoard reads one of [LineBoards], "ring:M" or "ring:M:skip", in any letter case. A ring may
// end in one of [RuleNames], as in "ring:12:relay" and "ring:12:skip:endless". The line may end in a
// typed rule, as in "line:S1+/T3": see [PassingHand]. A rule alone, such as "sweep" or "S1+/T3", is on the line.
func ParseBoard(text string) (Board, error) {
	parts := strings.Split(strings.ToLower(strings.TrimFunc(text, numbers.IsSpace)), ":")
	notABoard := fmt.Errorf("%s is not a board: type %s, line:S1+/T3, ring:12 or ring:12:skip; a ring may end in :%s",
		numbers.Quote(text), strings.Join(lineNames(), ", "), strings.Join(RuleNames(), " or :"))
	var b Board
	options := parts[1:]
	switch {
	case parts[0] == "ring" && len(parts) > 1:
		cups, err := numbers.Count(parts[1])
		if err != nil {
			return Board{}, fmt.Errorf("the cups of a ring: %w", err)
		}
		if b, err = Ring(narrow(cups)); err != nil {
			return Board{}, err
		}
		options = parts[2:]
	case isMeantAsRule(parts[0]):
		options = parts
	case parts[0] != "line":
		return Board{}, notABoard
	}
	for _, word := range options {
		named, err := ruleNamed(word)
		switch {
		case word == "skip" && b.IsRing() && !b.skip:
			b.skip = true
		case err != nil:
			return Board{}, fmt.Errorf("%s has no rule that can be read: %w, as in line:S1+/T3", numbers.Quote(text), err)
		case named != nil && b.rule == nil:
			b.rule = named
		default:
			return Board{}, notABoard
		}
	}
	if err := b.checkFit(); err != nil {
		return Board{}, err
	}
	return b, nil
}

// beginsAsTypedRule matches the start of a typed rule in lower case, also of a mistyped one.
var beginsAsTypedRule = regexp.MustCompile(`^[st]\d|^[st]?\d*\+?/`).MatchString

func isMeantAsRule(word string) bool {
	named, err := ruleNamed(word)
	return named != nil && err == nil || beginsAsTypedRule(word)
}

func lineNames() (names []string) {
	for _, b := range LineBoards() {
		names = append(names, b.String())
	}
	return names
}

func (b Board) checkFit() error {
	switch facts := b.facts(); {
	case !b.IsRing() && !facts.fitsLine:
		return fmt.Errorf("the %s rule needs a ring: type one such as ring:12:%[1]s", facts.name)
	case b.IsRing() && !facts.fitsRings:
		return fmt.Errorf("the %s rule is for the line alone: type line:%[1]s", facts.name)
	}
	return nil
}

// ruleNamed returns nil for a word that names no rule, and for plain sowing. It fails for a word
// that seems to be meant as a typed rule, but is none.
func ruleNamed(word string) (rule, error) {
	for _, r := range rules[1:] {
		if r.facts().name == word {
			return r, nil
		}
	}
	if !strings.ContainsAny(word, "/+0123456789") {
		return nil, nil
	}
	hand, err := parseHand(word)
	return hand.Board().rule, err
}

// IsRing reports whether b is a ring.
func (b Board) IsRing() bool { return b.cups > 0 }

// Cups returns the number of cups of a ring, and 0 for the line.
func (b Board) Cups() int { return b.cups }

// String returns b as [ParseBoard] reads it.
func (b Board) String() string {
	text := "line"
	if b.IsRing() {
		text = fmt.Sprint("ring:", b.cups)
	}
	if b.skip {
		text += ":skip"
	}
	if b.rule != nil {
		text += ":" + b.facts().name
	}
	return text
}

// Describe names b for use after "on" in a sentence.
func (b Board) Describe() string {
	text := "the line"
	if b.IsRing() {
		text = fmt.Sprintf("a ring of %d cups", b.cups)
	}
	if b.skip {
		text += " that skips the origin"
	}
	if b.rule != nil {
		text += ", by the " + b.facts().name + " rule"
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
