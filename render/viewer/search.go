package viewer

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/timeline"
)

// A search tallies the random starts of one size under one rule, with the seeds from 1 on. It outlives the
// list that shows it, so that all is still there on coming back.
type search struct {
	board   automaton.Board
	pebbles int
	tally   automaton.GroupTally // which only the job touches
	found   automaton.RuleTally
	entries []groupEntry
	isBusy  bool
}

// searchOf returns the search that the state names, and lets it go on if it is to.
func (c *commands) searchOf(t *timeline.Timeline) *search {
	board := t.Start().Pattern.Board()
	if c.search == nil || c.search.board != board || c.search.pebbles != t.Search.Pebbles {
		c.search = &search{board: board, pebbles: t.Search.Pebbles, tally: automaton.GroupTally{MaxSteps: t.Run().MaxSteps}}
	}
	s := c.search
	t.Search.Starts = max(t.Search.Starts, s.found.Starts)
	t.Search.IsOn = t.Search.IsOn && s.found.Starts < automaton.MaxMembers
	last := t.Search.Starts
	if t.Search.IsOn {
		last = automaton.MaxMembers
	}
	if !s.isBusy && s.found.Starts < last {
		s.goOn(t, last)
	}
	return s
}

// goOn has a job take a few more starts, up to the last seed.
func (s *search) goOn(t *timeline.Timeline, last int64) {
	const pebblesPerJob = 10_000
	first := s.found.Starts + 1
	family := fmt.Sprintf("random:%d:%d..%d @%v", s.pebbles, first, min(first+pebblesPerJob/int64(s.pebbles), last), s.board)
	s.isBusy = true
	t.Loop.Go(func(ctx context.Context) func() {
		starts, err := automaton.Parser{}.ReadSeries(family)
		if err == nil {
			err = s.tally.Add(ctx, starts.Members(), nil)
		}
		if err != nil {
			return func() { t.Loop.Try(err) } // it stays busy, and is not tried again
		}
		found := s.tally.Rules()[0]
		entries := entriesOf(found)
		return func() { s.found, s.entries, s.isBusy = found, entries, false }
	})
}

// entriesOf has the slowest start on top. The kinds follow in the order in which they were found, so that no
// row moves under a finger. One is new if the first half of the search did not have it.
func entriesOf(found automaton.RuleTally) (entries []groupEntry) {
	if found.HasKnown() {
		entries = append(entries, startEntry(found.Slowest, "slowest", "settles after "+words.GroupedCount(found.LongestTransient, "pass")))
	}
	if found.Unknown > 0 {
		entries = append(entries, startEntry(found.FirstUnknown, fmt.Sprint("× ", found.Unknown), "not seen to settle"))
	}
	kinds := slices.SortedStableFunc(slices.Values(found.Kinds), func(a, b automaton.TalliedKind) int {
		if a.Place != b.Place { // which spares most comparisons the copies of their cups
			return cmp.Compare(a.Place, b.Place)
		}
		return cmp.Or(a.Pebbles-b.Pebbles, slices.Compare(a.Cycle.Cups(), b.Cycle.Cups()))
	})
	for _, kind := range kinds {
		entry := kindEntry(kind.FinalGroup, kind.Count)
		if 2*kind.Place > found.Starts {
			entry.number += " new"
		}
		entries = append(entries, entry)
	}
	return entries
}

func startEntry(m automaton.Member, number, about string) groupEntry {
	name, _, _ := strings.Cut(m.Name, " @")
	start := func() (timeline.Start, error) { return timeline.Start{Pattern: m.Pattern, Name: name}, nil }
	return groupEntry{name: name, number: number, about: about, start: start}
}
