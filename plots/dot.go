package plots

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"
	"math/big"

	"example.org/owari/automaton"
)

// The most states of a picture of the state graph, and of its text.
const (
	maxGraphStates = 512
	maxDotStates   = 1 << 20
)

// startsWithin returns the starts of n pebbles, unless there are more than limit.
func startsWithin(b automaton.Board, n, limit int) (iter.Seq[automaton.Pattern], error) {
	fits := func(n int) bool {
		count, err := automaton.CountStarts(b, n)
		return err != nil || count.Cmp(big.NewInt(int64(limit))) <= 0
	}
	// Their number grows with n, so there is no need to count far past the limit.
	most := 1
	for most < n && fits(most+1) {
		most++
	}
	if most < n {
		return nil, fmt.Errorf("%d pebbles on %s have more starts than the limit of %d: ask for at most %d pebbles", n, b.Describe(), limit, most)
	}
	return automaton.Starts(b, n)
}

// Dot writes the state graph of n pebbles for Graphviz: an edge from each start to
// its successor, with the cycles in colour. If ctx ends, the graph so far is closed.
func Dot(ctx context.Context, w io.Writer, b automaton.Board, n int) error {
	starts, err := startsWithin(b, n, maxDotStates)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "digraph owari {\n\tgraph [label=\"pebbles: %d, board: %v\", rankdir=LR, fontname=Helvetica];\n", n, b)
	fmt.Fprint(out, "\tnode [shape=box, style=rounded, fontname=Helvetica, height=0.3];\n")
	for p := range starts {
		if ctx.Err() != nil {
			break
		}
		if _, periodic := p.Group(); periodic {
			fmt.Fprintf(out, "\t\"%v\" [color=\"#d55e00\", penwidth=2];\n", p)
		}
		if _, err := fmt.Fprintf(out, "\t\"%v\" -> \"%v\";\n", p, p.Step()); err != nil {
			return err
		}
	}
	fmt.Fprint(out, "}\n")
	if err := out.Flush(); err != nil {
		return err
	}
	return ctx.Err()
}
