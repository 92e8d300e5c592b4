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

// ParseBoard reads "line", "ring:M" or "ring:M:skip", in any letter case.
func ParseBoard(text string) (Board, error) {
	parts := strings.SplitN(strings.ToLower(strings.TrimFunc(text, numbers.IsSpace)), ":", 3)
	if len(parts) == 1 && parts[0] == "line" {
		return Board{}, nil
	}
	if len(parts) < 2 || parts[0] != "ring" || len(parts) == 3 && parts[2] != "skip" {
		return Board{}, fmt.Errorf("%s is not a board: type line, ring:12 or ring:12:skip", numbers.Quote(text))
	}
	cups, err := numbers.Count(parts[1])
	if err != nil {
		return Board{}, fmt.Errorf("the cups of a ring: %w", err)
	}
	ring := Ring
	if len(parts) == 3 {
		ring = SkippingRing
	}
	return ring(narrow(cups))
}

// IsRing reports whether b is a ring of either kind.
func (b Board) IsRing() bool { return b.cups > 0 }

// Cups returns the number of cups of a ring, and 0 for the line.
func (b Board) Cups() int { return b.cups }

// String returns b as [ParseBoard] reads it.
func (b Board) String() string {
	switch {
	case b.skip:
		return fmt.Sprintf("ring:%d:skip", b.cups)
	case b.IsRing():
		return fmt.Sprintf("ring:%d", b.cups)
	}
	return "line"
}

// Describe names b for use after "on" in a sentence.
func (b Board) Describe() string {
	switch {
	case b.skip:
		return fmt.Sprintf("a ring of %d cups that skips the origin", b.cups)
	case b.IsRing():
		return fmt.Sprintf("a ring of %d cups", b.cups)
	}
	return "the line"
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
