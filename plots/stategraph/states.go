// Package stategraph shows every start of a pebble count with an edge to its successor: as a picture
// of the basins of attraction, or as text for Graphviz.
package stategraph

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
)

// The most starts in a picture of the state graph, and in its text.
const (
	maxGraphStarts = 1 << 14
	maxDotStarts   = 1 << 20
)

// States says which state graph to show: every start of a pebble count, with an edge to
// its successor.
type States struct {
	Board   automaton.Board
	Pebbles int
	Sorted  bool // only the starts whose cups never increase
	// Piles takes the sorted starts, and labels them as the piles of Bulgarian solitaire. It needs the plain line.
	Piles bool
	// Basin, unless it is the zero Pattern, keeps only the starts that end where it does.
	Basin automaton.Pattern
}

// A stateSet is the starts of a graph that are to be shown.
type stateSet struct {
	*automaton.StateGraph
	chosen []int
	piles  bool
}

// label returns start i in about that many characters.
func (set stateSet) label(i, width int) string {
	if !set.piles {
		return set.Start(i).Abridged(width)
	}
	piles, _ := set.Start(i).Piles() // the starts are sorted, and on the line
	return piles.Abridged(width)
}

// visit returns the starts to show, and refuses more than limit. To find one basin it may visit more than that.
func (s States) visit(ctx context.Context, limit int, progress automaton.Progress) (stateSet, error) {
	if err := s.Board.CheckPiles(); s.Piles && err != nil {
		return stateSet{}, err
	}
	visited := limit
	if s.Basin.Pebbles() > 0 {
		visited = maxDotStarts
	}
	g, err := s.graph(ctx, visited, progress)
	if err != nil {
		return stateSet{}, err
	}
	set := stateSet{StateGraph: g, piles: s.Piles}
	if s.Basin.Pebbles() == 0 {
		for i := range g.Len() {
			set.chosen = append(set.chosen, i)
		}
		return set, nil
	}
	if s.Basin.Pebbles() != s.Pebbles || s.Basin.Board() != s.Board {
		return stateSet{}, fmt.Errorf("%s lies in no basin of %s on %v: name a pattern with as many pebbles, on that board",
			s.Basin.Caption(40), words.GroupedCount(s.Pebbles, "pebble"), s.Board)
	}
	orbit, err := s.Basin.Orbit(ctx, nil)
	if err != nil {
		return stateSet{}, err
	}
	set.chosen = leadingTo(g, orbit.Cycle)
	if len(set.chosen) > limit {
		return stateSet{}, fmt.Errorf("that basin has %d starts, past the limit of %d: ask for fewer pebbles", len(set.chosen), limit)
	}
	return set, nil
}

func (s States) graph(ctx context.Context, limit int, progress automaton.Progress) (*automaton.StateGraph, error) {
	survey := func(n int) automaton.Survey {
		return automaton.Survey{Board: s.Board, From: n, To: n, Sorted: s.Sorted || s.Piles}
	}
	tooMany := func(n int) bool {
		starts, err := survey(n).Visits()
		return err != nil || starts > int64(limit)
	}
	if _, err := survey(min(s.Pebbles, 1)).Visits(); err != nil {
		return nil, err
	}
	if tooMany(s.Pebbles) {
		most := sort.Search(s.Pebbles, func(n int) bool { return tooMany(n + 1) })
		return nil, fmt.Errorf("%d pebbles on %v have more starts than the limit of %d: ask for at most %d pebbles", s.Pebbles, s.Board, limit, most)
	}
	graphs, err := survey(s.Pebbles).Visit(ctx, progress)
	if err != nil {
		return nil, err
	}
	var only *automaton.StateGraph
	for g, err := range graphs {
		if err != nil {
			return nil, err
		}
		only = g
	}
	return only, nil
}

// leadingTo returns the starts whose sowing comes to a pattern, which is on a cycle or at rest.
func leadingTo(g *automaton.StateGraph, end automaton.Pattern) []int {
	before := make([][]int, g.Len())
	var found []int
	for i := range g.Len() {
		if g.Transient(i) == 0 && g.Start(i).Equal(end) {
			found = append(found, i)
		} else if next, exists := g.Next(i); exists {
			before[next] = append(before[next], i)
		}
	}
	for done := 0; done < len(found); done++ {
		found = append(found, before[found[done]]...)
	}
	slices.Sort(found)
	return found
}
