package stategraph

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"

	"example.org/owari/automaton"
)

// Dot writes the graph for Graphviz, with the cycles in colour and the patterns at rest
// filled grey. There may be up to 2^20 starts. If ctx ends, the graph so far is closed.
func (s States) Dot(ctx context.Context, w io.Writer, progress automaton.Progress) error {
	set, err := s.visit(ctx, maxDotStarts, progress)
	if err != nil {
		return err
	}
	// Graphviz refuses longer names. So few starts on so many cups are mostly runs, which abridge without loss.
	const longestName = 4000
	name := func(i int) string { return strconv.Quote(set.label(i, longestName)) }
	out := bufio.NewWriter(w)
	title := fmt.Sprintf("pebbles: %d, board: %v", s.Pebbles, s.Board)
	if s.Piles {
		title = fmt.Sprintf("Bulgarian solitaire, cards: %d, shown as piles", s.Pebbles)
	}
	fmt.Fprintf(out, "digraph owari {\n\tgraph [label=%q, rankdir=LR, fontname=Helvetica];\n", title)
	fmt.Fprint(out, "\tnode [shape=box, style=rounded, fontname=Helvetica, height=0.3];\n")
	for written, i := range set.chosen {
		if ctx.Err() != nil {
			break
		}
		if progress != nil {
			progress(int64(written), int64(len(set.chosen)))
		}
		var lines string
		switch next, exists := set.Next(i); {
		case !exists:
			lines = fmt.Sprintf("\t%s [style=\"rounded,filled\"];\n", name(i))
		case set.Transient(i) == 0:
			lines = fmt.Sprintf("\t%s [color=\"#d55e00\", penwidth=2];\n\t%[1]s -> %s;\n", name(i), name(next))
		default:
			lines = fmt.Sprintf("\t%s -> %s;\n", name(i), name(next))
		}
		if _, err := io.WriteString(out, lines); err != nil {
			return err
		}
	}
	fmt.Fprint(out, "}\n")
	return cmp.Or(out.Flush(), ctx.Err())
}
