// Package verdict puts into words what becomes of a pattern. Commands, screens and pictures
// all take their words from here, so a new fate is one more case of [Of].
package verdict

import (
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
)

// A Verdict is one fate, told in the forms that different places have room for.
type Verdict struct {
	Predicate string // follows the start in a sentence: "settles after 13 sowings into ..."
	Summary   string // a sentence that stands alone

	// The lines of a panel, in this order.
	Headings []string
	Facts    []Fact
	Remarks  []string

	// These tell of the step Orbit.Transient. All are empty if the fate is unknown.
	// Event is also empty where every pattern begins on its cycle.
	Event  string // what happens there: "the cycle begins"
	Goal   string // what the steps before it lead to: "the cycle"
	State  string // how things stand from there on: "a marching group: period 1"
	Ending string // where a whole run ends: "the first repeat is at step 14"
}

// A Fact is a short line. Its Aside follows it if there is room.
type Fact struct{ Text, Aside string }

// A View is where a verdict is told.
type View struct {
	Searched int64 // the steps within which an unknown fate has not shown itself
	Step     int64 // the step that is shown
	Width    int   // the room for a fact, in characters
}

// Of tells the fate of an orbit.
func Of(o automaton.Orbit, v View) Verdict {
	switch {
	case differInSpeed(o.FinalGroups):
		return parting(o, v)
	case o.Start.Board().Motion() == automaton.TypedPasses && o.FinalGroups == nil:
		return unsettled(o, v)
	case o.Start.Board().Motion() == automaton.TypedPasses:
		return atOneSpeed(o, v)
	case o.FinalGroups != nil:
		return sideBySide(o, v)
	case o.Fate == automaton.FateUnknown:
		return unknown(o, v)
	case o.Fate == automaton.FateRest:
		return rest(o, v)
	case o.Start.Board().Motion() == automaton.RelaySowing:
		return neverEnding(o, v)
	}
	return lawful(o, v)
}

// sentenceWidth is the room for a pattern within a sentence.
const sentenceWidth = 40

func unknown(o automaton.Orbit, v View) Verdict {
	step := o.Start.Board().StepName()
	return Verdict{
		Predicate: "neither rests nor repeats within " + words.Count(v.Searched, step) + ".",
		Summary:   "It neither rests nor repeats within " + words.GroupedCount(v.Searched, step) + ".",
		Remarks:   []string{"no rest and no repeat in " + words.GroupedCount(v.Searched, step)},
	}
}

func rest(o automaton.Orbit, v View) Verdict {
	told := Verdict{Event: "at rest", Goal: "rest", State: "at rest", Ending: fmt.Sprint("it rests at step ", o.Transient)}
	comes := "comes to rest after " + words.Count(o.Transient, "sowing")
	told.Summary = fmt.Sprintf("The move %s, as %s.", comes, o.Cycle.Abridged(sentenceWidth))
	if o.Transient == 0 {
		told.Predicate = "is at rest."
		told.Headings = []string{"at rest"}
		told.Remarks = []string{"the move is over before it begins"}
		return told
	}
	told.Predicate = fmt.Sprintf("%s, as %s.", comes, o.Cycle.Abridged(sentenceWidth))
	told.Headings = []string{comes}
	told.Facts = []Fact{{Text: labelled("as ", o.Cycle, v)}}
	told.Remarks = []string{"read from the hand on"}
	if v.Step < o.Transient {
		told.Remarks = append(told.Remarks, toGo(o, v))
	}
	return told
}

func labelled(label string, p automaton.Pattern, v View) string {
	return label + p.Abridged(v.Width-len(label))
}

func toGo(o automaton.Orbit, v View) string { return fmt.Sprint(o.Transient-v.Step, " to go") }

// cycle is what all verdicts on a cycle share.
func cycle(o automaton.Orbit, v View) Verdict {
	name := Fact{Text: labelled("cycle ", o.Cycle, v)}
	if o.Cycle.Board().IsRing() {
		name.Aside = ", from the hand"
	}
	transient := Fact{fmt.Sprint("transient ", o.Transient), ", on the cycle"}
	if v.Step < o.Transient {
		transient.Aside = ", " + toGo(o, v)
	}
	return Verdict{
		Summary:  fmt.Sprintf("Transient %d, period %d, cycle %s.", o.Transient, o.Period, o.Cycle.Abridged(sentenceWidth)),
		Headings: []string{fmt.Sprint("period ", o.Period)},
		Facts:    []Fact{transient, name},
		Event:    "the cycle begins",
		Goal:     "the cycle",
		State:    fmt.Sprint("on the cycle: period ", o.Period),
		Ending:   fmt.Sprint("the first repeat is at step ", o.Transient+o.Period),
	}
}

func neverEnding(o automaton.Orbit, v View) Verdict {
	told := cycle(o, v)
	returns := "period brings the hand back to the same cup"
	unit := ""
	if o.Shift != 0 {
		returns = fmt.Sprintf("period moves the hand on %s, so all returns after %d", words.Count(o.Shift, "cup"), o.Return())
		unit = " sowings"
	}
	after := ""
	if o.Transient > 0 {
		after = "after " + words.Count(o.Transient, "sowing") + " "
	}
	told.Predicate = fmt.Sprintf("never ends: %sit is on the cycle %s, with period %d. Each %s%s.",
		after, o.Cycle.Abridged(sentenceWidth), o.Period, returns, unit)
	told.Headings = append([]string{"never ends"}, told.Headings...)
	told.Remarks = []string{"a " + returns}
	told.State = fmt.Sprint("never ends: period ", o.Period)
	return told
}

func lawful(o automaton.Orbit, v View) Verdict {
	told := cycle(o, v)
	name, settles := o.Cycle.Abridged(sentenceWidth), "settles after "+words.Count(o.Transient, "sowing")
	switch {
	case o.Period == 1 && o.Transient == 0:
		told.Predicate = "is a marching group: it moves on unchanged, with period 1."
	case o.Period == 1:
		told.Predicate = fmt.Sprintf("%s into the marching group %s, with period 1.", settles, name)
	case o.Transient == 0:
		told.Predicate = fmt.Sprintf("is already on the cycle %s, with period %d.", name, o.Period)
	default:
		told.Predicate = fmt.Sprintf("%s into the cycle %s, with period %d.", settles, name, o.Period)
	}
	if o.Period == 1 {
		told.State = "a marching group: period 1"
	}
	g, _ := o.Cycle.Group()
	kind := fmt.Sprintf("the marching group of order %d", g.Order())
	if g.Filled() > 0 {
		kind += " with " + words.Count(g.Filled(), "extra") + " ◆"
	}
	periods, _ := automaton.Periods(o.Cycle.Board(), o.Cycle.Pebbles()) // it cannot fail for the pebbles of a group
	allowed := "periods " + words.List(periods, "and")
	if len(periods) == 1 {
		allowed = fmt.Sprint("only period ", periods[0])
	}
	told.Remarks = []string{kind, "for " + words.Count(o.Cycle.Pebbles(), "pebble") + " the law allows " + allowed}
	return told
}

// Question is what a quiz asks in place of the verdict.
func Question(b automaton.Board) string {
	switch {
	case b.Motion() == automaton.RelaySowing:
		return "Will the move ever end?"
	case b.MaySpread():
		return "Which groups will come out?"
	}
	return "What will the period be?"
}
