package nim

import "math/bits"

// OddColumns writes the piles in binary, one under another, and returns the sum
// of the columns that hold an odd number of ones. It is 0 if p is balanced.
func (p Position) OddColumns() (sum int64) {
	for _, n := range p.piles {
		sum ^= n
	}
	return sum
}

// A Column is one power of two, when the piles are written in binary one under another.
type Column struct {
	Value int64
	IsOdd bool // an odd number of the piles hold it
}

// Columns returns the columns of p, greatest first: enough of them to write both its
// piles and a pile of atLeast counters.
func (p Position) Columns(atLeast int64) []Column {
	largest := max(atLeast, 0)
	for _, n := range p.piles {
		largest = max(largest, n)
	}
	var columns []Column
	for place := bits.Len64(uint64(largest)) - 1; place >= 0; place-- {
		c := Column{Value: 1 << place}
		c.IsOdd = c.Digit(p.OddColumns()) == 1
		columns = append(columns, c)
	}
	return columns
}

// Digit returns the binary digit that a pile has in c.
func (c Column) Digit(pile int64) int {
	if pile&c.Value != 0 {
		return 1
	}
	return 0
}

// Foot returns what to write under c in that width: "odd" or "even", or where those
// do not fit, a mark for odd and nothing for even.
func (c Column) Foot(width int) string {
	narrow := width < len("even")
	switch {
	case c.IsOdd && narrow:
		return "^"
	case c.IsOdd:
		return "odd"
	case narrow:
		return ""
	}
	return "even"
}
