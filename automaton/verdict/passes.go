package verdict

import (
	"fmt"
	"slices"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
)

// mostListed is how many groups a sentence names one by one, and mostSpeeds how many speeds.
const mostListed, mostSpeeds = 10, 5

// groupsOf returns "one group of 7 pebbles" or "groups of 10, 6 and 3 pebbles".
func groupsOf(o automaton.Orbit) string {
	pebbles := o.FinalGroups.Pebbles()
	count := words.Grouped(int64(len(pebbles)))
	least, most := slices.Min(pebbles), slices.Max(pebbles)
	switch {
	case len(pebbles) == 1:
		return "one group of " + words.GroupedCount(most, "pebble")
	case least == most:
		return count + " groups of " + words.GroupedCount(most, "pebble")
	case len(pebbles) > mostListed:
		return fmt.Sprintf("%s groups of %d to %s", count, least, words.GroupedCount(most, "pebble"))
	}
	return "groups of " + words.List(pebbles, "and") + " pebbles"
}

// differInSpeed reports whether two of the groups are known to move at different speeds.
func differInSpeed(groups automaton.FinalGroups) bool {
	if len(groups) < 2 || groups[0].Period == 0 {
		return false
	}
	return slices.ContainsFunc(groups, func(g *automaton.FinalGroup) bool {
		return g.Period > 0 && g.Speed() != groups[0].Speed()
	})
}

// speedsOf tells how fast groups of known periods move: "moving 4/3 cups a pass".
func speedsOf(o automaton.Orbit) string {
	if o.Start.Board().Motion() != automaton.TypedPasses {
		return "each moves as many cups a pass as it has pebbles"
	}
	var speeds []string
	for i, g := range o.FinalGroups {
		if i == 0 || g.Speed() != o.FinalGroups[i-1].Speed() {
			speeds = append(speeds, g.Speed().String())
		}
	}
	if len(speeds) > mostSpeeds {
		return fmt.Sprintf("moving from %s to %s cups a pass", speeds[0], speeds[len(speeds)-1])
	}
	if len(speeds) > 1 { // without the count, "1 and 9/7" would read as one number
		return fmt.Sprintf("moving at %d speeds: %s cups a pass", len(speeds), words.List(speeds, "and"))
	}
	if speeds[0] == "1" {
		return "moving 1 cup a pass"
	}
	return "moving " + speeds[0] + " cups a pass"
}

// sideBySide tells of groups that never touch, in a pattern that is on its cycle from the start.
func sideBySide(o automaton.Orbit, v View) Verdict {
	groups := groupsOf(o)
	if o.LongPeriod != nil {
		digits := fmt.Sprintf("a period of %d digits", len(o.LongPeriod.String()))
		return Verdict{
			Predicate: fmt.Sprintf("is on a cycle with period %v. It has %s.", o.LongPeriod, groups),
			Summary:   fmt.Sprintf("It has %s, and %s.", groups, digits),
			Remarks:   []string{groups, digits + ": the least common multiple of theirs"},
		}
	}
	if o.Fate == automaton.FateUnknown {
		passes := words.GroupedCount(v.Searched, "pass")
		return Verdict{
			Predicate: fmt.Sprintf("does not repeat within %s. It has %s.", words.Count(v.Searched, "pass"), groups),
			Summary:   fmt.Sprintf("It has %s, and does not repeat within %s.", groups, passes),
			Remarks:   []string{groups, "no repeat in " + passes + ", though every pattern comes back in the end"},
		}
	}
	told := Verdict{
		Predicate: fmt.Sprintf("is on the cycle %s, with period %d. It has %s.", o.Cycle.Abridged(sentenceWidth), o.Period, groups),
		Summary:   fmt.Sprintf("It has %s, and period %s.", groups, words.Grouped(o.Period)),
		Headings:  []string{fmt.Sprint("period ", o.Period)},
		Facts:     []Fact{{Text: labelled("cycle ", o.Cycle, v)}},
		Remarks:   []string{groups},
		Goal:      "the cycle",
		State:     fmt.Sprint("on the cycle: period ", o.Period),
		Ending:    fmt.Sprint("the first repeat is at step ", o.Period),
	}
	switch {
	case o.Start.Board().MaySpread(): // elsewhere every group moves one cup a pass
		told.Remarks = append(told.Remarks, speedsOf(o))
	case len(o.FinalGroups) > 1:
		told.Remarks = append(told.Remarks, "they march side by side, and never touch")
	}
	if o.Period == 1 {
		told.Predicate = fmt.Sprintf("moves on unchanged, with period 1. It has %s.", groups)
		told.State = "marching: period 1"
	}
	return told
}

// parting tells of groups that each move at a speed of their own.
func parting(o automaton.Orbit, v View) Verdict {
	groups := groupsOf(o)
	if o.Fate == automaton.FateUnknown {
		passes := words.GroupedCount(v.Searched, "pass")
		return Verdict{
			Predicate: fmt.Sprintf("has %s, which are not apart within %s.", groups, words.Count(v.Searched, "pass")),
			Summary:   fmt.Sprintf("It has %s, which are not apart within %s.", groups, passes),
			Remarks:   []string{groups, "they are not apart within " + passes},
		}
	}
	apart := "apart after " + words.Count(o.Transient, "pass")
	if o.Transient == 0 {
		apart = "apart from the start"
	}
	when := Fact{Text: apart}
	if v.Step < o.Transient {
		when.Aside = ", " + toGo(o, v)
	}
	then := ""
	const mostCupsTold = 1000 // a longer row is nearly all gaps
	if o.Transient > 0 && o.Cycle.Pebbles() > 0 && o.Cycle.Len() <= mostCupsTold {
		then = ", as " + o.Cycle.Abridged(sentenceWidth)
	}
	speeds := "" // those of box-ball are the sizes of its groups
	if o.Start.Board().Motion() == automaton.TypedPasses {
		speeds = " They are " + speedsOf(o) + "."
	}
	return Verdict{
		Predicate: fmt.Sprintf("has %s, which are %s%s.%s", groups, apart, then, speeds),
		Summary:   fmt.Sprintf("It has %s, which are %s.%s", groups, apart, speeds),
		Headings:  []string{words.GroupedCount(len(o.FinalGroups), "group")},
		Facts:     []Fact{when},
		Remarks:   []string{groups, speedsOf(o)},
		Event:     "the groups are apart",
		Goal:      "the parting",
		State:     words.GroupedCount(len(o.FinalGroups), "group") + " are apart",
		Ending:    fmt.Sprint("the groups are apart at step ", o.Transient),
	}
}
