package main

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/verdict"
	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
)

// A diagram lines the cups up, so that a march shows as a slant. When the slant
// reaches the edge, it begins again at the left.
type diagram struct {
	orbit        automaton.Orbit
	verdict      verdict.Verdict
	marks        staircase.Marks
	first        int64 // the first step
	left         int64 // the place of the first column
	gutter       int
	pitch, width int
	clip         bool // rows are cut at the edge, as they are on a terminal
}

func newDiagram(c *cli.Call, orbit automaton.Orbit, first automaton.Moment, last int64) (*diagram, error) {
	fullest, err := fullestCup(c.Context(), first, last)
	if err != nil {
		return nil, err
	}
	d := &diagram{orbit: orbit, verdict: verdict.Of(orbit, verdict.View{}), first: first.Step, left: first.Rear}
	d.marks = staircase.Of(first.Pattern)
	d.gutter = len(strconv.FormatInt(last, 10))
	d.pitch = len(strconv.Itoa(fullest)) + 1
	if first.Pattern.Board().IsRing() {
		d.left = 0
		d.pitch++ // for the mark on the rear cup
	}
	d.width, _, d.clip = c.Size()
	return d, nil
}

// fullestCup returns the most pebbles in a cup, over the steps up to the last or as many as are quick to make.
func fullestCup(ctx context.Context, first automaton.Moment, last int64) (int, error) {
	p, sower := first.Pattern, first.Sower()
	// Where only the rear cup is scooped, every cup is at its fullest when it is scooped.
	steps, look := min(last-first.Step+int64(p.Len()), runBudget), sower.Hand
	switch {
	case p.Fullest() == p.Board().MostInACup():
		return p.Fullest(), nil
	case p.Board().StepIsAPass():
		steps = min(last-first.Step, runBudget/int64(p.Span()))
		look = func() int { return sower.Pattern().Fullest() }
	}
	fullest := p.Fullest()
	for range steps {
		if err := sower.Advance(ctx, 1, nil); err != nil {
			return 0, err
		}
		fullest = max(fullest, look())
	}
	return fullest, nil
}

func (d *diagram) row(m automaton.Moment) string {
	columns := max((d.width-d.gutter-2)/d.pitch, 4)
	indent := int(m.Rear - d.left)
	switch {
	case m.Pattern.Board().IsRing():
		return d.cups(m, 0, columns)
	case indent <= max(columns-m.Pattern.Len(), columns/3):
		return d.cups(m, indent, columns)
	}
	d.left = m.Rear
	return fmt.Sprintf("%*s  (the view moves on %d cups)\n", d.gutter, "", indent) + d.cups(m, 0, columns)
}

// cups writes the line of m, which begins with that many empty cups.
func (d *diagram) cups(m automaton.Moment, indent, columns int) string {
	var out strings.Builder
	p := m.Pattern
	fmt.Fprintf(&out, "%*d %s", d.gutter, m.Step, strings.Repeat(fmt.Sprintf("%*s", d.pitch, "."), indent))
	if !d.clip && p.Len() > runBudget { // no one reads that many cups, and CSV has them all
		return out.String() + " " + p.Abridged(d.width) + "\n"
	}
	tooLong := d.clip && indent+p.Len() > columns
	for column := indent; column < indent+p.Len(); column++ {
		if tooLong && out.Len()+d.pitch+len(" ...") >= d.width {
			return out.String() + " ...\n"
		}
		i := m.CupAt(d.left + int64(column))
		cup := strconv.Itoa(p.Cup(i))
		switch {
		case p.Board().IsRing() && i == 0:
			cup = ">" + cup
		case p.Board().StepIsAPass() && p.Cup(i) == 0: // so that the groups stand out
			cup = "."
		}
		fmt.Fprintf(&out, "%*s", d.pitch, cup)
	}
	if remark := cmp.Or(d.unsettled(m), d.remark(m)); !d.clip || out.Len()+len(remark) < d.width {
		out.WriteString(remark)
	}
	return out.String() + "\n"
}

// piles writes the line of m as piles, which have no places to be lined up by.
func (d *diagram) piles(m automaton.Moment) string {
	piles, _ := m.Pattern.Piles() // a move turns piles into piles
	step, remark := fmt.Sprintf("%*d  ", d.gutter, m.Step), d.remark(m)
	width := runBudget
	if d.clip {
		width = d.width - len(step) - len(remark) - 1
	}
	return step + piles.Abridged(width) + remark + "\n"
}

func (d *diagram) remark(m automaton.Moment) string {
	entry := max(d.orbit.Transient, d.first)
	switch {
	case m.Step == d.orbit.Transient && d.verdict.Event != "":
		return "   " + d.verdict.Event
	case d.orbit.IsOnCycle(m.Step) && m.Step == entry+d.orbit.Period:
		return fmt.Sprintf("   as step %d: period %d", entry, d.orbit.Period)
	}
	return ""
}

// unsettled counts the holes and strays of m. It is empty if there are none.
func (d *diagram) unsettled(m automaton.Moment) string {
	if !d.marks.HasStaircase() {
		return ""
	}
	switch count := d.marks.Count(m.Pattern); {
	case count.IsSettled():
		return ""
	case count.Strays == 0:
		return "   " + words.Count(count.Holes, "hole")
	case count.Holes == 0:
		return "   " + words.Count(count.Strays, "stray")
	default:
		return "   " + words.Count(count.Holes, "hole") + ", " + words.Count(count.Strays, "stray")
	}
}
