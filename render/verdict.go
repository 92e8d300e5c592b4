package render

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

const quizText = "What will the period be? Make a guess, then press v."

// question is what a quiz asks in place of the verdict.
func (t *track) question() string {
	if t.now().Board().HasLaw() {
		return quizText
	}
	return "Will the move ever end? Make a guess, then press v."
}

// verdictWidth returns the columns that the verdict takes of a screen's.
func verdictWidth(screen int) int { return min(max(screen*2/5, 22), 48) }

// drawVerdict says what becomes of a track.
func (t *track) drawVerdict(c ui.Canvas, hidden bool) {
	switch lawful := t.now().Board().HasLaw(); {
	case hidden:
		c.Paragraph(0, ui.Plain, t.question())
	case t.orbit == nil && (lawful || t.searched == 0):
		c.Paragraph(0, ui.Faint, "working it out…")
	case t.orbit == nil:
		c.Text(0, 0, ui.Strong, "still looking…")
		c.Paragraph(1, ui.Plain, t.searchedSoFar())
	case t.orbit.Fate == automaton.FateUnknown:
		c.Text(0, 0, ui.Strong, "out of reach")
		c.Paragraph(1, ui.Plain, t.searchedSoFar()+"; --max-steps looks further")
	case t.orbit.Fate == automaton.FateRest:
		t.drawRest(c)
	case lawful:
		t.drawCycle(c)
		t.drawLaw(c)
	default:
		heading, rest := c.SplitTop(1)
		heading.Text(0, 0, ui.Good, "never ends")
		t.drawCycle(rest)
		rest.Paragraph(3, ui.Plain, tellReturn(*t.orbit))
	}
}

func (t *track) searchedSoFar() string {
	return "no rest and no repeat in " + ui.Grouped(t.searched) + " sowings"
}

func (t *track) drawRest(c ui.Canvas) {
	if t.orbit.Transient == 0 {
		c.Text(0, 0, ui.Good, "at rest")
		c.Paragraph(1, ui.Plain, "the move is over before it begins")
		return
	}
	y := c.Paragraph(0, ui.Good, "comes to rest after "+ui.Count(t.orbit.Transient, "sowing"))
	c.Text(0, y, ui.Strong, "as "+t.orbit.Cycle.Abridged(c.W-len("as ")))
	c.Text(0, y+1, ui.Plain, "read from the hand on")
	if left := t.orbit.Transient - t.moment().Step; left > 0 {
		c.Text(0, y+2, ui.Faint, fmt.Sprintf("%d to go", left))
	}
}

// drawCycle takes three rows.
func (t *track) drawCycle(c ui.Canvas) {
	o := t.orbit
	c.Text(0, 0, ui.Good, fmt.Sprintf("period %d", o.Period))
	x := c.Text(0, 1, ui.Strong, fmt.Sprintf("transient %d", o.Transient))
	progress := ", on the cycle"
	if left := o.Transient - t.moment().Step; left > 0 {
		progress = fmt.Sprintf(", %d to go", left)
	}
	if x+len(progress) <= c.W {
		c.Text(x, 1, ui.Faint, progress)
	}
	const onARing = ", from the hand"
	x = c.Text(0, 2, ui.Strong, "cycle "+o.Cycle.Abridged(c.W-len("cycle ")))
	if o.Cycle.Board().IsRing() && x+len(onARing) <= c.W {
		c.Text(x, 2, ui.Faint, onARing)
	}
}

func tellReturn(o automaton.Orbit) string {
	if o.Shift == 0 {
		return "a period brings the hand back to the same cup"
	}
	return fmt.Sprintf("a period moves the hand on %s, so all returns after %d", ui.Count(o.Shift, "cup"), o.Return())
}

// drawLaw goes under the three rows of drawCycle.
func (t *track) drawLaw(c ui.Canvas) {
	y := 3
	if g, isGroup := t.orbit.Cycle.Group(); isGroup {
		kind := fmt.Sprintf("the marching group of order %d", g.Order())
		if g.Filled() > 0 {
			kind += " with " + ui.Count(g.Filled(), "extra") + " ◆"
		}
		y = c.Paragraph(y, ui.Plain, kind)
	}
	law := t.law()
	if y+len(ui.Wrap(law, c.W)) < c.H {
		y++
	}
	c.Paragraph(y, ui.Plain, law)
}

// law says which periods the pebble count allows.
func (t *track) law() string {
	periods := make([]string, len(t.periods))
	for i, period := range t.periods {
		periods[i] = strconv.Itoa(period)
	}
	subject := "for " + ui.Count(t.origin.Pattern.Pebbles(), "pebble") + " the law allows "
	if last := len(periods) - 1; last > 0 {
		return subject + "periods " + strings.Join(periods[:last], ", ") + " and " + periods[last]
	}
	return subject + "only period " + periods[0]
}

// narration says in a line what is going on.
func (t *track) narration(hidden bool) string {
	switch g, periodic := t.now().Group(); {
	case t.now().IsAtRest():
		return "At rest: the move is over. Press r to see it again."
	case hidden || !periodic:
		rule := t.now().Board().Explain()
		return "The rule: " + strings.ToLower(rule[:1]) + rule[1:]
	case g.Filled() == 0:
		return "A marching group: each sowing moves it one cup on, unchanged."
	default:
		return "On the cycle: the group marches, and its extras ◆ go round by one place."
	}
}

// summing is the verdict in one line.
func (t *track) summing() string {
	switch o := t.orbit; {
	case o == nil && t.searched == 0:
		return "Working it out…"
	case o == nil || o.Fate == automaton.FateUnknown:
		return "There is " + t.searchedSoFar() + "."
	case o.Fate == automaton.FateRest:
		return "It comes to rest after " + ui.Count(o.Transient, "sowing") + "."
	default:
		return fmt.Sprintf("Transient %d, period %d, cycle %s", o.Transient, o.Period, o.Cycle.Abridged(36))
	}
}
