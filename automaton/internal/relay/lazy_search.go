package relay

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"
)

// How to find every never-ending move
//
// The real board has 2.3·10^11 starts of 48 pebbles, and some ten thousand cycles. It
// is enough to find their names. A name is the greatest pattern of its cycle, so from
// a name no cup ever holds more than its first one does: call that the ceiling.
//
// Choose a ceiling, put that many pebbles in the first cup, and sow. Nothing depends on
// what another cup started with until the hand comes to scoop it, so choose that only
// then, and try each count in turn. Most branches end while most cups are still
// open, and take all the starts behind them along:
//
//   - the move comes to rest;
//   - a hand is above the ceiling;
//   - the pebbles that are left do not fit under the ceiling in the open cups;
//   - two neighbours start with equal counts.
//
// The last needs a reason. A name lies on its cycle, so each of its cups holds the
// number of laps since it was scooped. Equal neighbours were scooped in the same lap, one
// straight after the other, which takes a hand of one pebble: and that would have ended
// the move. (With skip a hand of m pebbles does it too, unless the ceiling is lower.)
//
// Once every cup is chosen, sow on. Nearly all starts soon rest or break the ceiling.
// The few that touch it again, or last long, go to a judge, which tests whether they are names.
//
// The sowing is done by the engine, which stops at a full hand. An open cup is
// given so many pebbles that it stops there too, so its loop needs no further test.

// openCup is what a cup starts with until its count is chosen.
const openCup = 1 << 30

// A lazySearch has a task for each ceiling and each count of the second cup to be chosen.
type lazySearch struct {
	ring *layout
}

// LazySearch returns the search that chooses each cup as late as it can, if it fits r.
func (r Ring) LazySearch() (s Search, fits bool) {
	const fewestCups = 3 // so that there is a choice to be made
	const mostCups = 64  // as many as branch.open has bits
	if r.Cups < fewestCups || r.Cups > mostCups {
		return nil, false
	}
	return lazySearch{newLayout(r)}, true
}

// A branch is a start of which some cups are chosen, sown until the hand is at an open one.
type branch struct {
	engine  engine
	start   []int32 // the counts that are chosen
	open    uint64  // a bit for each other cup
	left    int     // the pebbles that they started with, in all
	ceiling int

	neighboursDiffer bool // equal neighbours rule a start out
}

// root returns the branch in which no cup is chosen yet.
func (s lazySearch) root(ceiling int) branch {
	cups := s.ring.Cups
	b := branch{engine: *s.ring.newEngine(), left: s.ring.Pebbles}
	b.start = slices.Repeat([]int32{openCup}, cups)
	b.open = math.MaxUint64 >> (64 - cups)
	b.setCeiling(ceiling)
	b.engine.reset(b.start)
	return b
}

func (b *branch) setCeiling(ceiling int) {
	b.ceiling = ceiling
	b.neighboursDiffer = b.engine.LeastHand > 1 && ceiling < b.engine.skipsFrom
}

// countRange returns what the cup under the hand may have started with.
func (b *branch) countRange() (least, most int) {
	gained := b.engine.hand() - openCup
	if gained == 0 { // the first cup
		return b.ceiling, b.ceiling
	}
	// The open cups that lie ahead in this lap have gained one pebble less.
	others := bits.OnesCount64(b.open) - 1
	ahead := bits.OnesCount64(b.open>>b.engine.at) - 1
	room := others*(b.ceiling-gained) + ahead
	return max(0, b.engine.LeastHand-gained, b.left-room), min(b.left, b.ceiling-gained)
}

// equalsANeighbour reports whether a count for a cup is ruled out by the cups beside it.
// The first cup is about to be scooped, so to the last one it counts as empty.
func (b *branch) equalsANeighbour(cup, count int) bool {
	switch {
	case !b.neighboursDiffer || cup == 0:
		return false
	case cup > 1 && int(b.start[cup-1]) == count:
		return true
	case cup == len(b.start)-1:
		return count == 0
	}
	return int(b.start[cup+1]) == count
}

// grow overwrites b with a child of parent, in which the cup under the hand started with count.
// If one cup is then open, it takes what is left. grow reports whether the child may lead to a name.
func (b *branch) grow(parent *branch, count int) bool {
	const worthJudging = 1 << 10 // sowings that a start must last
	cup := parent.engine.at
	if parent.equalsANeighbour(cup, count) {
		return false
	}
	b.open = parent.open &^ (1 << cup)
	b.left = parent.left - count
	b.start[cup] = int32(count)
	last, complete := b.lastOpenCup()
	if complete && b.equalsANeighbour(last, b.left) {
		return false
	}

	e := &b.engine
	e.at, e.lap = cup, parent.engine.lap
	copy(e.emptied, parent.engine.emptied)
	e.emptied[cup] += openCup - count
	if !complete {
		e.sowToHand(b.ceiling+1, math.MaxInt64)
		return e.hand() >= openCup
	}
	e.emptied[last] += openCup - b.left
	_, rests := e.sowToHand(b.ceiling, worthJudging)
	return !rests && e.hand() <= b.ceiling
}

// lastOpenCup returns the one cup that is still open, if there is just one.
func (b *branch) lastOpenCup() (cup int, isLast bool) {
	return bits.TrailingZeros64(b.open), bits.OnesCount64(b.open) == 1
}

// fork returns a branch that can be grown from b, and that shares its start.
func (b *branch) fork() branch {
	child := *b
	child.engine = *b.engine.newEngine()
	return child
}

func (s lazySearch) Tasks() int { return s.ring.Pebbles * (s.ring.Pebbles + 1) }

func (s lazySearch) NewWorker(ctx context.Context, consider func(start []int32)) func(task int) {
	pebbles := s.ring.Pebbles
	w := lazyWorker{ctx: ctx, consider: consider, path: []branch{s.root(0)}}
	for len(w.path) < s.ring.Cups {
		w.path = append(w.path, w.path[0].fork())
	}
	return func(task int) {
		// Neighbouring tasks are alike in size. Scattering them makes the progress even.
		const largePrime = 1_000_000_007
		task = int(int64(task) * largePrime % int64(s.Tasks()))
		ceiling, count := task%pebbles+1, task/pebbles
		if ceiling+count > pebbles {
			return
		}
		for i := range w.path {
			w.path[i].setCeiling(ceiling)
		}
		if w.path[1].grow(&w.path[0], ceiling) {
			least, most := w.path[1].countRange()
			w.tryCounts(1, max(least, count), min(most, count)) // count alone, if it is in the range
		}
	}
}

// A lazyWorker walks the branches depth first.
type lazyWorker struct {
	ctx      context.Context
	consider func(start []int32)
	path     []branch // the branch at each depth, which is the number of cups chosen
}

// tryCounts gives the cup under the hand of path[depth] each count from least to most.
func (w *lazyWorker) tryCounts(depth, least, most int) {
	parent, child := &w.path[depth], &w.path[depth+1]
	for count := least; count <= most; count++ {
		if !child.grow(parent, count) {
			continue
		}
		if last, complete := child.lastOpenCup(); complete {
			child.start[last] = int32(child.left)
			w.consider(child.start)
			child.start[last] = openCup
		} else if w.ctx.Err() == nil {
			childLeast, childMost := child.countRange()
			w.tryCounts(depth+1, childLeast, childMost)
		}
	}
	child.start[parent.engine.at] = openCup
}

// Estimate walks the branches breadth first, but at each depth only a sample of them.
func (s lazySearch) Estimate() (tries float64) {
	const samples = 500
	random := rand.New(rand.NewPCG(1, 0))
	var alive []branch
	for ceiling := range s.ring.Pebbles {
		alive = append(alive, s.root(ceiling+1))
	}
	standsFor := 1.0 // the branches of the whole search, for each of those alive
	for range s.ring.Cups - 1 {
		firstChild := []int{0} // the number of each branch's first child, counted over all branches
		for i := range alive {
			least, most := alive[i].countRange()
			firstChild = append(firstChild, firstChild[i]+max(most-least+1, 0))
		}
		children := firstChild[len(alive)]
		if children == 0 {
			break
		}
		tries += standsFor * float64(children)
		standsFor *= float64(children) / samples
		var next []branch
		for range samples {
			pick := random.IntN(children)
			parent := sort.SearchInts(firstChild, pick+1) - 1
			least, _ := alive[parent].countRange()
			child := alive[parent].fork()
			child.start = slices.Clone(child.start)
			if child.grow(&alive[parent], least+pick-firstChild[parent]) {
				next = append(next, child)
			}
		}
		alive = next
	}
	if s.ring.LeastHand == 1 {
		const longerTries = 15 // as measured: where nothing rests, only the ceiling ends a try
		return tries * longerTries
	}
	return tries
}
