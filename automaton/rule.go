package automaton

import (
	"fmt"
	"iter"
)

// rules are the ways to sow. The first is that of the zero Board, and the only one
// that needs no ring. To add one, write its file and put it here: parsing, help,
// completion and the conformance test all go by this table.
var rules = []rule{
	plain{},
	relay,
	endless,
}

// A rule is a name and one sowing. From those, general code gives orbits, cycles,
// predecessors, the census and every picture. A rule must be comparable.
type rule interface {
	name() string
	// sow appends the cups after one sowing of p to an empty buffer, from the new rear,
	// which holds a pebble. That is `moved` cups on from the old one. If p is at rest
	// it says only that.
	sow(p Pattern, buffer []int32) (cups []int32, moved int, rests bool)
}

// A rule may add any of these faster or richer ways.
type (
	// An explainedRule tells people what it does, in a sentence that fits a line.
	explainedRule interface{ explain() string }

	// An orderlyRule drops the pebbles of the rear cup one by one into the cups that
	// follow, so any moment of a sowing can be told in constant time.
	orderlyRule interface{ dropsInOrder() }

	// A lawfulRule has the augmented marching groups for its cycles.
	lawfulRule interface {
		group(p Pattern) (Group, bool)
		lawEngine(p Pattern) lawEngine
	}

	// A quickRule has no law, but sows faster than by one Step after another.
	quickRule interface {
		searchEngine(p Pattern) searchEngine
	}

	// A reversibleRule may know that on a board no two patterns have the same successor.
	reversibleRule interface{ isReversible(b Board) bool }

	// An undoableRule finds predecessors without trying every start.
	undoableRule interface {
		predecessors(p Pattern) iter.Seq[Predecessor]
	}

	// A searchableRule may find the cycles of a board without trying every start.
	searchableRule interface {
		nameSearch(b Board, pebbles int) (search nameSearch, ok bool)
	}

	// A countableRule takes the census without visiting every start.
	countableRule interface {
		planCensus(s Survey) (censusPlan, error)
	}
)

// RuleNames returns the names that may end a ring, as in ring:12:relay. A board
// without one has plain sowing.
func RuleNames() []string {
	var names []string
	for _, r := range rules[1:] {
		names = append(names, r.name())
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

// Explain states the rule of b in one sentence.
func (b Board) Explain() string {
	if r, ok := b.sowing().(explainedRule); ok {
		return r.explain()
	}
	return "Sow by the " + b.sowing().name() + " rule."
}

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
		b.sowing().name(), Board{cups: b.cups, skip: b.skip})
}

func (b Board) isReversible() bool {
	r, ok := b.sowing().(reversibleRule)
	return ok && r.isReversible(b)
}
