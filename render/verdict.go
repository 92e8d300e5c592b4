package render

import (
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/ui"
)

// question is what a quiz asks in place of the verdict.
func (t *track) question() string {
	return verdict.Question(t.now().Board()) + " Make a guess, then " + t.loop.Either("press v.", "tap Answer.")
}

// verdict tells what is known so far of the fate of a track.
func (t *track) verdict(width int) verdict.Verdict {
	orbit := automaton.Orbit{Start: t.origin.Pattern, Fate: automaton.FateUnknown, Groups: t.groups}
	if t.orbit != nil {
		orbit = *t.orbit
	}
	return verdict.Of(orbit, verdict.View{Searched: t.searched, Step: t.moment().Step, Width: width})
}

// isWorkingItOut is true until the search has anything to tell.
func (t *track) isWorkingItOut() bool {
	return t.orbit == nil && (t.searched == 0 || t.now().Board().HasLaw())
}

// drawVerdict says what becomes of a track.
func (t *track) drawVerdict(c ui.Canvas, hidden bool) {
	told := t.verdict(c.W)
	var paragraphs []ui.Paragraph
	switch {
	case hidden:
		c.Sentence(ui.Plain, t.question())
		return
	case t.isWorkingItOut():
		c.Sentence(ui.Faint, "working it out…")
		return
	case t.orbit == nil:
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: "still looking…"})
	case t.orbit.Fate == automaton.FateUnknown:
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: "out of reach"})
		if t.orbit.LongPeriod == nil {
			told.Remarks[len(told.Remarks)-1] += t.loop.Either("; --max-steps looks further", "")
		}
	}
	for _, heading := range told.Headings {
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Good, Text: heading})
	}
	for _, fact := range told.Facts {
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: fact.Text, Aside: fact.Aside})
	}
	for i, remark := range told.Remarks {
		paragraphs = append(paragraphs, ui.Paragraph{Text: remark, IsApart: i > 0})
	}
	c.Prose(paragraphs...)
}

// verdictSentence is the verdict in one sentence, or while that is hidden the question.
func (t *track) verdictSentence(hidden bool) string {
	switch {
	case hidden:
		return t.question()
	case t.isWorkingItOut():
		return "Working it out…"
	}
	return t.verdict(0).Summary
}

func (t *track) isApart() bool {
	return t.orbit != nil && t.orbit.Fate == automaton.FateApart && t.moment().Step >= t.orbit.Transient
}

// narration says in a line what is going on.
func (t *track) narration(hidden bool) string {
	switch g, periodic := t.now().Group(); {
	case t.now().IsAtRest():
		return "At rest: the move is over. " + t.loop.Either("Press r to see it again.", "Restart shows it again.")
	case !hidden && t.isApart():
		return "The groups are apart: each has come out whole, and the longest leads."
	case hidden || !periodic:
		rule := t.now().Board().Explain()
		return "The rule: " + strings.ToLower(rule[:1]) + rule[1:]
	case g.Filled() == 0:
		return "A marching group: each sowing moves it one cup on, unchanged."
	default:
		return "On the cycle: the group marches, and its extras ◆ go round by one place."
	}
}

// outcome is the verdict's sentence, once that no longer changes.
func (t *track) outcome(hidden bool) string {
	if t.orbit == nil && !hidden {
		return ""
	}
	return t.verdictSentence(hidden)
}
