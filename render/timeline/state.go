package timeline

import (
	"cmp"
	"fmt"

	"example.org/owari/automaton"
)

// MaxPebbles is the most pebbles, and the most cups, that a timeline admits.
const MaxPebbles = 100_000

// ErrLimit is for a pattern that [Admits] refuses.
var ErrLimit = fmt.Errorf("the viewer's limit is 1 to %d pebbles, in as many cups", MaxPebbles)

// Admits reports whether p is small enough to be shown.
func Admits(p automaton.Pattern) bool {
	cups := p.Len()
	if p.Board().StepIsAPass() {
		cups = p.Span() - 1 // that its passes may fill
	}
	return p.Pebbles() > 0 && max(p.Pebbles(), cups) <= MaxPebbles
}

// CheckLimit returns [ErrLimit] for a pattern that [Admits] refuses.
func CheckLimit(p automaton.Pattern) error {
	if !Admits(p) {
		return ErrLimit
	}
	return nil
}

// A State is all that the viewer has on its screen, as plain data. Orbits, pictures and
// messages are derived from it.
type State struct {
	Starts [2]Start // the second is sown in step with the first, unless it is the zero Start
	Active int      // the start that keys change
	Time

	View    View
	Picture Look // of space-time or the tracks
	Switch  int  // the chosen switch of the rule, counted from 1; 0 while they are hidden

	Aside  Aside
	Cursor int // the row of a list, as a ui.Picker has it, or the cup of the editor
	Editor Editor
	Search Search

	InLab bool // the lab stands in the place of the cups
	Lab   Lab
}

// A Start is where a run begins.
type Start struct {
	Pattern automaton.Pattern
	Rear    int64  // the place of its rear cup on the ground
	Name    string // of its cups, as in random:200:7; it may be empty
	Look    Look   // of its cups
	Gap     int    // the cup at which the gap begins that the user has been changing; 0 if there is none
}

// A View is one of the ways in which the runs are shown.
type View uint8

// The views.
const (
	Cups View = iota
	Spacetime
	Tracks
)

// A Look is how near a picture is seen, and which part of it. The zero Look leaves both to the picture.
type Look struct {
	Fit      Fit
	Zoom     int // if the Fit is ByHand; each picture has a scale of its own
	Cups     int // that the zoom counts from, so that a pattern that shrinks does not change the scale
	IsPanned bool
	First    int64 // where the picture begins, if it is panned
}

// A Fit is what the zoom keeps in view.
type Fit uint8

// The fits.
const (
	FitGroup Fit = iota // the start and what it settles into, but not the tail that a large hand leaves
	FitWhole
	ByHand
)

// An Aside lies over the view until the user has done with it. Nothing plays meanwhile.
type Aside uint8

// The asides.
const (
	NoAside Aside = iota
	Patterns
	Editing
	Rules
	Groups
	Past
)

// An Editor holds the cups still while they are changed, so that none moves under the pointer.
type Editor struct {
	Lead int  // the cups that have been emptied behind the rear, from the first of which the cursor counts
	Room Room // as it was before the first change; until then the zero Room
}

// A Search is that of the list of groups, through random starts under the present rule.
type Search struct {
	Pebbles int   // in each start; 0 while the list has the groups of the pattern itself
	Starts  int64 // that have been sown
	IsOn    bool
}

// A Lab is what the lab adds to the start.
type Lab struct {
	Slot    int  // that is chosen
	Guess   int  // of the period; 0 if there is none
	IsPoked bool // the start is a group with a hole or a stray
	IsFull  bool // the start is a marching group, shown as the one below it with every slot filled
}

// StateOf returns the state in which a start opens: playing, in the view that suits it.
func StateOf(start Start) State {
	return State{Starts: [2]Start{start}, Time: Time{Play: Playing}, View: SuitedView(start.Pattern)}
}

// StartOf returns the start that has been typed.
func StartOf(r automaton.Reading) Start {
	start := Start{Pattern: r.Pattern}
	if r.Random {
		start.Name = r.NameOfCups("") // which goes by its seed, and not by what was typed
	}
	return start
}

// Caption names s for people, in about that many characters.
func (s Start) Caption(width int) string {
	if s.Name == "" {
		return s.Pattern.Caption(width)
	}
	return automaton.Reading{Pattern: s.Pattern}.Member(s.Name).Name
}

// Under returns the same cups as a start on another board. They keep their name if it gives them there too.
func (s Start) Under(b automaton.Board) (Start, error) {
	p, err := b.Rule().Take(s.Pattern)
	if err := cmp.Or(err, CheckLimit(p)); err != nil {
		return Start{}, err
	}
	named, err := automaton.Parser{Board: b, Limit: MaxPebbles}.Read(s.Name)
	if err != nil || !named.Pattern.Equal(p) {
		return Start{Pattern: p}, nil //nolint:nilerr // the cups need no name
	}
	return Start{Pattern: p, Name: s.Name}, nil
}

// HasBeside reports whether there is a second start.
func (s State) HasBeside() bool { return s.Starts[1].Pattern.Pebbles() > 0 }

// WithView returns s in another view, seen as that view chooses.
func (s State) WithView(v View) State {
	s.View, s.Picture, s.Switch = v, Look{}, 0
	return s
}

// InTheLab returns s there, and paused.
func (s State) InTheLab() State {
	s.InLab, s.Play = true, Paused
	return s.WithView(Cups)
}

// WithAside returns s with a list or the editor just opened, or closed by [NoAside].
func (s State) WithAside(a Aside) State {
	s.Aside, s.Cursor, s.Editor, s.Search.IsOn = a, 0, Editor{}, false
	return s
}

func (s State) bytes() int { return 4 * (s.Starts[0].Pattern.Len() + s.Starts[1].Pattern.Len()) }
