package automaton

import (
	"errors"
	"fmt"

	"example.org/owari/automaton/internal/numbers"
)

// The limits of what this package accepts.
const (
	MaxPebbles    = 100_000_000           // in a pattern that is typed or built
	MaxCups       = 10_000_000            // in a pattern that is typed or built
	MaxRingCups   = 10_000                // on a ring
	MaxLawPebbles = 1_000_000_000         // in a question to the law
	MaxStep       = 1_000_000_000_000_000 // small enough to be exact in JSON
)

var errNoPebbles = errors.New("the pattern has no pebbles: type one such as 3 4 2 1")

func tooMany(what string, limit int) error {
	return fmt.Errorf("too many %s: the limit is %s, so ask for fewer", what, numbers.Limit(int64(limit)))
}

// checkPebbles refuses a pebble count outside 1..limit.
func checkPebbles(n, limit int) error {
	switch {
	case n < 1:
		return fmt.Errorf("%d pebbles make no pattern: ask for 1 or more", n)
	case n > limit:
		return tooMany("pebbles", limit)
	}
	return nil
}

// checkRange is checkPebbles for the counts from..to.
func checkRange(from, to, limit int) error {
	if from > to {
		return fmt.Errorf("the range %d..%d runs backwards: ask for %[2]d..%[1]d", from, to)
	}
	if err := checkPebbles(from, limit); err != nil {
		return err
	}
	return checkPebbles(to, limit)
}
