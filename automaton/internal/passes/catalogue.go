package passes

import (
	"encoding/binary"
	"math"
	"slices"
)

// The limits of a kind keep its table within a gigabyte, and the product of a period and a shift within 64 bits.
const (
	longestPeriod = 1 << 26
	longestShift  = 1 << 36
)

// mostShapes is how many phases of a kind are kept whole. Any other is sown from the last one before it.
const mostShapes = 64

// manyCups is the size from which a row is worth fewer copies, at some cost in time.
const manyCups = 1 << 20

// A catalogue has the kinds that are known under one hand.
type catalogue struct {
	hand    Hand
	byShape map[string]phaseOfKind
	size    int64 // the cups and edges that it keeps
	stretch *Kind // the latest

	key   []byte
	trial loneRow
}

type phaseOfKind struct {
	kind  *Kind
	phase int64
}

func newCatalogue(hand Hand) *catalogue {
	return &catalogue{hand: hand, byShape: map[string]phaseOfKind{}}
}

// appendKey appends bytes that are equal just for equal shapes.
func appendKey(key []byte, cups []cup) []byte {
	last := cups[0].place
	for _, c := range cups {
		key = binary.AppendUvarint(key, uint64(c.place-last))
		key = binary.AppendUvarint(key, uint64(c.held))
		last = c.place
	}
	return key
}

// lookUp returns the group that has these cups at a pass. Its Kind is nil if they are neither a known shape nor a stretch.
func (c *catalogue) lookUp(cups []cup, pass int64) Group {
	c.key = appendKey(c.key[:0], cups)
	known, isKnown := c.byShape[string(c.key)]
	if !isKnown {
		return c.stretchOf(cups, pass)
	}
	return Group{known.kind, pass - known.phase, cups[0].place - known.kind.edges[known.phase].rear}
}

// learn is lookUp, but tries an unknown shape alone for so much work. If it comes back, and has no cut
// that always holds, it is a group.
func (c *catalogue) learn(cups []cup, pass, mostWork int64, spend func(work int) error) (Group, error) {
	if g := c.lookUp(cups, pass); g.Kind != nil {
		return g, nil
	}
	c.trial.set(cups)
	mark(c.trial.cups[1:], heldThisRound)
	name, namedAt := cups, pass
	var laterName []cup
	for period := int64(1); mostWork > 0 && period <= longestPeriod; period++ {
		c.trial.pass(c.hand)
		now := c.trial.cups
		work := workPerCup*len(now) + workPerZone
		if err := spend(work); err != nil {
			return Group{}, err
		}
		mostWork -= int64(work)
		if compareShapes(now, name) > 0 {
			laterName = appendMoved(laterName[:0], now, 0)
			name, namedAt = laterName, pass+period
		}
		if compareShapes(now, cups) != 0 {
			continue
		}
		shift := now[0].place - cups[0].place
		if shift > longestShift || slices.ContainsFunc(now, func(c cup) bool { return c.cut != 0 }) {
			break
		}
		if g := c.lookUp(name, namedAt); g.Kind != nil { // it was at a phase that is not kept whole
			return g, nil
		}
		kind, err := c.add(name, period, shift, spend)
		return Group{kind, namedAt, name[0].place}, err
	}
	return Group{}, nil
}

// add goes round a cycle once more, from its name, and enters it as a kind.
func (c *catalogue) add(name []cup, period, shift int64, spend func(work int) error) (*Kind, error) {
	shapes := int64(min(mostShapes, manyCups/len(name)+1))
	k := &Kind{Period: period, Shift: shift, hand: c.hand, edges: make([]edges, period), stride: (period + shapes - 1) / shapes}
	for _, full := range name {
		k.Pebbles += int(full.held)
	}
	c.trial.cups = appendMoved(c.trial.cups[:0], name, -name[0].place)
	for phase := range period {
		if phase%k.stride == 0 {
			k.shapes = append(k.shapes, slices.Clone(c.trial.cups))
		}
		k.edges[phase].rear = c.trial.cups[0].place
		c.trial.pass(c.hand)
		k.edges[phase].reach = c.trial.cups[len(c.trial.cups)-1].place
		if err := spend(workPerCup*len(c.trial.cups) + workPerZone); err != nil {
			return nil, err
		}
	}
	k.sway = max(k.swayOf(func(e edges) int64 { return e.rear }), k.swayOf(func(e edges) int64 { return e.reach }))
	for i, shape := range k.shapes {
		c.byShape[string(appendKey(c.key[:0], shape))] = phaseOfKind{k, int64(i) * k.stride}
		c.size += int64(len(shape))
	}
	c.size += period
	return k, nil
}

// swayOf returns the range within which an edge strays from the steady motion of its kind, rounded up to whole cups.
func (k *Kind) swayOf(edge func(edges) int64) int64 {
	least, most := int64(math.MaxInt64), int64(math.MinInt64)
	for phase, e := range k.edges {
		lead := edge(e)*k.Period - int64(phase)*k.Shift // in cups times the period
		least, most = min(least, lead), max(most, lead)
	}
	return (most - least + k.Period - 1) / k.Period
}
