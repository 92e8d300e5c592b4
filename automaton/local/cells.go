package local

import (
	"context"
	"fmt"

	"example.org/owari/automaton"
)

// Encode returns the cells of p as the rule has them between two sowings: with the
// rear cup just scooped. It refuses a pattern whose cups would ever hold more than
// [MaxCup].
func Encode(ctx context.Context, p automaton.Pattern) ([]State, error) {
	if p.Board() != (automaton.Board{}) {
		return nil, fmt.Errorf("the local rule carries out plain sowing on the line, and no other: type the cups without @%v", p.Board())
	}
	orbit, err := p.Orbit(ctx, nil)
	if err != nil {
		return nil, err
	}
	// A cup is at its fullest when it is scooped, so it is enough to watch the hands.
	sower := automaton.NewSower(p)
	for step := range max(orbit.Transient+orbit.Period, int64(p.Len())) {
		if hand := sower.Hand(); hand > MaxCup {
			return nil, fmt.Errorf("a cup holds %d pebbles at step %d, and Golly's 256 states allow only %d: choose a pattern with smaller cups",
				hand, step, MaxCup)
		}
		if err := sower.Advance(ctx, 1, nil); err != nil {
			return nil, err
		}
	}
	cells := make([]State, p.Len())
	for i := range cells {
		cells[i] = State(p.Cup(i))
	}
	cells[0] = scooped(p.Cup(0))
	return cells, nil
}
