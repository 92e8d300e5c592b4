package viewer

import (
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/ui"
)

// question is what a quiz asks in place of the verdict.
func (r *run) question() string {
	return verdict.Question(r.now().Board()) + " Make a guess, then " + r.loop.Either("press v.", "tap Answer.")
}

// verdict tells what is known so far of the fate of a run.
func (r *run) verdict(width int) verdict.Verdict {
	orbit := automaton.Orbit{Start: r.origin.Pattern, Fate: automaton.FateUnknown, FinalGroups: r.groups}
	if r.orbit != nil {
		orbit = *r.orbit
	}
	return verdict.Of(orbit, verdict.View{Searched: r.searched, Step: r.moment().Step, Width: width})
}

// isWorkingItOut is true until the search has anything to tell.
func (r *run) isWorkingItOut() bool {
	return r.orbit == nil && (r.searched == 0 || r.now().Board().HasLaw())
}

// drawVerdict says what becomes of a run.
func (r *run) drawVerdict(c ui.Canvas, hidden bool) {
	if hidden {
		c.Sentence(ui.Plain, r.question())
		return
	}
	if r.isWorkingItOut() {
		c.Sentence(ui.Faint, "working it out…")
		return
	}
	told := r.verdict(c.W)
	var paragraphs []ui.Paragraph
	switch {
	case r.orbit == nil:
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: "still looking…"})
	case r.orbit.Fate == automaton.FateUnknown:
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: "out of reach"})
		if r.orbit.LongPeriod == nil {
			told.Remarks[len(told.Remarks)-1] += r.loop.Either("; --max-steps looks further", "")
		}
	}
	for _, heading := range told.Headings {
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Good, Text: heading})
	}
	for _, fact := range told.Facts {
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: fact.Text, Aside: fact.Aside})
	}
	if count := r.count(); !count.IsSettled() {
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: verdict.Counted(count)})
		told.Remarks = []string{verdict.SettlesWhen(count)}
	}
	for i, remark := range told.Remarks {
		paragraphs = append(paragraphs, ui.Paragraph{Text: remark, IsApart: i > 0})
	}
	c.Prose(paragraphs...)
}

// verdictSentence is the verdict in one sentence, or while that is hidden the question.
func (r *run) verdictSentence(hidden bool) string {
	switch {
	case hidden:
		return r.question()
	case r.isWorkingItOut():
		return "Working it out…"
	}
	return r.verdict(0).Summary
}

func (r *run) isApart() bool {
	return r.orbit != nil && r.orbit.Fate == automaton.FateApart && r.moment().Step >= r.orbit.Transient
}

// lastFall names what fell into a hole or a slot in the last sowing, if anything did.
func (r *run) lastFall() string {
	if before, exists := r.before(); exists && r.marks.HasStaircase() {
		return verdict.Fall(r.marks, before.Pattern, r.now())
	}
	return ""
}

// narration says in a line what is going on.
func (r *run) narration(hidden bool) string {
	const stepsForTheRule = 4
	switch g, periodic := r.now().Group(); {
	case !hidden && r.lastFall() != "":
		return r.lastFall()
	case !hidden && !r.count().IsSettled() && r.moment().Step >= stepsForTheRule:
		return verdict.Chase(r.marks, r.now())
	case !hidden && periodic && r.marks.HasStaircase() && r.marks.Count(r.origin.Pattern).Holes > 0:
		return "It has settled, for pebbles fell into all its holes. " + r.loop.Either("Press r to see it again.", "Restart shows it again.")
	case r.now().IsAtRest():
		return "At rest: the move is over. " + r.loop.Either("Press r to see it again.", "Restart shows it again.")
	case !hidden && r.isApart():
		return "The groups are apart: the fastest leads, and none will meet another again."
	case hidden || !periodic:
		rule := r.now().Board().Explain()
		return "The rule: " + strings.ToLower(rule[:1]) + rule[1:]
	case g.Filled() == 0:
		return "A marching group: each sowing moves it one cup on, unchanged."
	default:
		return "On the cycle: the group marches, and its extras ◆ go round by one place."
	}
}

// outcome is the verdict's sentence, once that no longer changes.
func (r *run) outcome(hidden bool) string {
	if r.orbit == nil && !hidden {
		return ""
	}
	return r.verdictSentence(hidden)
}
