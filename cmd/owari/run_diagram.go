package main

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
)

// A diagram lines the cups up, so that a march shows as a slant. When the slant
// reaches the edge, it begins again at the left.
type diagram struct {
	orbit        automaton.Orbit
	first, left  int64 // the first step, and the step whose rear is in the first column
	gutter       int
	pitch, width int
	clip         bool // rows are cut at the edge, as they are on a terminal
}

func newDiagram(c *cli.Call, orbit automaton.Orbit, first moment, last int64) *diagram {
	// Every cup is at its fullest when it is scooped.
	fullest, sower := first.pattern.Fullest(), automaton.NewSower(first.pattern)
	for range min(last-first.step+int64(first.pattern.Len()), runBudget) {
		_ = sower.Advance(context.Background(), 1, nil) // one sowing cannot fail
		fullest = max(fullest, sower.Hand())
	}
	d := &diagram{orbit: orbit, first: first.step, left: first.step}
	d.gutter, d.pitch = len(strconv.FormatInt(last, 10)), len(strconv.Itoa(fullest))+1
	if first.pattern.Board().IsRing() {
		d.pitch++ // for the mark on the rear cup
	}
	d.width, _, d.clip = c.Size()
	return d
}

func (d *diagram) row(m moment) string {
	var out strings.Builder
	p, columns := m.pattern, max((d.width-1-d.gutter-1)/d.pitch, 4)
	indent, turn := int(m.step-d.left), 0
	if ring := p.Board().Cups(); ring > 0 {
		indent, turn = 0, int(m.step%int64(ring))
	} else if indent > max(columns-p.Len(), columns/3) {
		fmt.Fprintf(&out, "%*s  (the view moves on %d cups)\n", d.gutter, "", indent)
		d.left, indent = m.step, 0
	}

	begin := out.Len()
	fmt.Fprintf(&out, "%*d %s", d.gutter, m.step, strings.Repeat(fmt.Sprintf("%*s", d.pitch, "."), indent))
	if !d.clip && p.Len() > runBudget { // no one reads that many, and CSV has them all
		return out.String() + " " + p.Abridged(d.width) + "\n"
	}
	for i := range p.Len() {
		if d.clip && indent+p.Len() > columns && out.Len()-begin+d.pitch+len(" ...") >= d.width {
			return out.String() + " ...\n"
		}
		cup := strconv.Itoa(p.Cup((i - turn + p.Len()) % p.Len()))
		if p.Board().IsRing() && i == turn {
			cup = ">" + cup
		}
		fmt.Fprintf(&out, "%*s", d.pitch, cup)
	}

	remark := ""
	switch entry := max(d.orbit.Transient, d.first); m.step {
	case d.orbit.Transient:
		remark = "   the cycle begins"
	case entry + d.orbit.Period:
		remark = fmt.Sprintf("   as step %d: period %d", entry, d.orbit.Period)
	}
	if !d.clip || out.Len()-begin+len(remark) < d.width {
		out.WriteString(remark)
	}
	return out.String() + "\n"
}
