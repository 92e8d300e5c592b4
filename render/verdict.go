package render

import (
	"fmt"
	"strconv"
	"strings"

	"example.org/owari/render/internal/ui"
)

const quizText = "What will the period be? Make a guess, then press v."

// verdictWidth returns the columns that the verdict takes of a screen's.
func verdictWidth(screen int) int { return min(max(screen*2/5, 22), 48) }

// drawVerdict says what becomes of a track.
func (t *track) drawVerdict(c ui.Canvas, hidden bool) {
	switch {
	case hidden:
		c.Paragraph(0, ui.Plain, quizText)
		return
	case t.orbit == nil:
		c.Paragraph(0, ui.Faint, "working it out…")
		return
	}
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
	c.Text(0, 2, ui.Strong, "cycle "+o.Cycle.Abridged(c.W-len("cycle ")))

	g, _ := o.Cycle.Group()
	kind := fmt.Sprintf("the marching group of order %d", g.Order())
	if g.Filled() > 0 {
		kind += " with " + ui.Count(g.Filled(), "extra") + " ◆"
	}
	y := c.Paragraph(3, ui.Plain, kind)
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
	case hidden || !periodic:
		return "The rule: scoop the rear cup, drop one pebble in each cup ahead, repeat."
	case g.Filled() == 0:
		return "A marching group: each sowing moves it one cup on, unchanged."
	default:
		return "On the cycle: the group marches, and its extras ◆ go round by one place."
	}
}
