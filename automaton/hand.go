package automaton

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"example.org/owari/automaton/words"
)

// A PassingHand says what the hand does at each cup of a pass. An empty hand scoops a cup or goes by it.
// A hand that holds pebbles takes the cup along, or else drops one pebble in it.
type PassingHand struct {
	Scoops Counts // the cups that it scoops when it is empty
	Takes  Counts // the cups that it takes along when it holds pebbles
}

// meet takes the pebbles in the hand and in a cup, and returns them as they are afterwards.
func (h PassingHand) meet(carried, held int32) (int32, int32) {
	switch {
	case carried == 0 && h.Scoops.Has(int(held)):
		return held, 0
	case carried == 0:
		return 0, held
	case h.Takes.Has(int(held)):
		return carried + held, 0
	}
	return carried - 1, held + 1
}

// String returns the two sets in their shortest form: "S1+/T3".
func (h PassingHand) String() string { return "S" + h.Scoops.String() + "/T" + h.Takes.String() }

// parseHand reads what [PassingHand.String] writes, but in lower case, and with the digits in any order.
func parseHand(text string) (h PassingHand, err error) {
	scoops, takes, hasBoth := strings.Cut(text, "/t")
	scoops, beginsWell := strings.CutPrefix(scoops, "s")
	if !beginsWell || !hasBoth {
		return h, errors.New("it needs S with the cups that are scooped, and then /T with those that are taken along")
	}
	if h.Scoops, err = parseCounts(scoops); err != nil {
		return h, err
	}
	h.Takes, err = parseCounts(takes)
	return h, err
}

// Counts are a set of the counts that a cup may hold. The zero Counts is empty. No set has 0, so that
// every pass comes to an end. The counts from [GreaterCounts] on are in a set all together, and only with 9.
type Counts struct {
	bits uint16 // bit k stands for k pebbles, and the highest bit for all greater counts too
}

// GreaterCounts stands for all the counts that have no digit of their own.
const GreaterCounts = 10

var (
	noCount    = Counts{}
	everyCount = CountsFrom(1)
)

// CountsFrom returns the set of a count from 1 to 9 and all greater ones.
func CountsFrom(least int) Counts {
	return Counts{math.MaxUint16 << min(max(least, 1), GreaterCounts-1)}
}

// Has reports whether a count is in s.
func (s Counts) Has(count int) bool {
	const highestBit = 15
	return s.bits>>min(uint(count), highestBit)&1 == 1
}

// Toggle returns s with a count from 1 to [GreaterCounts] put in or taken out. The greater counts
// bring 9 with them, and they go when 9 goes.
func (s Counts) Toggle(count int) Counts {
	nineAndGreater := CountsFrom(9).bits
	switch {
	case count < 1:
	case count >= GreaterCounts && s.Has(count):
		s.bits = s.bits&^nineAndGreater | 1<<9
	case count >= GreaterCounts:
		s.bits |= nineAndGreater
	case count == 9 && s.Has(count):
		s.bits &^= nineAndGreater
	default:
		s.bits ^= 1 << count
	}
	return s
}

// endlessFrom returns the least count from which s has every count, or GreaterCounts if there is none.
func (s Counts) endlessFrom() int {
	least := GreaterCounts
	for s.Has(GreaterCounts) && s.Has(least-1) {
		least--
	}
	return least
}

// String returns s in its shortest form: "35", "2+" or "13+".
func (s Counts) String() string {
	var text []byte
	endless := s.endlessFrom()
	for count := 1; count < endless; count++ {
		if s.Has(count) {
			text = append(text, byte('0'+count))
		}
	}
	if endless < GreaterCounts {
		text = append(text, byte('0'+endless), '+')
	}
	return string(text)
}

func parseCounts(text string) (s Counts, err error) {
	digit := 0 // the one just read
	for _, letter := range text {
		switch {
		case letter >= '1' && letter <= '9':
			digit = int(letter - '0')
			s.bits |= 1 << digit
		case letter == '+' && digit > 0:
			s.bits |= CountsFrom(digit).bits
			digit = 0
		default:
			return s, errors.New("a count is one digit from 1 to 9, and a + after it adds every greater count")
		}
	}
	return s, nil
}

// inWords returns "3", "2 or more", "1 to 4 or 6" or "1 or at least 5".
func (s Counts) inWords() string {
	const shortestRange = 3
	var items []string
	endless := s.endlessFrom()
	for first := 1; first < endless; first++ {
		end := first
		for end < endless && s.Has(end) {
			end++
		}
		if end-first >= shortestRange {
			items = append(items, strconv.Itoa(first)+" to "+strconv.Itoa(end-1))
			first = end
		} else if s.Has(first) {
			items = append(items, strconv.Itoa(first))
		}
	}
	switch {
	case endless == GreaterCounts:
	case items == nil:
		return strconv.Itoa(endless) + " or more"
	default:
		items = append(items, "at least "+strconv.Itoa(endless))
	}
	return words.List(items, "or")
}
