package automaton

import (
	"cmp"

	"example.org/owari/automaton/internal/passes"
)

// An endFinder finds the ends of one start after another, for one worker of a tally.
//
// Under a typed rule most of the work for a small start is to learn the kinds of its groups. So the finder
// keeps one catalogue of kinds for all starts. But what a search reaches within its limit must not depend on the
// starts that the same worker happened to have before. So the catalogue serves only for a first try, with a
// small part of the work. A start that needs more is searched anew by itself, just as its orbit is.
type endFinder struct {
	meter  workMeter
	board  Board
	search *passes.Search // under the rule of that board
}

// endOf need not find a transient that is less than the longest.
func (f *endFinder) endOf(p Pattern, maxSteps, longest int64) (end, error) {
	const partOfUsual = 4 // which takes about a second
	steps := cmp.Or(maxSteps, p.UsualMaxSteps()/partOfUsual+1)
	if rule, isTyped := p.board.rule.(typedRule); isTyped {
		found, err := f.endUnder(rule, p, workOf(steps, p.StepCost()), longest)
		if maxSteps > 0 && p.isPastLimit(found.transient, maxSteps) {
			return end{}, err
		}
		return found, err
	}
	o, err := p.OrbitWithin(f.meter.ctx, steps, f.meter.progress)
	switch {
	case err != nil || o.Fate == FateUnknown && o.LongPeriod == nil:
		return end{}, err
	case o.FinalGroups == nil: // plain sowing ends in one group
		return end{FinalGroups{{p.pebbles, o.Period, o.Shift, o.Cycle}}, o.Transient}, nil
	}
	return end{o.FinalGroups, o.Transient}, nil
}

func (f *endFinder) endUnder(rule typedRule, p Pattern, mostWork, longest int64) (end, error) {
	const partForFirstTry, largestCatalogue = 32, 1 << 20
	if p.board != f.board || f.search.CatalogueSize() > largestCatalogue {
		f.board, f.search = p.board, passes.NewSearch(rule.engineHand(), f.meter.count)
	}
	search := f.search
	settles, err := search.Settle(p.cups, mostWork/partForFirstTry)
	if !settles && err == nil {
		search = passes.NewSearch(rule.engineHand(), f.meter.count)
		settles, err = search.Settle(p.cups, mostWork)
	}
	if !settles {
		return end{}, err
	}
	found := end{groups: finalGroupsOf(p.board, search.Groups())}
	if search.Reached() >= longest {
		found.transient, err = search.Transient()
	}
	return found, err
}
