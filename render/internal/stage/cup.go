package stage

import (
	"strconv"

	"example.org/owari/automaton/staircase"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
)

// A Cup is how one cup looks, and what a click on it does.
type Cup struct {
	Pebbles int
	Extra   bool // one of the pebbles is an extra
	Strays  int  // among the pebbles
	Holes   int  // above them
	Stair   int  // the height of the staircase here, if there is one
	Slot    bool // there is room for an extra
	// Fallen is the kind of place that a pebble has just fallen into, if any.
	Fallen staircase.Mark
	Role   Role
	Chosen bool
	Label  string
	Click  func(ui.Click)
}

// CupOf returns the cup that holds one of the piles that some marks tell.
func CupOf(marks staircase.Marks, p staircase.Pile) Cup {
	cup := Cup{Pebbles: p.Pebbles(), Extra: p.HasExtra, Strays: p.Strays, Holes: p.Holes}
	if marks.HasStaircase() {
		cup.Stair = p.Plain + p.Holes
	}
	return cup
}

// With returns the cup that stands for both in a profile: the most of everything.
func (cup Cup) With(other Cup) Cup {
	return Cup{
		Pebbles: max(cup.Pebbles, other.Pebbles), Extra: cup.Extra || other.Extra, Strays: max(cup.Strays, other.Strays),
		Holes: max(cup.Holes, other.Holes), Stair: max(cup.Stair, other.Stair),
		Fallen: max(cup.Fallen, other.Fallen), Role: max(cup.Role, other.Role),
	}
}

func (cup Cup) pile() staircase.Pile {
	pile := staircase.Pile{Plain: cup.Pebbles - cup.Strays, Holes: cup.Holes, HasExtra: cup.Extra, Strays: cup.Strays}
	if cup.Extra {
		pile.Plain--
	}
	return pile
}

// A Role is what has just happened to a cup. The zero Role is nothing.
type Role uint8

// The roles.
const (
	Scooped Role = iota + 1
	Filled
	Captured
	Marching
)

// A Hand is the pebbles that are being sown, and the holes that follow them. The zero Hand is not drawn.
type Hand struct {
	Shown bool
	At    int // the cup under it
	Holds staircase.Pile
	// Trails are the cups to which it has carried a hole and an extra. With those, the line numbers all its cups.
	Trails staircase.Chase
}

// look returns the border of a cup, and the styles of that and of its number.
func (cup Cup) look() (border ui.Border, edge, number ui.Style) {
	switch {
	case cup.Chosen:
		return ui.Double, ui.Strong, ui.Chosen
	case cup.Fallen == staircase.Hole:
		return ui.Round, ui.Good, ui.Good
	case cup.Role == Scooped:
		return ui.Dotted, ui.Hand, ui.Hand
	case cup.Role == Filled:
		return ui.Round, ui.Hand, ui.Hand
	case cup.Role == Captured:
		return ui.Dotted, ui.Bad, ui.Bad
	case cup.Role == Marching:
		return ui.Round, ui.Extra, ui.Extra
	case cup.Pebbles == 0:
		return ui.Round, ui.Faint, ui.Faint
	}
	return ui.Round, ui.Plain, ui.Strong
}

// things returns how many there are to draw in a cup: its pebbles, its holes, and a slot that is empty.
func (cup Cup) things() int {
	if cup.Slot && !cup.Extra {
		return cup.Pebbles + cup.Holes + 1
	}
	return cup.Pebbles + cup.Holes
}

// thing returns the look of one of the things in a cup, counted from the bottom.
func (cup Cup) thing(i int) (ui.Form, ui.Style) {
	switch mark := cup.pile().At(i); {
	case mark != staircase.Plain:
		return lookOf(mark)
	case cup.hasFallen(i):
		return ui.Disc, ui.Good
	case i == cup.Pebbles-1 && cup.Role == Filled:
		return ui.Disc, ui.Hand
	case cup.Role == Captured:
		return ui.Disc, ui.Bad
	}
	return ui.Disc, ui.Pebble
}

// hasFallen reports whether the thing at that height has just fallen into a hole.
func (cup Cup) hasFallen(i int) bool { return cup.Fallen == staircase.Hole && i == cup.Stair-1 }

// thing returns the look of one of the things that are shown in the hand. Those are the last of them.
func (h Hand) thing(i, shown int) (ui.Form, ui.Style) {
	return lookOf(h.Holds.At(h.Holds.Height() - shown + i))
}

// inWords counts what the hand holds.
func (h Hand) inWords() string {
	text := strconv.Itoa(h.Holds.Pebbles()) + " in hand"
	if h.Holds.Holes > 0 {
		text += ", then " + words.Count(h.Holds.Holes, "hole")
	}
	return text
}

func lookOf(mark staircase.Mark) (ui.Form, ui.Style) {
	switch mark {
	case staircase.Plain:
		return ui.Disc, ui.Hand
	case staircase.Extra:
		return ui.Diamond, ui.Extra
	case staircase.Hole:
		return ui.Hoop, ui.Hole
	case staircase.Stray:
		return ui.Peak, ui.Stray
	}
	return ui.Slot, ui.Faint
}

// A bar is the heights of a cup that is too full to be shown pebble by pebble.
type bar struct {
	body     int // the pebbles that lie in the staircase, or all if there is none
	holesTo  int // 0 without holes
	straysTo int // 0 without strays
}

// bar returns the heights of a cup, up to that of a full one.
func (cup Cup) bar(full int) bar {
	b := bar{body: cup.Pebbles}
	if cup.Strays > 0 {
		b.body, b.straysTo = cup.Stair, cup.Pebbles
	}
	if cup.Holes > 0 {
		b.body, b.holesTo = cup.Stair-cup.Holes, cup.Stair
	}
	return bar{min(b.body, full), min(b.holesTo, full), min(b.straysTo, full)}
}

func (cup Cup) barStyle() ui.Style {
	switch {
	case cup.Fallen == staircase.Hole:
		return ui.Good
	case cup.Role == Filled:
		return ui.Hand
	}
	return ui.Pebble
}
