package game

import "example.org/owari/automaton/tchoukaillon"

// A Determined is an endgame of Broline and Loeb. South has one pebble, in B.
// North captures it with the last pebble of each move, and leaves one in A, which
// South must play to B again.
type Determined struct {
	Pebbles  int      // North's
	Position Position // North is to move, and wins 25 to 23 with the last capture
	Moves    Line     // both sides'
}

// DeterminedPositions returns those that fit on the board. They are the winning
// boards of Tchoukaillon, with B for the store, A for pit 1, and f back to a for
// pits 2 to 7. North is to move when A is empty: at the even counts.
func DeterminedPositions() []Determined {
	const cupB = Cup(1)
	cupOf := func(pit int) Cup { return Cup(Cups+1-pit) % Cups }
	var all []Determined
	for n := 2; ; n += 2 {
		board, err := tchoukaillon.Winning(n)
		if err != nil || len(board.Pits()) > 1+RowCups {
			return all
		}
		d := Determined{Pebbles: n, Position: Position{turn: North}}
		for i, held := range board.Pits() {
			d.Position.cups[cupOf(i+1)] = uint8(held)
		}
		d.Position.cups[cupB] = 1
		d.Position.stores = [2]uint8{South: pebbles/2 - 2, North: uint8(pebbles/2 + 1 - n)}
		// The last pebble in A is never played: by then the game is over.
		for _, pit := range board.Moves()[:n-1] {
			d.Moves = append(d.Moves, cupOf(pit))
		}
		all = append(all, d)
	}
}

// A Lesson is a position that shows one idea. The pupil has the move.
type Lesson struct {
	Name      string
	Position  Position
	Advice    string // what to look for
	Line      Line   // the moves that make the point, both sides'; nil if there is no one way
	Moral     string // what was seen, once they have been played
	ShowsFlow bool   // the point is in the pebbles that cross between the rows
}

// Lessons returns the lessons: marching, slow-motion and determined.
func Lessons() []Lesson {
	determined := DeterminedPositions()[4] // the position of 10 pebbles
	return []Lesson{{
		Name:     "marching",
		Position: Position{cups: [Cups]uint8{3: 2, 4: 1, 11: 1}, stores: [2]uint8{22, 22}},
		Advice: "D and E hold 2 1, a marching group: sown from its rear it stays 2 1. " +
			"Play D, then E, and see it march twice. Then F captures 2 in b.",
		Line:  Line{3, 11, 4, 6, 5}, // D f E a F
		Moral: "That is the lesson: 2 1 marched twice, across the border, and its last pebble captured. Play on if you like.",
	}, {
		Name:     "slow-motion",
		Position: Position{cups: [Cups]uint8{3, 2, 1, 6: 3, 2, 1}, stores: [2]uint8{18, 18}},
		Advice: "Bennett's slow motion: play your smallest cups, so that few pebbles leave your row. " +
			"That way 3 2 1 lasts 19 quiet moves; largest first, only 3. Watch the flow.",
		ShowsFlow: true,
	}, {
		Name:     "determined",
		Position: determined.Position,
		Advice: "You are North. Play the cup nearest f whose last pebble lands in B: it captures 2, " +
			"South has only one reply, and you can do it again, five times in all.",
		Line:  determined.Moves,
		Moral: "That is the lesson: each capture left a smaller position of the same kind, so South never had a choice.",
	}}
}
