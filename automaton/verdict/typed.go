package verdict

import (
	"cmp"
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
)

// unsettled tells of a pattern under a typed rule whose groups were not found.
func unsettled(o automaton.Orbit, v View) Verdict {
	if o.Reached == automaton.MaxStep {
		const told = "has not settled by pass 10^15, which is as far as the program goes."
		return Verdict{Predicate: told, Summary: "It " + told, Remarks: []string{"not settled by pass 10^15"}}
	}
	passes := cmp.Or(o.Reached, v.Searched)
	return Verdict{
		Predicate: "is not seen to settle within " + words.Count(passes, "pass") + ".",
		Summary:   "It is not seen to settle within " + words.GroupedCount(passes, "pass") + ".",
		Remarks:   []string{"not seen to settle in " + words.GroupedCount(passes, "pass")},
	}
}

// atOneSpeed tells of a pattern under a typed rule that settles into groups of one speed, which may be 0.
func atOneSpeed(o automaton.Orbit, v View) Verdict {
	groups, speed := groupsOf(o), o.FinalGroups[0].Speed()
	if speed.Cups == 0 {
		return still(o, v)
	}
	period, shortPeriod := fmt.Sprint("period ", o.Period), "period "+words.Grouped(o.Period)
	if o.LongPeriod != nil {
		period = fmt.Sprint("period ", o.LongPeriod)
		shortPeriod = fmt.Sprintf("a period of %d digits", len(o.LongPeriod.String()))
	}
	name := "a cycle"
	if o.Cycle.Pebbles() > 0 {
		name = "the cycle " + o.Cycle.Abridged(sentenceWidth)
	}
	arrives, settles := "is on", "It has"
	if o.Transient > 0 {
		after := "settles after " + words.Count(o.Transient, "pass") + " into"
		arrives, settles = after, "It "+after
	}
	told := Verdict{Remarks: []string{groups, shortPeriod}}
	if o.LongPeriod == nil {
		told = cycle(o, v)
		told.Remarks = []string{groups, speed.InWords()}
	}
	if o.LongPeriod == nil && o.Cycle.Pebbles() == 0 {
		told.Facts = told.Facts[:1] // the transient, without the name
	}
	told.Predicate = fmt.Sprintf("%s %s, with %s. It has %s, moving %s.", arrives, name, period, groups, speed.InWords())
	told.Summary = fmt.Sprintf("%s %s, moving %s, with %s.", settles, groups, speed.InWords(), shortPeriod)
	return told
}

// still tells of a pattern in which the hand finds nothing more to scoop.
func still(o automaton.Orbit, v View) Verdict {
	lies, as := "lies still", ""
	if o.Transient > 0 {
		lies += " after " + words.Count(o.Transient, "pass")
	}
	if o.Transient > 0 && o.Cycle.Pebbles() > 0 {
		as = ", as " + o.Cycle.Abridged(sentenceWidth)
	}
	told := Verdict{
		Predicate: fmt.Sprintf("%s%s: the hand finds no cup to scoop.", lies, as),
		Summary:   fmt.Sprintf("It %s: the hand finds no cup to scoop.", lies),
		Headings:  []string{lies},
		Remarks:   []string{"the hand finds no cup to scoop"},
		Event:     "all lies still",
		Goal:      "the standstill",
		State:     "all lies still",
		Ending:    fmt.Sprint("all lies still from step ", o.Transient),
	}
	if v.Step < o.Transient {
		told.Remarks = append(told.Remarks, toGo(o, v))
	}
	return told
}
