package timeline

import (
	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
)

// mostForCups has, for each kind of motion, the most cups or pebbles that can be followed pebble by
// pebble. The steps of any other kind are short at every size.
var mostForCups = map[automaton.Motion]int{
	automaton.SweepPasses:   40,
	automaton.BoxBallPasses: 40,
	automaton.TypedPasses:   16,
}

// SuitedView returns the view in which a pattern opens.
func SuitedView(p automaton.Pattern) View {
	most, hasLongSteps := mostForCups[p.Board().Motion()]
	if hasLongSteps && max(p.Span(), p.Pebbles()) > most {
		return Spacetime
	}
	return Cups
}

// fitted returns s without what its active start has no use for.
func (s State) fitted() State {
	p := s.Starts[s.Active].Pattern
	if s.View == Tracks && !staircase.Of(p).HasStaircase() {
		s = s.WithView(Cups)
	}
	if s.Switch > 0 && !p.Board().StepIsAPass() {
		s = s.WithView(s.View)
	}
	if s.Aside == Past && !p.Board().ListsPredecessors() {
		s = s.WithAside(NoAside)
	}
	if s.Aside == Groups && (s.IsHidden || !p.Board().StepIsAPass()) {
		s = s.WithAside(NoAside)
	}
	if !s.InLab {
		s.Lab = Lab{}
	}
	return s
}

// SuitsLab reports whether the lab can show the active start: a group on its cycle, or one that was poked there.
func (s State) SuitsLab() bool {
	p := s.Starts[s.Active].Pattern
	_, isPeriodic := p.Group()
	return isPeriodic || s.Lab.IsPoked && staircase.Of(p).HasStaircase()
}

// CheckLab says why the lab has nothing to show for the active start.
func (s State) CheckLab() error {
	_, _, err := s.withCycle()
	return err
}

// withCycle puts a start that suits the lab in the place of one that does not: its cups under plain sowing if they
// are on a cycle there, and else the largest marching group that its pebbles make. note says what has changed.
func (s State) withCycle() (next State, note string, err error) {
	start := &s.Starts[s.Active]
	board := start.Pattern.Board()
	p, err := automaton.New(board.LawBoard(), start.Pattern.Cups()...)
	if err != nil {
		return s, "", err
	}
	if _, isPeriodic := p.Group(); !isPeriodic {
		first, err := automaton.FirstCycle(p.Board(), p.Pebbles())
		if err != nil {
			return s, "", err
		}
		marching, err := automaton.Marching(p.Board(), first.Order())
		if err != nil {
			return s, "", err
		}
		p, note = marching.Pattern(), "The lab needs a cycle, so here is a marching group."
	}
	if p.Board() != board {
		note = "Under " + board.Rule().Name + ", augmented groups move as in plain sowing, so the lab is on the plain line."
	}
	*start, s.Lab = Start{Pattern: p, Rear: start.Rear}, Lab{}
	return s, note, nil
}
