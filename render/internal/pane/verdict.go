package pane

import (
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/verdict"
	"example.org/owari/render/internal/ui"
)

// Question is what a quiz asks in place of the verdict.
func (r Run) Question() string {
	return verdict.Question(r.Now().Board()) + " Make a guess, then " + r.Loop.Either("press v.", "tap Answer.")
}

// Verdict tells what is known so far of the fate of a run.
func (r Run) Verdict(width int) verdict.Verdict {
	orbit := automaton.Orbit{Start: r.Origin.Pattern, Fate: automaton.FateUnknown, FinalGroups: r.Groups}
	if r.Orbit != nil {
		orbit = *r.Orbit
	}
	return verdict.Of(orbit, verdict.View{Searched: r.Searched, Step: r.Moment().Step, Width: width})
}

// isWorkingItOut is true until the search has anything to tell.
func (r Run) isWorkingItOut() bool {
	return r.Orbit == nil && (r.Searched == 0 || r.Now().Board().HasLaw())
}

// drawVerdict says what becomes of a run.
func (r Run) drawVerdict(c ui.Canvas) {
	if r.Time.IsHidden {
		c.Sentence(ui.Plain, r.Question())
		return
	}
	if r.isWorkingItOut() {
		c.Sentence(ui.Faint, "working it out…")
		return
	}
	told := r.Verdict(c.W)
	var paragraphs []ui.Paragraph
	switch {
	case r.Orbit == nil:
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: "still looking…"})
	case r.Orbit.Fate == automaton.FateUnknown:
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: "out of reach"})
		if r.Orbit.MayBeFoundFurther() {
			told.Remarks[len(told.Remarks)-1] += r.Loop.Either("; --max-steps looks further", "")
		}
	}
	for _, heading := range told.Headings {
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Good, Text: heading})
	}
	for _, fact := range told.Facts {
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: fact.Text, Aside: fact.Aside})
	}
	if count := r.Count(); !count.IsSettled() {
		paragraphs = append(paragraphs, ui.Paragraph{Style: ui.Strong, Text: verdict.Counted(count)})
		told.Remarks = []string{verdict.SettlesWhen(count)}
	}
	for i, remark := range told.Remarks {
		paragraphs = append(paragraphs, ui.Paragraph{Text: remark, IsApart: i > 0})
	}
	c.Prose(paragraphs...)
}

// Sentence is the verdict in one sentence, or while that is hidden the question.
func (r Run) Sentence() string {
	switch {
	case r.Time.IsHidden:
		return r.Question()
	case r.isWorkingItOut():
		return "Working it out…"
	}
	return r.Verdict(0).Summary
}

func (r Run) isApart() bool {
	return r.Orbit != nil && r.Orbit.Fate == automaton.FateApart && r.Moment().Step >= r.Orbit.Transient
}

// LastFall names what fell into a hole or a slot in the last sowing, if anything did.
func (r Run) LastFall() string {
	if before, exists := r.before(); exists && r.Marks.HasStaircase() {
		return verdict.Fall(r.Marks, before.Pattern, r.Now())
	}
	return ""
}

// Narration says in a line what is going on.
func (r Run) Narration() string {
	const stepsForTheRule = 4
	hidden := r.Time.IsHidden
	switch g, periodic := r.Now().Group(); {
	case !hidden && r.LastFall() != "":
		return r.LastFall()
	case !hidden && !r.Count().IsSettled() && r.Moment().Step >= stepsForTheRule:
		return r.howItSettles()
	case !hidden && periodic && r.Marks.HasStaircase() && r.Marks.Count(r.Origin.Pattern).Holes > 0:
		return "It has settled, for pebbles fell into all its holes. " + r.Loop.Either("Press r to see it again.", "Restart shows it again.")
	case r.Now().IsAtRest():
		return "At rest: the move is over. " + r.Loop.Either("Press r to see it again.", "Restart shows it again.")
	case !hidden && r.isApart():
		return "The groups are apart: the fastest leads, and none will meet another again."
	case hidden || !periodic:
		rule := r.Now().Board().Explain()
		return "The rule: " + strings.ToLower(rule[:1]) + rule[1:]
	case g.Filled() == 0:
		return "A marching group: each sowing moves it one cup on, unchanged."
	default:
		return "On the cycle: the group marches, and its extras ◆ go round by one place."
	}
}

func (r Run) howItSettles() string {
	if chase := r.chase(); chase.Exists() {
		return verdict.Trails(chase)
	}
	return verdict.Chase(r.Marks, r.Now())
}

// Outcome is the verdict's sentence, once that no longer changes.
func (r Run) Outcome() string {
	if r.Orbit == nil && !r.Time.IsHidden {
		return ""
	}
	return r.Sentence()
}
