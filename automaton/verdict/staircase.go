package verdict

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/words"
)

// Counted returns the marks that a pattern has, as in "1 hole, 1 extra".
func Counted(c staircase.Count) string {
	var parts []string
	add := func(count int, noun string) {
		if count > 0 {
			parts = append(parts, words.GroupedCount(count, noun))
		}
	}
	add(c.Holes, "hole")
	add(c.Extras, "extra")
	add(c.Strays, "stray")
	return strings.Join(parts, ", ")
}

// SettlesWhen says what has to happen before a pattern with holes or strays is on its cycle.
func SettlesWhen(c staircase.Count) string {
	switch {
	case c.Holes == 1 && c.Strays == 0:
		return "it settles once an extra ◆ fills the hole ○ in its staircase"
	case c.Strays == 0:
		return "it settles once extras ◆ fill the holes ○ in its staircase"
	case c.Holes == 0:
		return "it settles once no stray ▲ is left"
	}
	return "it settles once no hole ○ and no stray ▲ is left"
}

// Chase says in a line how the holes and strays of p come to an end.
func Chase(marks staircase.Marks, p automaton.Pattern) string {
	switch c := marks.Count(p); {
	case c.Holes == 1 && c.Extras > 0:
		return fmt.Sprintf("The hole ○ goes round %d cups and an extra ◆ round %d, so they must meet.", marks.Order(), marks.Slots())
	case c.Holes > 0 && c.Extras > 0:
		return "Holes ○ go round fewer cups than extras ◆ do, so in time they meet."
	case c.Holes > 0:
		return "The staircase has holes ○, and strays ▲ lie beyond it. They will fall in."
	}
	return "A stray ▲ goes round more cups than the slots do, until it meets an empty one."
}

// Trails says in a line where the hole and the extra of a chase have been so far.
func Trails(c staircase.Chase) string {
	return fmt.Sprintf("The hole ○ hops %d cups: %s. The extra ◆ hops %d: %s.", c.Hole.Hop, latestCups(c.Hole), c.Extra.Hop, latestCups(c.Extra))
}

// latestCups lists the end of a trail, or all of it if that is short.
func latestCups(t staircase.Trail) string {
	const mostLetters = 12 // with which two lists fit the two lines of a phone
	list := strconv.FormatInt(t.Last(), 10)
	for place := t.Last() - t.Hop; place >= t.First; place -= t.Hop {
		longer := fmt.Sprint(place, ", ", list)
		if len(longer) > mostLetters {
			return "…" + list
		}
		list = longer
	}
	return list
}

// Fall says in a line what has fallen in the sowing of p. It is empty if no hole and no stray has gone.
func Fall(marks staircase.Marks, p, sown automaton.Pattern) string {
	before, after := marks.Count(p), marks.Count(sown)
	switch filled := before.Holes - after.Holes; {
	case filled > 0 && after.Holes == 0:
		return "A pebble has fallen into the last hole: the staircase is whole."
	case filled == 1:
		return "A pebble has fallen into a hole, which leaves " + words.GroupedCount(after.Holes, "hole") + " ○."
	case filled > 1:
		return fmt.Sprintf("%s have fallen into holes, which leaves %s ○.", words.GroupedCount(filled, "pebble"), words.GroupedCount(after.Holes, "hole"))
	case after.Extras > before.Extras:
		return "A stray ▲ has fallen into an empty slot, and is now an extra ◆."
	}
	return ""
}
