package main

import (
	"fmt"
	"iter"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
)

// A groupSearch finds the groups of each pebble count under a typed rule, by its census.
// It keeps what a table of them cannot show.
type groupSearch struct {
	*cli.Call
	maxSteps     *cli.Option[int64]
	withoutGroup []int // the counts that have none
	unknown      int64 // the starts that were not seen to settle
	firstUnknown automaton.Pattern
}

func groupSearchFlags(c *cli.Call) *groupSearch {
	return groupSearchFlagsAs(c, "typed rules: give up on a start after N (default 1e6)")
}

func groupSearchFlagsAs(c *cli.Call, usage string) *groupSearch {
	return &groupSearch{Call: c, maxSteps: c.CountFlag("max-steps", usage, automaton.DefaultCensusSteps, 1, automaton.MaxStep)}
}

func (g *groupSearch) censuses(b automaton.Board, counts cli.Range) (iter.Seq2[automaton.Census, error], error) {
	s := automaton.Survey{Board: b, From: counts.From, To: counts.To, MaxSteps: g.maxSteps.Value}
	censuses, err := s.Run(g.Context(), g.Progress("searching"))
	return g.watch(censuses), err
}

// watch passes censuses on, and keeps what [groupSearch.conclude] tells of them.
func (g *groupSearch) watch(censuses iter.Seq2[automaton.Census, error]) iter.Seq2[automaton.Census, error] {
	return func(yield func(automaton.Census, error) bool) {
		for c, err := range censuses {
			if c.Board.Motion() == automaton.TypedPasses && c.Unknown == 0 && len(c.Basins) == 0 {
				g.withoutGroup = append(g.withoutGroup, c.Pebbles)
			}
			if g.unknown == 0 {
				g.firstUnknown = c.FirstUnknown
			}
			g.unknown += c.Unknown
			if !yield(c, err) {
				return
			}
		}
	}
}

// conclude follows the writing of a result, with its error. It names the counts whose starts all split,
// and fails if the result is not exact.
func (g *groupSearch) conclude(err error) error {
	if err != nil {
		return err
	}
	if len(g.withoutGroup) > 0 {
		g.Note(fmt.Sprintf("every gapless start of %s splits into smaller groups", pebblesInWords(g.withoutGroup)))
	}
	if g.unknown == 0 {
		return nil
	}
	return cli.Failure(fmt.Errorf("this is not exact, for the fate of %s is unknown after %s: raise --max-steps to look further",
		startsInWords(g.firstUnknown.String(), g.unknown), words.Count(g.maxSteps.Value, "pass")))
}

// startsInWords names the first of so many starts, and counts the others.
func startsInWords(first string, starts int64) string {
	if starts == 1 {
		return first
	}
	return first + " and " + words.Count(starts-1, "more start")
}

// pebblesInWords returns "11 pebbles" or "2, 11 or 13 to 16 pebbles".
func pebblesInWords(counts []int) string {
	const shortestRange = 3
	if len(counts) == 1 {
		return words.Count(counts[0], "pebble")
	}
	var items []string
	for len(counts) > 0 {
		length := 1
		for length < len(counts) && counts[length] == counts[0]+length {
			length++
		}
		if length < shortestRange {
			items, counts = append(items, strconv.Itoa(counts[0])), counts[1:]
		} else {
			items, counts = append(items, fmt.Sprint(counts[0], " to ", counts[length-1])), counts[length:]
		}
	}
	return words.List(items, "or") + " pebbles"
}

func isExact(c automaton.Census) bool { return c.Unknown == 0 }
