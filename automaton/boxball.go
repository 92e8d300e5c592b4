package automaton

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
)

// A boxBallRule is the box-ball system of Takahashi and Satsuma. A cup holds one pebble at most. A group
// of k pebbles moves k cups a pass, and when it overtakes a slower one, both come out whole.
type boxBallRule struct{ passRule }

const boxBallSentence = "Pick up each pebble on the way, and drop one in each empty cup."

var boxBall = boxBallRule{passRule{
	hand: PassingHand{Scoops: everyCount, Takes: everyCount},
	stated: ruleFacts{
		name: "boxball", sentence: boxBallSentence,
		paragraph: "This is the box-ball system. A cup holds one pebble at most, and the hand goes along the whole line. " +
			boxBallSentence + " That is one pass. A group of k pebbles moves k cups a pass. " +
			"When it overtakes a slower group, both come out whole.",
		firstPattern: "box-overtake",
		whyNot: "groups of different lengths part for ever, and may begin at any distance: " +
			"type orbit 1x4 0x6 1 @line:boxball to follow one pattern",
		motion: BoxBallPasses,
	},
}}

// predecessors walks back with the same hand, which undoes its own pass.
func (r boxBallRule) predecessors(p Pattern) iter.Seq[Predecessor] { return undoPass(p, r.hand.meet) }

func (boxBallRule) checkCups(cups []int32, _ int) error {
	if held := slices.Max(cups); held > 1 {
		return fmt.Errorf("under the boxball rule a cup holds 0 or 1, not %d: type 1x%[1]d for a group of %[1]d pebbles", held)
	}
	return nil
}

func (boxBallRule) marching(order int) (held, cups int) { return 1, order }

func (boxBallRule) mostRandomPebbles() int { return 3_300_000 }

// randomCups fills each cup after the first with a chance of one in three. It gives up once the cups
// are more than MaxCups, which is for the caller to refuse.
func (boxBallRule) randomCups(_ Board, n int, random *rand.Rand) []int32 {
	cups := append(make([]int32, 0, min(3*n, MaxCups)+n/64+64), 1)
	for placed := 1; placed < n && len(cups) <= MaxCups; placed++ {
		for random.IntN(3) > 0 {
			cups = append(cups, 0)
		}
		cups = append(cups, 1)
	}
	return cups
}

// stepCost goes by the blocks, whose number no pass changes.
func (boxBallRule) stepCost(p Pattern) int64 {
	const cupsPerBlock = 2 // a block takes as long to move as this many cups
	var blocks, before int32
	for _, held := range p.cups {
		blocks += held &^ before // a block begins at a 1 after a 0
		before = held
	}
	return cupsPerBlock * int64(blocks)
}

// boxBallGroups returns the groups as they come out, which is shortest first.
//
// Strike out every "1 0" at once, and repeat: round j strikes one pair for each group of at least j
// pebbles. The pairs nest like brackets, and a pair goes in the round after the last of those within
// it. So a stack does all the rounds in one walk.
func boxBallGroups(p Pattern) (groups FinalGroups) {
	var open []int    // for each 1 that waits for its 0, the last round of the pairs within it
	var pairsIn []int // the pairs that are struck out in each round, from round 0
	for i := 0; i < len(p.cups) || len(open) > 0; i++ {
		if p.Cup(i) > 0 {
			open = append(open, 0)
			continue
		}
		if len(open) == 0 {
			continue
		}
		round := open[len(open)-1]
		open = open[:len(open)-1]
		if round == len(pairsIn) {
			pairsIn = append(pairsIn, 0)
		}
		pairsIn[round]++
		if outer := len(open) - 1; outer >= 0 {
			open[outer] = max(open[outer], round+1)
		}
	}
	pairsIn = append(pairsIn, 0)
	groups = make(FinalGroups, 0, pairsIn[0])
	ones := slices.Repeat([]int32{1}, len(pairsIn))
	for pebbles := 1; pebbles < len(pairsIn); pebbles++ {
		if number := pairsIn[pebbles-1] - pairsIn[pebbles]; number > 0 {
			g := FinalGroup{Pebbles: pebbles, Period: 1, Shift: int64(pebbles), Cycle: Pattern{p.board, ones[:pebbles], pebbles}}
			groups = append(groups, slices.Repeat(FinalGroups{&g}, number)...)
		}
	}
	return groups
}

func (boxBallRule) orbit(ctx context.Context, p Pattern, maxSteps int64, progress Progress) (Orbit, error) {
	groups := boxBallGroups(p)
	if shortest, longest := groups[0], groups[len(groups)-1]; shortest.Pebbles == longest.Pebbles {
		return Orbit{Start: p, Period: 1, Shift: longest.Shift, Cycle: p, FinalGroups: groups}, nil
	}
	r := &boxBallRunner{blocks: blocksOf(p)}
	err := r.passUntilApart(&workMeter{ctx: ctx, progress: progress}, maxSteps)
	if err != nil || !r.isApart() {
		return Orbit{Start: p, Fate: FateUnknown, FinalGroups: groups}, err
	}
	o := Orbit{Start: p, Fate: FateApart, Transient: r.step, FinalGroups: groups}
	if r.cups() <= MaxCups {
		o.Cycle = p.with(r.Front(MaxCups))
	}
	return o, nil
}
