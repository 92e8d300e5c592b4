package automaton

import "math"

// A Motion is a kind of rule, by how its pebbles move. Code that means one kind asks for that. Code that
// needs a property of several kinds asks for the property, as with [Board.StepIsAPass].
type Motion uint8

// The kinds of motion.
const (
	PlainSowing   Motion = iota // the rear cup is scooped, so one group marches
	RelaySowing                 // the hand goes on from where it stopped, so a run is one move, which may never end
	SweepPasses                 // every group moves one cup a pass
	BoxBallPasses               // a cup holds one pebble at most, and groups come out of a collision whole
	TypedPasses                 // the rule is named by its hand, as S1+/T3 is; groups collide, merge and split
)

// Motion returns the kind of the rule of b.
func (b Board) Motion() Motion { return b.facts().motion }

// StepIsAPass reports whether the hand goes along the whole line in each step, so that every group
// may move at once.
func (b Board) StepIsAPass() bool { return b.Motion() != PlainSowing && b.Motion() != RelaySowing }

// RearMovesOneCup reports whether each step moves the rear on by just one cup.
func (b Board) RearMovesOneCup() bool { return b.Motion() == PlainSowing || b.Motion() == SweepPasses }

// MaySpread reports whether a pattern on b may grow longer without end, since one group may be faster than another.
func (b Board) MaySpread() bool { return b.Motion() == BoxBallPasses || b.Motion() == TypedPasses }

// MostInACup returns the most pebbles that the rule of b lets a cup hold. Without such a limit it is [math.MaxInt].
func (b Board) MostInACup() int {
	if b.Motion() == BoxBallPasses {
		return 1
	}
	return math.MaxInt
}

// StepName returns what one step is called: "sowing" or "pass".
func (b Board) StepName() string {
	if b.StepIsAPass() {
		return "pass"
	}
	return "sowing"
}

// LawBoard returns the board on which the marching groups of b are built and studied. That is b itself,
// but for the sweep rule, whose pass over one augmented group is one sowing on the plain line.
func (b Board) LawBoard() Board {
	if b.Motion() == SweepPasses {
		return Board{}
	}
	return b
}
