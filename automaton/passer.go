package automaton

import (
	"cmp"
	"context"
	"iter"

	"example.org/owari/automaton/internal/passes"
)

// A Passer follows a run of passes by the places of its groups. Unlike a [Sower] it never lays the
// row out, so its time and memory go by the pebbles and the collisions, however far the groups part.
type Passer struct {
	Hand PassingHand

	line               *passes.Line
	from               Moment
	maxSteps, stepCost int64
}

// Passer returns one that goes on from m, which must be under a rule of passes. maxSteps is as [Sower.MaxSteps].
func (m Moment) Passer(maxSteps int64) *Passer {
	hand, _ := m.Pattern.board.PassingHand()
	rule := newTypedRule(hand)
	maxSteps = cmp.Or(maxSteps, m.Pattern.UsualMaxSteps())
	return &Passer{hand, passes.NewLine(rule.engineHand(), m.Pattern.cups), m, maxSteps, rule.stepCost(m.Pattern)}
}

// GoTo makes the passes up to a step. It fails as [Sower.Advance] does, but not for the length of the row.
func (p *Passer) GoTo(ctx context.Context, step int64) error {
	meter := &workMeter{ctx: ctx}
	err := advanceLine(p.line, min(step, MaxStep)-p.from.Step, p.maxSteps, p.stepCost, meter)
	return cmp.Or(p.from.Pattern.board.tooFar(step, p.maxSteps, err), ctx.Err())
}

// LastCollision returns about when and where on the ground groups have last met.
func (p *Passer) LastCollision() (step, place int64) {
	passes, place := p.line.LastCollision()
	return p.from.Step + passes, p.from.Rear + place
}

// FullCups yields the place of each full cup on the ground and its pebbles, from the rear to the front.
func (p *Passer) FullCups() iter.Seq2[int64, int] {
	return func(yield func(int64, int) bool) {
		for place, held := range p.line.FullCups() {
			if !yield(p.from.Rear+place, int(held)) {
				return
			}
		}
	}
}
