package automaton

import (
	"context"

	"example.org/owari/automaton/internal/relay"
)

// relayRing returns a board with that many pebbles, in the terms of package relay.
func relayRing(b Board, pebbles int) relay.Ring {
	return relay.Ring{Cups: b.cups, Skip: b.skip, LeastHand: b.facts().restsBelow, Pebbles: pebbles}
}

func (relayRule) orbit(ctx context.Context, p Pattern, maxSteps int64, progress Progress) (Orbit, error) {
	found, err := relayRing(p.board, p.pebbles).Orbit(ctx, p.cups, maxSteps, progress.report)
	switch {
	case err != nil:
		return Orbit{}, err
	case found.Fate == relay.Rest:
		return Orbit{Start: p, Fate: FateRest, Transient: found.Transient, Cycle: p.with(found.End)}, nil
	case found.Fate == relay.Cycle:
		return Orbit{Start: p, Transient: found.Transient, Period: found.Period, Shift: found.Shift, Cycle: p.with(found.End)}, nil
	}
	return Orbit{Start: p, Fate: FateUnknown}, nil
}

// A relayRunner is the runner of package relay, as a [Sower] needs it.
type relayRunner struct{ *relay.Runner }

func (relayRule) runner(p Pattern) runner {
	return relayRunner{relayRing(p.board, p.pebbles).NewRunner(p.cups)}
}

func (r relayRunner) Front(int) []int32 { return r.Cups() }

func (r relayRunner) Advance(ctx context.Context, steps, maxSteps int64, progress Progress) (made int64, err error) {
	made, err = r.Runner.Advance(ctx, steps, maxSteps, func(step int64) { progress.report(step, 0) })
	if err == nil && made < steps && r.Fate() == relay.Unknown {
		return made, ErrOutOfReach
	}
	return made, err
}
