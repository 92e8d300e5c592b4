// Package necklace counts and lists binary necklaces: words of 0s and 1s, up to
// rotation. It knows no cups.
package necklace

import (
	"bytes"
	"strings"
)

// A Word is a string of '0' and '1'. A necklace is a word up to rotation, and is
// written as its greatest rotation.
//
// This file steps from a necklace to its neighbours among those with as many
// ones, without visiting others. It follows Fredricksen, Kessler and Maiorana:
// a prefix of a necklace goes on either by repeating its unit, or by a 0 where
// the repeat has a 1, and that 0 makes the whole prefix the new unit. Such a 0
// is tried only where canFinish says that it leads somewhere.
type Word string

// Ones returns the number of 1s in w.
func (w Word) Ones() int { return strings.Count(string(w), "1") }

// Period returns the least rotation that leaves w as it is.
func (w Word) Period() int {
	if w == "" {
		return 0
	}
	rotations := w[1:] + w // holds each of them, from that by one place on
	return 1 + strings.Index(string(rotations), string(w))
}

// GreatestRotation compares the rotations from two places digit by digit. Where they differ,
// the lesser is ruled out, and so is each one that begins within the digits it has matched.
func (w Word) GreatestRotation() Word {
	twice := w + w
	best, rival, same := 0, 1, 0
	for rival < len(w) && same < len(w) {
		switch a, b := twice[best+same], twice[rival+same]; {
		case a == b:
			same++
		case a > b:
			rival += same + 1
			same = 0
		default:
			best = max(rival, best+same+1)
			rival = best + 1
			same = 0
		}
	}
	return twice[best : best+len(w)]
}

// Greatest returns 11...100...0.
func Greatest(length, ones int) Word {
	return Word(strings.Repeat("1", ones) + strings.Repeat("0", length-ones))
}

// least returns the least necklace: the one whose ones are spread most evenly.
func least(length, ones int) Word {
	w := make([]byte, length)
	for i := range w {
		w[i] = leastDigit(i, length, ones)
	}
	return Word(w)
}

// leastDigit returns digit i of the least necklace, repeated without end.
func leastDigit(i, length, ones int) byte {
	onesBefore := func(i int) int64 { return (int64(i)*int64(ones) + int64(length) - 1) / int64(length) }
	return '0' + byte(onesBefore(i+1)-onesBefore(i))
}

// canFinish reports whether w[:i] and then a 0 begins a necklace of len(w)
// digits in which `ones` ones are still to come. No rotation that begins in the tail may be
// greater, and the evenly spread tail makes those least, so that is the only one to try.
func canFinish(w []byte, i, ones int) bool {
	unit, tail := i+1, len(w)-i-1
	if ones <= 0 || ones >= tail {
		return ones == 0
	}
	for j := range unit + tail {
		inUnit := w[j%unit]
		if j%unit == i {
			inUnit = '0'
		}
		if inTail := leastDigit(j, tail, ones); inUnit != inTail {
			return inUnit > inTail
		}
	}
	return true
}

// Lesser returns the greatest necklace below w that has as many ones.
func (w Word) Lesser() (Word, bool) {
	next, ones := []byte(w), w.Ones()
	for {
		i := lastOneToDrop(next, ones)
		if i == 0 {
			return "", false
		}
		next[i] = '0'
		unit := i + 1
		for j := unit; j < len(next); j++ {
			next[j] = next[j-unit]
		}
		if len(next)%unit == 0 && countOnes(next) == ones {
			return Word(next), true
		}
	}
}

func countOnes(w []byte) int { return bytes.Count(w, []byte{'1'}) }

// lastOneToDrop returns the place of the last 1 of w that can become a 0 in a necklace
// with that many ones, or 0 if there is none.
func lastOneToDrop(w []byte, ones int) int {
	onesBefore := countOnes(w)
	for i := len(w) - 1; i > 0; i-- {
		if w[i] == '0' {
			continue
		}
		onesBefore--
		if canFinish(w, i, ones-onesBefore) {
			return i
		}
	}
	return 0
}

// greater returns the least necklace above w that has as many ones.
func (w Word) greater() (Word, bool) {
	var best Word
	unit := 1
	for i := 1; i < len(w); i++ {
		if w[i] != w[i-unit] { // a 0 that could have been a 1; the last that works is nearest
			if next, ok := leastWithPrefix(w[:i]+"1", unit, len(w), w.Ones()); ok {
				best = next
			}
			unit = i + 1
		}
	}
	return best, best != ""
}

// leastWithPrefix finishes a prefix, which repeats its first unit digits, with
// a 0 wherever that can be done.
func leastWithPrefix(prefix Word, unit, length, ones int) (Word, bool) {
	w := make([]byte, length)
	copy(w, prefix)
	ones -= prefix.Ones()
	for i := len(prefix); i < length; i++ {
		w[i] = w[i-unit]
		switch {
		case w[i] == '0':
		case canFinish(w, i, ones):
			w[i], unit = '0', i+1
		default:
			ones--
		}
	}
	return Word(w), ones == 0 && length%unit == 0
}
