package passes

import "slices"

// stretchCups is how many still cups make a stretch. Like any sleeper, it wakes whole, and is then divided anew.
const stretchCups = 256

// joinStretches takes the marks off the cuts within each stretch of a zone. It returns how many pieces the zone then has.
func (h Hand) joinStretches(cups []cup) (pieces int) {
	still := 0 // the cups just behind cup i that lie still, each between two cuts
	for i, c := range cups {
		beginsPiece := i == 0 || c.cut&heldThisRound != 0
		if beginsPiece {
			pieces++
		}
		switch {
		case !beginsPiece || has(h.Scoops, c.held):
			still = 0
		case still < stretchCups:
			still++
		default:
			for j := i - stretchCups + 1; j < i; j++ {
				cups[j].cut &^= heldThisRound
			}
			pieces, still = pieces-stretchCups+1, 1
		}
	}
	return pieces
}

// stretchOf returns cups as one sleeper. Its Kind is nil if they are no stretch. Equal stretches in a row share their kind.
func (c *catalogue) stretchOf(cups []cup, pass int64) Group {
	if len(cups) != stretchCups || slices.ContainsFunc(cups, func(full cup) bool { return has(c.hand.Scoops, full.held) }) {
		return Group{}
	}
	if c.stretch == nil || compareShapes(cups, c.stretch.shapes[0]) != 0 {
		shape := appendMoved(nil, cups, -cups[0].place)
		c.stretch = &Kind{Period: 1, hand: c.hand, edges: []edges{{reach: shape[stretchCups-1].place}}, shapes: [][]cup{shape}, stride: 1}
	}
	return Group{c.stretch, pass, cups[0].place}
}

// StillCups returns the pebbles in each cup of a kind that lies still. Each of those cups is a group.
func (k *Kind) StillCups() (held []int32) {
	for _, c := range k.shapes[0] {
		held = append(held, c.held)
	}
	return held
}
