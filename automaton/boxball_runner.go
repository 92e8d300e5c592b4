package automaton

import (
	"context"
	"math"
	"slices"
)

// A block is full cups side by side, between empty ones.
type block struct{ first, pebbles int64 }

func (b block) end() int64 { return b.first + b.pebbles }

func blocksOf(p Pattern) (blocks []block) {
	for i, held := range p.cups {
		switch {
		case held == 0:
		case p.Cup(i-1) > 0:
			blocks[len(blocks)-1].pebbles++
		default:
			blocks = append(blocks, block{int64(i), 1})
		}
	}
	return blocks
}

// BlockLengths is for pictures where a cup holds one pebble at most. It returns p on the plain line, with each
// full cup holding the length of its block: the full cups that stand side by side with it.
func (p Pattern) BlockLengths() Pattern {
	lengths := Pattern{cups: make([]int32, len(p.cups))}
	for _, b := range blocksOf(p) {
		for cup := b.first; cup < b.end(); cup++ {
			lengths.cups[cup] = int32(b.pebbles)
		}
		lengths.pebbles += int(b.pebbles * b.pebbles)
	}
	return lengths
}

// A boxBallRunner moves whole blocks, and leaps over the passes in which none meets another.
type boxBallRunner struct {
	blocks []block // the blocks, at their places on the ground
	step   int64
}

func (boxBallRule) runner(p Pattern) runner { return &boxBallRunner{blocks: blocksOf(p)} }

// pass picks up each block, and drops as much of the hand as fits in the gap after it.
func (r *boxBallRunner) pass() {
	var hand int64
	last := len(r.blocks) - 1
	for i, b := range r.blocks[:last] {
		hand += b.pebbles
		dropped := min(hand, r.blocks[i+1].first-b.end())
		r.blocks[i] = block{b.end(), dropped}
		hand -= dropped
	}
	r.blocks[last] = block{r.blocks[last].end(), r.blocks[last].pebbles + hand}
	r.step++
}

const forEver = math.MaxInt64

// freePasses returns for how many passes each block has room to move on by its own length.
func (r *boxBallRunner) freePasses() int64 {
	passes := int64(forEver)
	for i, ahead := range r.blocks[1:] {
		b := r.blocks[i]
		spare := ahead.first - b.end() - b.pebbles
		if spare < 0 {
			return 0
		}
		if gain := b.pebbles - ahead.pebbles; gain > 0 {
			passes = min(passes, spare/gain+1)
		}
	}
	return passes
}

func (r *boxBallRunner) isApart() bool { return r.freePasses() == forEver }

// leap makes passes in which each block moves on by its own length. There must be room for that.
func (r *boxBallRunner) leap(passes int64) {
	for i := range r.blocks {
		r.blocks[i].first += passes * r.blocks[i].pebbles
	}
	r.step += passes
}

// passUntilApart makes passes until no block will meet another again, or up to the last step.
func (r *boxBallRunner) passUntilApart(meter *workMeter, last int64) error {
	for free := r.freePasses(); free != forEver && r.step < last; free = r.freePasses() {
		if free > 0 {
			r.leap(min(free, last-r.step))
		} else {
			r.pass()
		}
		if err := meter.count(len(r.blocks), r.step); err != nil {
			return err
		}
	}
	return nil
}

// Advance makes all the steps or none.
func (r *boxBallRunner) Advance(ctx context.Context, steps, maxSteps int64, progress Progress) (made int64, err error) {
	next := boxBallRunner{slices.Clone(r.blocks), r.step}
	wanted := r.step + steps
	if err := next.passUntilApart(&workMeter{ctx: ctx, progress: progress}, min(wanted, maxSteps)); err != nil {
		return 0, err
	}
	if next.step < wanted && !next.isApart() {
		return 0, ErrOutOfReach
	}
	fastest := next.blocks[len(next.blocks)-1]
	if wanted-next.step > (furthestPlace-fastest.first)/fastest.pebbles {
		return 0, errPastTheGround
	}
	next.leap(wanted - next.step)
	if next.cups() > MaxCups {
		return 0, errPastMaxCups
	}
	*r = next
	return steps, nil
}

func (r *boxBallRunner) Hand() int    { return 1 }
func (r *boxBallRunner) Moved() int64 { return r.blocks[0].first }
func (r *boxBallRunner) cups() int64  { return r.blocks[len(r.blocks)-1].end() - r.Moved() }

func (r *boxBallRunner) Front(cups int) []int32 {
	front := make([]int32, min(int64(cups), r.cups()))
	for _, b := range r.blocks {
		for cup := b.first - r.Moved(); cup < min(b.end()-r.Moved(), int64(len(front))); cup++ {
			front[cup] = 1
		}
	}
	return front
}
