package automaton

import (
	"context"
	"fmt"
	"iter"
)

// rules are the ways to sow. The first is that of the zero Board. To add one, write its file
// and put it here: parsing, help, completion and the conformance test all go by this table.
var rules = []rule{
	plain{},
	relay,
	endless,
}

// A rule is one way to sow. It must be comparable.
type rule interface {
	facts() ruleFacts
	// sow appends the cups after one step of p to an empty buffer, from the new rear,
	// which holds a pebble. That is `moved` cups on from the old one.
	sow(p Pattern, buffer []int32) (cups []int32, moved int)
	// beats and atBeat are [Pattern.Beats] and [Pattern.AtBeat].
	beats(p Pattern) int
	atBeat(p Pattern, beat int) Sowing
	predecessors(p Pattern) iter.Seq[Predecessor]
	orbit(ctx context.Context, p Pattern, maxSteps int64, progress Progress) (Orbit, error)
	runner(p Pattern) runner
}

// ruleFacts are what general code has to know of a rule.
type ruleFacts struct {
	name     string
	sentence string // that tells people what it does, and fits a line

	fitsLine, fitsRings bool
	rearMovesOneCup     bool
	isRelay             bool
	restsBelow          int // a rear cup with fewer pebbles is at rest
}

// A rule opts into each of these that holds for it.
type (
	// A lawfulRule has the augmented marching groups for its cycles.
	lawfulRule interface {
		group(p Pattern) (Group, bool)
	}

	// A searchableRule can find all the cycles of a pebble count.
	searchableRule interface {
		// searchTries estimates that work, in tries of a few steps each.
		searchTries(b Board, pebbles int) float64
		findCycles(ctx context.Context, b Board, pebbles int, report func(share float64)) ([]Orbit, error)
	}

	// A countableRule turns each start into a start, and so has a census.
	countableRule interface {
		planCensus(s Survey) (censusPlan, error)
	}
)

// RuleNames returns the names that may end a ring, as in ring:12:relay. A board
// without one has plain sowing.
func RuleNames() []string {
	var names []string
	for _, r := range rules[1:] {
		if r.facts().fitsRings {
			names = append(names, r.facts().name)
		}
	}
	return names
}

// sowing returns the rule of b.
func (b Board) sowing() rule {
	if b.rule == nil {
		return plain{}
	}
	return b.rule
}

func (b Board) facts() ruleFacts { return b.sowing().facts() }

// Explain states the rule of b in one sentence.
func (b Board) Explain() string { return b.facts().sentence }

// RearMovesOneCup reports whether each step moves the rear on by just one cup.
func (b Board) RearMovesOneCup() bool { return b.facts().rearMovesOneCup }

// IsRelay reports whether the hand goes on from the cup where it stopped. A whole run is
// then one move of a game, which comes to rest or never ends.
func (b Board) IsRelay() bool { return b.facts().isRelay }

// HasLaw reports whether the cycles of b are the augmented marching groups. Where they
// are not, whatever deals in a [Group] fails, and cycles are found by [SearchCycles].
func (b Board) HasLaw() bool {
	_, lawful := b.sowing().(lawfulRule)
	return lawful
}

func (b Board) checkLaw() error {
	if b.HasLaw() {
		return nil
	}
	return fmt.Errorf("the %s rule has no known law, and so no marching groups or extras: choose a board such as %v",
		b.facts().name, Board{cups: b.cups, skip: b.skip})
}
