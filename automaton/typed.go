package automaton

import (
	"fmt"
	"slices"

	"example.org/owari/automaton/internal/numbers"
)

// A typedRule is a rule of passes that is named by its hand, as S1+/T3 is. Its groups may lie still, or travel
// at any speed. They collide, merge and split.
type typedRule struct{ passRule }

// A listedRule is a typed rule that is worth seeing.
type listedRule struct {
	hand         PassingHand
	firstPattern string
	shows        string // what comes of the rule
}

var (
	takesThrees           = PassingHand{everyCount, noCount.Toggle(3)}
	takesTwos             = PassingHand{everyCount, noCount.Toggle(2)}
	leavesOnes            = PassingHand{CountsFrom(2), noCount}
	leavesOnesTakesThrees = PassingHand{CountsFrom(2), noCount.Toggle(3)}
)

var listedRules = []listedRule{
	{
		takesThrees, "glider-race",
		"Groups travel at speeds such as 4/3 and 9/7 cups a pass. They collide, merge and split.",
	},
	{
		takesTwos, "twos-chase",
		"A row of twos with as many ones ahead of it marches unchanged, and the longer it is, the faster.",
	},
	{
		leavesOnes, "hungry-pair",
		"A lone pebble may not be played, as in Bao. Marching groups eat the lone pebbles in their way, and grow.",
	},
	{
		leavesOnesTakesThrees, "plough-team",
		"Lone pebbles lie still, and fast groups plough through them.",
	},
}

// TypedBoards returns the line under each of the typed rules that are worth seeing.
func TypedBoards() (boards []Board) {
	for _, listed := range listedRules {
		boards = append(boards, listed.hand.Board())
	}
	return boards
}

// Board returns the line under the rule that h makes. For S1+/T that is the sweep rule. S1+/T1+ is
// a typed rule, whose cups may hold more than those of box-ball.
func (h PassingHand) Board() Board {
	if h == sweep.hand {
		return Board{rule: sweep}
	}
	return Board{rule: newTypedRule(h)}
}

// PassingHand returns the hand of b, if its step is a pass.
func (b Board) PassingHand() (PassingHand, bool) {
	r, isPass := b.rule.(interface{ passingHand() PassingHand })
	if !isPass {
		return PassingHand{}, false
	}
	return r.passingHand(), true
}

func newTypedRule(h PassingHand) typedRule {
	name := h.String()
	stated := ruleFacts{
		name:         name,
		motion:       TypedPasses,
		sentence:     h.sentence(),
		paragraph:    h.paragraph(),
		firstPattern: "random:60:1@line:" + name,
		whyNot:       "a pass may leave gaps, which no start has: type census 1..12 --board line:" + name + " to see where the starts end",
	}
	if i := slices.IndexFunc(listedRules, func(listed listedRule) bool { return listed.hand == h }); i >= 0 {
		stated.firstPattern = listedRules[i].firstPattern
		stated.paragraph += " " + listedRules[i].shows
	}
	return typedRule{passRule{h, stated}}
}

// cupsInWords returns "full cup" or "cup of 2 or more".
func (s Counts) cupsInWords() string {
	if s == everyCount {
		return "full cup"
	}
	return "cup of " + s.inWords()
}

func (h PassingHand) sentence() string {
	switch {
	case h.Scoops == noCount:
		return "Scoop no cup, so that nothing ever moves."
	case h.Takes == noCount:
		return fmt.Sprintf("Sow each %s, and go by the others.", h.Scoops.cupsInWords())
	}
	return fmt.Sprintf("Sow each %s, but take along any %s on the way.", h.Scoops.cupsInWords(), h.Takes.cupsInWords())
}

func (h PassingHand) paragraph() string {
	empty := "scoops the next " + h.Scoops.cupsInWords()
	if h.Scoops == noCount {
		empty = "scoops no cup, so nothing ever moves"
	}
	laden := "drops one in each cup"
	if h.Takes != noCount {
		laden = "takes along any " + h.Takes.cupsInWords() + ", and drops one pebble in each other cup"
	}
	return fmt.Sprintf("One hand goes along the whole line, from the rear to the front. That is one pass. "+
		"When the hand is empty, it %s (S%v). While it holds pebbles, it %s (T%v).", empty, h.Scoops, laden, h.Takes)
}

// checkCups also limits the pebbles, for one pass may put each of them in a cup of its own.
func (r typedRule) checkCups(cups []int32, maxCups int) error {
	pebbles := 0
	for _, held := range cups {
		pebbles += int(held)
	}
	if pebbles > maxCups {
		return fmt.Errorf("under the %s rule %d pebbles may spread past the limit of %s cups: ask for fewer pebbles",
			r.stated.name, pebbles, numbers.Limit(int64(maxCups)))
	}
	return nil
}

func (typedRule) mostRandomPebbles() int { return MaxCups }

// stepCost goes by the pebbles, for gaps cost nothing. A full cup takes as long as several cups of a plain row.
func (typedRule) stepCost(p Pattern) int64 {
	const cupsPerPebble = 4
	return cupsPerPebble * int64(p.pebbles)
}
