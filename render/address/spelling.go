package address

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
)

// A Speller writes patterns for an address. It remembers the latest random starts, to write them by their seeds.
type Speller struct{ randoms []randomStart }

type randomStart struct {
	pebbles int
	seed    uint64
}

// Note remembers a reading, if it was a random start.
func (s *Speller) Note(r automaton.Reading) {
	const most = 200
	if r.Random {
		s.randoms = append(s.randoms[max(len(s.randoms)-most, 0):], randomStart{r.Pattern.Pebbles(), r.Seed})
	}
}

// spell finds a random start again also after its rule has been changed.
func (s *Speller) spell(p automaton.Pattern) string {
	const mostPebblesTried = 200_000
	cups, board, hasBoard := strings.Cut(p.Notation(), " @")
	if hasBoard {
		board = "@" + board
	}
	tried := 0
	for _, r := range slices.Backward(s.randoms) {
		if r.pebbles != p.Pebbles() || tried >= mostPebblesTried {
			continue
		}
		tried += r.pebbles
		bySeed := fmt.Sprintf("random:%d:%d%s", r.pebbles, r.seed, board)
		if drawn, err := automaton.Parse(bySeed); err == nil && drawn.Equal(p) {
			return bySeed
		}
	}
	return compact(strings.Fields(cups)) + board
}

// compact joins cups with hyphens. A long run of equal cups is written once, as in 1x100.
func compact(counts []string) string {
	const shortestRun = 8
	var parts []string
	for len(counts) > 0 {
		run := 1
		for run < len(counts) && counts[run] == counts[0] {
			run++
		}
		if run < shortestRun {
			parts = append(parts, counts[:run]...)
		} else {
			parts = append(parts, counts[0]+"x"+strconv.Itoa(run))
		}
		counts = counts[run:]
	}
	return strings.Join(parts, "-")
}
