// Package game is the two-player game of Owari, under classic rules or those of
// abapa, with its endgames.
//
// South owns cups A to F and North a to f. Sowing runs A...F a...f, and a lap
// skips the emptied cup. A last pebble that makes 2 or 3 in the opponent's row
// captures that cup, and the unbroken run of 2s and 3s before it in that row.
package game

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.org/owari/automaton/internal/numbers"
)

// The size of the game.
const (
	RowCups = 6
	Cups    = 2 * RowCups
	pebbles = 48
)

// A Side is one of the two players.
type Side uint8

// The sides. South starts.
const (
	South Side = iota
	North
)

// Other returns the opponent of s.
func (s Side) Other() Side {
	if s == South {
		return North
	}
	return South
}

// String returns "South" or "North".
func (s Side) String() string {
	if s == South {
		return "South"
	}
	return "North"
}

// Cup returns cup i of the row of s, from 0 for A or a.
func (s Side) Cup(i int) Cup { return Cup(int(s)*RowCups + i) }

// A Cup is one of the twelve, from 0 for A to 11 for f. A move is the cup emptied.
type Cup uint8

const cupNames = "ABCDEFabcdef"

// Side returns the owner of c.
func (c Cup) Side() Side { return Side(c / RowCups) }

// String returns the letter of c.
func (c Cup) String() string {
	if c >= Cups {
		return "?"
	}
	return cupNames[c : c+1]
}

// A Line is a sequence of moves.
type Line []Cup

// moveAnnotation matches the number of a move, and the pebbles that one captured.
var moveAnnotation = regexp.MustCompile(`\d+\.+|\+\d+`)

// ParseLine reads moves such as "FfBe", or "1. F f 2. B e+2" as Aualé saves them. Spaces and
// commas between them are harmless.
func ParseLine(text string) (Line, error) {
	var line Line
	for _, r := range moveAnnotation.ReplaceAllString(text, " ") {
		if at := strings.IndexRune(cupNames, r); at >= 0 {
			line = append(line, Cup(at))
		} else if !numbers.IsSpace(r) && r != ',' {
			return nil, fmt.Errorf("move %d is %q, which is no cup: type A to F for South, a to f for North", len(line)+1, r)
		}
	}
	return line, nil
}

// String returns the letters of the moves.
func (l Line) String() string {
	var text strings.Builder
	for _, c := range l {
		text.WriteString(c.String())
	}
	return text.String()
}

// A Position is the cups, the stores and the side to move. Positions can be
// compared with ==.
type Position struct {
	cups   [Cups]uint8
	stores [2]uint8
	turn   Side
}

// Opening returns the position with four pebbles in each cup, South to move.
func Opening() Position {
	var p Position
	for c := range p.cups {
		p.cups[c] = pebbles / Cups
	}
	return p
}

// ParsePosition reads cups A to F and a to f, South's store, North's store and
// the side to move, as in 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S.
func ParsePosition(text string) (Position, error) {
	var p Position
	wrong := func(why string) (Position, error) {
		return Position{}, fmt.Errorf("the position %s %s: type 12 cups, 2 stores and the side to move, as in %v",
			numbers.Quote(text), why, Opening())
	}
	rest := strings.ToUpper(strings.TrimFunc(text, numbers.IsSpace))
	if strings.HasSuffix(rest, "N") {
		p.turn = North
	} else if !strings.HasSuffix(rest, "S") {
		return wrong("does not end in S or N")
	}
	counts, total, err := readCounts(rest[:len(rest)-1], Cups+2)
	switch {
	case err != nil:
		return Position{}, err
	case len(counts) != Cups+2:
		return wrong("does not have 14 numbers")
	case total != pebbles:
		return wrong("does not have 48 pebbles")
	}
	copy(p.cups[:], counts[:Cups])
	copy(p.stores[:], counts[Cups:])
	return p, nil
}

// readCounts reads a row of numbers. It keeps just enough of an overlong row, and
// of an overlarge number, for the caller to see the excess.
func readCounts(text string, most int) (counts []uint8, total int, err error) {
	err = numbers.Row(text, func(value, times int64) error {
		for ; times > 0 && len(counts) <= most; times-- {
			counts = append(counts, uint8(min(value, pebbles+1)))
			total += int(counts[len(counts)-1])
		}
		return nil
	})
	return counts, total, err
}

// String returns p as [ParsePosition] reads it.
func (p Position) String() string {
	var text []byte
	for _, n := range append(p.cups[:], p.stores[:]...) {
		text = append(strconv.AppendInt(text, int64(n), 10), '-')
	}
	return string(text) + p.turn.String()[:1]
}

// Cup returns the pebbles in c.
func (p Position) Cup(c Cup) int {
	if c >= Cups {
		return 0
	}
	return int(p.cups[c])
}

// Store returns the pebbles that s has captured.
func (p Position) Store(s Side) int { return int(p.stores[min(s, North)]) }

// Turn returns the side to move.
func (p Position) Turn() Side { return p.turn }

// row returns the pebbles in the cups of s.
func (p *Position) row(s Side) int {
	r := p.cups[s.Cup(0):][:RowCups]
	return int(r[0] + r[1] + r[2] + r[3] + r[4] + r[5])
}

// MarchingGroup finds the longest run of cups k ... 2 1 with an empty cup ahead,
// which sowing from its rear would move on unchanged. The order k is 0 if there
// is none of two or more cups.
func (p Position) MarchingGroup() (rear Cup, order int) {
	for c := range Cup(Cups) {
		k := p.Cup(c)
		marches := k >= 2 && k > order
		for i := 1; marches && i <= k; i++ {
			marches = p.Cup((c+Cup(i))%Cups) == k-i
		}
		if marches {
			rear, order = c, k
		}
	}
	return rear, order
}
