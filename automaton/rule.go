package automaton

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"math/rand/v2"
)

// rules are the ways to sow that have a word for a name. The first is that of the zero Board. To add one,
// put it here: parsing, help, completion and the conformance test all go by this table.
var rules = []rule{
	plainRule{},
	relaySowing,
	endlessSowing,
	sweep,
	boxBall,
}

// A rule is one way to sow. It is a value, which may have parameters, and it must be comparable.
type rule interface {
	facts() ruleFacts
	// checkCups refuses cups that the rule cannot sow, or not within maxCups.
	checkCups(cups []int32, maxCups int) error
	// randomCups lays out a random start of n pebbles. A rule of passes may give up once the cups are more than MaxCups.
	randomCups(b Board, n int, random *rand.Rand) []int32
	// mostRandomPebbles is so many that a random start is as good as sure to be laid out whole.
	mostRandomPebbles() int
	// sow appends the cups after one step of p to an empty buffer, from the new rear,
	// which holds a pebble. That is `moved` cups on from the old one.
	sow(p Pattern, buffer []int32) (cups []int32, moved int)
	// beats and atBeat are [Pattern.Beats] and [Pattern.AtBeat].
	beats(p Pattern) int
	atBeat(p Pattern, beat int) Sowing
	stepCost(p Pattern) int64
	// orbit and runner are the rule's own ways to a fate and to a far step.
	orbit(ctx context.Context, p Pattern, maxSteps int64, progress Progress) (Orbit, error)
	runner(p Pattern) runner
}

// ruleFacts are what general code has to know of a rule.
type ruleFacts struct {
	name         string
	sentence     string // tells people what the rule does, and fits a line
	paragraph    string // tells them in full
	firstPattern string // a pattern that shows the rule well, as Parse reads it
	whyNot       string // why the rule lacks what it has not opted into, and what to type instead

	motion              Motion
	fitsLine, fitsRings bool
	restsBelow          int // a rear cup with fewer pebbles is at rest
}

// A rule opts into each of these interfaces that holds for it.
type (
	// An undoableRule can list the patterns that one step turns into a given one.
	undoableRule interface {
		predecessors(p Pattern) iter.Seq[Predecessor]
	}

	// A lawfulRule has the augmented marching groups for its cycles.
	lawfulRule interface {
		group(p Pattern) (Group, bool)
	}

	// A ruleWithOwnGroups has other marching groups than plain sowing: so many cups that hold so many pebbles.
	ruleWithOwnGroups interface {
		marching(order int) (held, cups int)
	}

	// A listableRule has finitely many starts of a pebble count. The greatest has all in one cup.
	listableRule interface {
		countStarts(b Board, n int) (*big.Int, error)
		// lesserStart overwrites cups with the next lesser start, and returns nil after the last.
		lesserStart(b Board, cups []int32) []int32
	}

	// A searchableRule can find all the cycles of a pebble count.
	searchableRule interface {
		// searchTries estimates the work of the search, in tries of a few steps each.
		searchTries(b Board, pebbles int) float64
		// logStarts estimates the logarithm of the starts, give or take a term that is the same for all n.
		logStarts(b Board, n int) float64
		// findCycles returns the cycles, greatest name first.
		findCycles(ctx context.Context, b Board, pebbles int, report func(share float64)) (iter.Seq[Orbit], error)
	}

	// A periodCountingRule can count the cycles of each period without keeping them.
	periodCountingRule interface {
		findPeriods(ctx context.Context, b Board, pebbles int, report func(share float64)) (map[int64]int64, error)
		// checkListed refuses pebbles whose cycles are too many to keep.
		checkListed(pebbles int) error
	}

	// A countableRule has a census of its starts.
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

// LineBoards returns the line under each named rule that fits it, plain sowing first.
func LineBoards() (boards []Board) {
	for _, r := range rules {
		if r.facts().fitsLine {
			boards = append(boards, Board{}.under(r))
		}
	}
	return boards
}

// A Rule is a way to sow, as people choose among them.
type Rule struct {
	Name     string
	Sentence string  // what the rule does, as [Board.Explain] tells it
	First    Pattern // a pattern that shows the rule well

	rule rule
}

// Rules returns every named rule, plain sowing first, and then those of [TypedBoards].
func Rules() (all []Rule) {
	for _, r := range rules {
		all = append(all, Board{}.under(r).Rule())
	}
	for _, b := range TypedBoards() {
		all = append(all, b.Rule())
	}
	return all
}

// Rule returns the rule of b.
func (b Board) Rule() Rule {
	facts := b.facts()
	first, _ := Parse(facts.firstPattern) // a test sees to it that this can be read
	return Rule{facts.name, facts.sentence, first, b.rule}
}

// Take returns the cups of p under r: on the same ring if r fits rings, and else on the line.
// It fails if they do not fit.
func (r Rule) Take(p Pattern) (Pattern, error) {
	b := Board{rule: r.rule}
	if b.facts().fitsRings {
		b.cups, b.skip = p.board.cups, p.board.skip
	}
	if err := b.checkFit(); err != nil {
		return Pattern{}, err
	}
	return New(b, p.Cups()...)
}

// under returns b with another rule. Plain sowing is kept as nil, so that equal boards compare equal.
func (b Board) under(r rule) Board {
	b.rule = r
	if r == (plainRule{}) {
		b.rule = nil
	}
	return b
}

// sowing returns the rule of b.
func (b Board) sowing() rule {
	if b.rule == nil {
		return plainRule{}
	}
	return b.rule
}

func (b Board) facts() ruleFacts { return b.sowing().facts() }

// Explain states the rule of b in one sentence.
func (b Board) Explain() string { return b.facts().sentence }

// ExplainInFull tells in a paragraph what the rule of b does, and what comes of it.
func (b Board) ExplainInFull() string { return b.facts().paragraph }

// lacks returns the error for something that the rule of b has not opted into.
func (b Board) lacks(what string) error {
	return fmt.Errorf("the %s rule has no %s: %s", b.facts().name, what, b.facts().whyNot)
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
	return fmt.Errorf("the %s rule has no known law of marching groups and extras: choose a board such as %v",
		b.facts().name, Board{cups: b.cups, skip: b.skip})
}
