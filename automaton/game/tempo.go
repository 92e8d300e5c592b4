package game

import (
	"fmt"

	"example.org/owari/automaton/internal/numbers"
)

// A Row is one player's six cups, for the study of slow motion. Its moves are
// written as South's.
type Row struct {
	cups [RowCups]uint8
}

// ParseRow reads up to six cups from A on, typed as a pattern is.
func ParseRow(text string) (Row, error) {
	counts, total, err := readCounts(text, RowCups)
	switch {
	case err != nil:
		return Row{}, err
	case len(counts) > RowCups || total > pebbles || total == 0:
		return Row{}, fmt.Errorf("%s is not a row: type up to 6 cups with 1 to 48 pebbles in all, as in 3 2 1 0 0 0", numbers.Quote(text))
	}
	var r Row
	copy(r.cups[:], counts)
	return r, nil
}

// A Strategy chooses among quiet moves: those that pass no pebble to the opponent.
type Strategy uint8

// The strategies. Of equal cups, Smallest and Largest take the one nearest the opponent.
const (
	Best     Strategy = iota // whatever makes the run longest
	Smallest                 // Bennett's advice
	Largest
)

// String returns "best", "smallest" or "largest".
func (s Strategy) String() string {
	switch s {
	case Best:
		return "best"
	case Smallest:
		return "smallest"
	case Largest:
		return "largest"
	}
	return ""
}

// QuietRun returns the quiet moves that a strategy makes before none is left.
// The length of the best run is the row's tempo.
func (r Row) QuietRun(s Strategy) Line {
	known := map[Row]int{}
	worth := func(c Cup) int {
		switch s {
		case Smallest:
			return -int(r.cups[c])
		case Largest:
			return int(r.cups[c])
		default:
			return r.after(c).tempo(known)
		}
	}

	var line Line
	for moves := r.quietMoves(); len(moves) > 0; moves = r.quietMoves() {
		choice := moves[0]
		for _, c := range moves {
			if worth(c) >= worth(choice) {
				choice = c
			}
		}
		line = append(line, choice)
		r = r.after(choice)
	}
	return line
}

// tempo returns the length of the longest quiet run, and adds it to those that are known.
func (r Row) tempo(known map[Row]int) int {
	longest, isKnown := known[r]
	if !isKnown {
		for _, c := range r.quietMoves() {
			longest = max(longest, 1+r.after(c).tempo(known))
		}
		known[r] = longest
	}
	return longest
}

func (r Row) position() (p Position) {
	copy(p.cups[:], r.cups[:])
	return p
}

func (r Row) quietMoves() (moves []Cup) {
	p := r.position()
	for c := range Cup(RowCups) {
		if p.cups[c] > 0 && !p.crosses(c) {
			moves = append(moves, c)
		}
	}
	return moves
}

func (r Row) after(c Cup) Row {
	p := r.position()
	p.sow(c, p.cups[c])
	return Row{[RowCups]uint8(p.cups[:])}
}
