package automaton

import (
	"fmt"
	"strings"

	"example.org/owari/automaton/internal/numbers"
)

// named finds one of [NamedPatterns], or else a kept pattern.
func (ps Parser) named(name string) (Pattern, error) {
	if n, isNamed := namedAs(name); isNamed {
		return n.Pattern, ps.admit(n.Name, n.Pattern)
	}
	if p, isKept := ps.keptAs(name); isKept {
		return p, ps.admit(numbers.Quote(name), p)
	}
	return Pattern{}, fmt.Errorf("%s is not a pattern: type cups such as 3 4 2 1, marching:4, or a name such as opening",
		numbers.Quote(name))
}

func namedAs(name string) (Named, bool) {
	for _, n := range NamedPatterns() {
		if strings.EqualFold(n.Name, name) {
			return n, true
		}
	}
	return Named{}, false
}

// keptAs finds a kept pattern, unless one of [NamedPatterns] has its name.
func (ps Parser) keptAs(name string) (Pattern, bool) {
	if ps.Kept == nil {
		return Pattern{}, false
	}
	if _, isNamed := namedAs(name); isNamed {
		return Pattern{}, false
	}
	return ps.Kept(name)
}

// keptPattern reads a kept pattern that stands alone.
func (ps Parser) keptPattern(name string, p Pattern) (Reading, error) {
	err := ps.admit(numbers.Quote(name), p)
	if err == nil && ps.Piles {
		_, err = p.Piles()
	}
	return Reading{Pattern: p}, err
}

// admit holds a pattern that was called by its name to the parser's board and limit.
func (ps Parser) admit(name string, p Pattern) error {
	if err := ps.moveTo(p.board); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return checkPebbles(p.pebbles, ps.limit(MaxPebbles))
}
