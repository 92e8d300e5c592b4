package automaton

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"math/rand/v2"
)

// rules are the ways to sow. The first is that of the zero Board. To add one, write its file
// and put it here: parsing, help, completion and the conformance test all go by this table.
var rules = []rule{
	plain{},
	relay,
	endless,
	sweep{},
	boxBall{},
}

// A rule is one way to sow. It must be comparable.
type rule interface {
	facts() ruleFacts
	// checkCups refuses cups that the rule cannot sow, or not within maxCups.
	checkCups(cups []int32, maxCups int) error
	randomCups(b Board, n int, random *rand.Rand) []int32
	// sow appends the cups after one step of p to an empty buffer, from the new rear,
	// which holds a pebble. That is `moved` cups on from the old one.
	sow(p Pattern, buffer []int32) (cups []int32, moved int)
	// beats and atBeat are [Pattern.Beats] and [Pattern.AtBeat].
	beats(p Pattern) int
	atBeat(p Pattern, beat int) Sowing
	predecessors(p Pattern) iter.Seq[Predecessor]
	orbit(ctx context.Context, p Pattern, maxSteps int64, progress Progress) (Orbit, error)
	runner(p Pattern) runner
	stepCost(p Pattern) int64
}

// ruleFacts are what general code has to know of a rule.
type ruleFacts struct {
	name         string
	sentence     string // that tells people what it does, and fits a line
	firstPattern string // the name of one that shows it well
	whyNot       string // why it lacks what it has not opted into, and what to type instead

	fitsLine, fitsRings bool
	rearMovesOneCup     bool
	isRelay             bool
	stepIsAPass         bool
	movesPlainGroups    bool // the augmented marching groups of the plain line move as they do there
	groupsPart          bool
	restsBelow          int // a rear cup with fewer pebbles is at rest
}

// A rule opts into each of these that holds for it.
type (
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
		// searchTries estimates that work, in tries of a few steps each.
		searchTries(b Board, pebbles int) float64
		// logStarts estimates the logarithm of the starts, give or take a term that is the same for all n.
		logStarts(b Board, n int) float64
		// findCycles returns them greatest first.
		findCycles(ctx context.Context, b Board, pebbles int, report func(share float64)) (iter.Seq[Orbit], error)
	}

	// A periodCountingRule can count the cycles of each period without keeping them.
	periodCountingRule interface {
		findPeriods(ctx context.Context, b Board, pebbles int, report func(share float64)) (map[int64]int64, error)
		// checkListed refuses pebbles whose cycles are too many to keep.
		checkListed(pebbles int) error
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

// LineBoards returns the line under each rule that fits it, plain sowing first.
func LineBoards() (boards []Board) {
	for _, r := range rules {
		if r.facts().fitsLine {
			boards = append(boards, Board{rule: ruleNamed(r.facts().name)})
		}
	}
	return boards
}

// A Rule is a way to sow, as people choose among them.
type Rule struct {
	Name     string
	Sentence string  // as [Board.Explain]
	First    Pattern // that shows it well
}

// Rules returns every rule, plain sowing first.
func Rules() []Rule {
	all := make([]Rule, len(rules))
	for i, r := range rules {
		all[i] = r.facts().forPeople()
	}
	return all
}

// Rule returns the rule of b.
func (b Board) Rule() Rule { return b.facts().forPeople() }

func (f ruleFacts) forPeople() Rule {
	first, _ := Parse(f.firstPattern) // a test sees to it that there is one of that name
	return Rule{f.name, f.sentence, first}
}

// Take returns the cups of p under r: on the same ring if r fits rings, and else on the line.
// It fails if they do not fit.
func (r Rule) Take(p Pattern) (Pattern, error) {
	b := Board{rule: r.First.board.rule}
	if b.facts().fitsRings {
		b.cups, b.skip = p.board.cups, p.board.skip
	}
	if err := b.checkFit(); err != nil {
		return Pattern{}, err
	}
	return New(b, p.Cups()...)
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

// StepIsAPass reports whether the hand goes along the whole line in each step, so that every group
// moves. A pass can be undone in just one way.
func (b Board) StepIsAPass() bool { return b.facts().stepIsAPass }

// StepName returns what one step is called: "sowing" or "pass".
func (b Board) StepName() string {
	if b.StepIsAPass() {
		return "pass"
	}
	return "sowing"
}

// GroupsPart reports whether each group moves at a speed of its own, so that a pattern may grow for ever.
func (b Board) GroupsPart() bool { return b.facts().groupsPart }

// MovesPlainGroups reports whether b has no law of its own, but moves each augmented marching
// group of the plain line just as that does.
func (b Board) MovesPlainGroups() bool { return b.facts().movesPlainGroups }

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
