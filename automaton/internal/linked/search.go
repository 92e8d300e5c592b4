package linked

import (
	"context"
	"math/bits"
	"slices"
	"sync/atomic"

	"example.org/owari/automaton/internal/parallel"
)

// A Cycle is named by its greatest pattern.
type Cycle struct {
	Name   Code
	Period int64
}

// Search finds every cycle of the linked patterns of up to 31 pebbles, and hands each to the worker
// that found it. Workers are numbered from 0.
//
// It goes round each cycle once. Each class is a task of its own. Every cycle of a class has
// patterns in which the class's gate is empty, and those are about a fifth of all. So only they are
// tried as starts, and only they are remembered as visited.
func Search(ctx context.Context, pebbles, workers int, report func(share float64), found func(worker int, c Cycle)) error {
	tasks := slices.Collect(classes(pebbles))
	var total int64
	for _, c := range tasks {
		total += c.size()
	}
	var done atomic.Int64
	searchers := make([]*searcher, workers)
	return parallel.Do(ctx, workers, len(tasks), func(worker, task int) {
		if searchers[worker] == nil {
			searchers[worker] = &searcher{pebbles: pebbles, found: func(c Cycle) { found(worker, c) }}
		}
		searchers[worker].search(tasks[task])
		soFar := done.Add(tasks[task].size())
		if worker == 0 {
			report(float64(soFar) / float64(total))
		}
	})
}

// mostCups is enough for 31 pebbles, and the empty cup at the furthest reach.
const mostCups = 32

// A searcher finds the cycles of one class after another.
type searcher struct {
	pebbles int
	found   func(Cycle)

	last      int   // the furthest reach; that cup is always empty
	gate      int   // as class.gate
	unvisited int64 // patterns
	visited   codeSet

	start  [mostCups]uint8 // the reach of each cup
	unused [mostCups]uint8 // by reach, how many cups are still to be given it
	ground [256]uint8      // over which the reaches march
}

func (s *searcher) search(c class) {
	var gatePatterns int64
	s.last, s.unvisited = len(c), c.size()
	s.gate, gatePatterns = c.gate()
	s.visited.reset(gatePatterns)
	var reaches uint32
	for v := 1; v <= s.last; v++ {
		cups, _ := c.reaching(v)
		s.unused[v] = uint8(cups)
		if cups > 0 {
			reaches |= 1 << v
		}
	}
	s.arrange(s.last, reaches, 0, s.pebbles+s.last)
}

// arrange gives a cup, and then those behind it, each reach that is left. Those are the bits of
// reaches. The code has the cups ahead, and bit is where this cup ends in it.
func (s *searcher) arrange(cup int, reaches uint32, code Code, bit int) {
	code |= highestBit >> bit
	if cup == 0 {
		s.start[0] = uint8(bits.TrailingZeros32(reaches))
		if s.visited.add(code) {
			s.goRound(code)
		}
		return
	}
	choices := reaches >> cup << cup
	if cup == s.gate {
		choices = 1 << cup
	}
	for ; choices != 0 && s.unvisited > 0; choices &= choices - 1 { // each turn clears the lowest bit
		reach := bits.TrailingZeros32(choices)
		s.start[cup] = uint8(reach)
		s.unused[reach]--
		left := reaches
		if s.unused[reach] == 0 {
			left &^= 1 << reach
		}
		s.arrange(cup-1, left, code, bit-(reach-cup)-1)
		s.unused[reach]++
	}
}

// goRound follows the start, which has that code, round its cycle.
//
// A cup that is sown gains a pebble and comes one cup nearer the rear, so it keeps its reach and its
// place on the ground. A pass therefore has to visit only the cups that it scoops. Each of those
// gets the reach of the one before, whose sowing has ended just behind it.
func (s *searcher) goRound(start Code) {
	cups, last, gate := s.last+1, uint8(s.last), uint8(s.gate)
	ground := &s.ground
	copy(ground[:], s.start[:cups])
	cycle := Cycle{Name: start}
	greatestRear := s.start[0]
	for rear := uint8(0); ; {
		reach := ground[rear]
		rear++
		for reach < last {
			reach, ground[rear+reach] = ground[rear+reach], reach
		}
		ground[rear+last] = last
		cycle.Period++
		if int(rear) > len(ground)-2*mostCups {
			copy(ground[:], ground[rear:][:cups])
			rear = 0
		}
		atGate := ground[rear+gate] == gate
		if !atGate && ground[rear] < greatestRear {
			continue
		}
		code := codeOf(ground[rear:][:cups])
		if code == start {
			break
		}
		if code < cycle.Name {
			cycle.Name, greatestRear = code, ground[rear]
		}
		if atGate {
			s.visited.add(code)
		}
	}
	s.unvisited -= cycle.Period
	s.found(cycle)
}

// A codeSet is a hash table that is several times as quick to fill and to empty as a map.
type codeSet struct {
	slots []Code // 0 where there is none
	shift int
}

// reset empties the set, and makes room for that many codes.
func (s *codeSet) reset(codes int64) {
	slotBits := bits.Len64(uint64(codes)) + 1
	s.slots = slices.Grow(s.slots[:0], 1<<slotBits)[:1<<slotBits]
	clear(s.slots)
	s.shift = 64 - slotBits
}

// add reports whether the code is new.
func (s *codeSet) add(code Code) bool {
	const goldenRatio = 0x9e3779b97f4a7c15 // as a fraction of 2^64, for Fibonacci hashing
	slot := int((code ^ code>>32) * goldenRatio >> s.shift)
	for s.slots[slot] != 0 {
		if s.slots[slot] == code {
			return false
		}
		slot = (slot + 1) & (len(s.slots) - 1)
	}
	s.slots[slot] = code
	return true
}
