package life

import (
	"fmt"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
)

// A Named is a well-known pattern of Life, with a sowing pattern that behaves like it.
type Named struct {
	Name   string
	Grid   Grid
	Cousin automaton.Pattern
}

// NamedPatterns returns the built-in patterns.
func NamedPatterns() []Named {
	const pulsarBar, pulsarSide = "..ooo...ooo ", "o....o.o....o "
	pulsarSides := strings.Repeat(pulsarSide, 3)
	return []Named{
		named("block", "oo oo", "2 1"),
		named("beehive", ".oo o..o .oo", "4 3 2 1"),
		named("blinker", "ooo", "2"),
		named("toad", ".ooo ooo", "4 2 2"),
		named("beacon", "oo oo ..oo ..oo", "6 4 4 2 2"),
		named("pulsar", pulsarBar+". "+pulsarSides+pulsarBar+". "+pulsarBar+pulsarSides+". "+pulsarBar, "3 1"),
		named("pentadecathlon", "..o....o oo.oooo.oo ..o....o", "augmented:100000000000000"),
		named("glider", ".o ..o ooo", "3 2 1"),
		named("spaceship", "o..o ....o o...o .oooo", "4 3 1"),
	}
}

// named reads rows that are separated by spaces, with o for a live cell.
func named(name, rows, cousin string) Named {
	p, err := automaton.Parse(cousin)
	if err != nil {
		panic(err) // a mistake in the list above
	}
	n := Named{Name: name, Cousin: p}
	for y, row := range strings.Fields(rows) {
		for x, mark := range row {
			if mark == 'o' {
				n.Grid = n.Grid.Toggle(Cell{int64(x), int64(y)})
			}
		}
	}
	return n
}

// Find returns the pattern of that name, in any letter case.
func Find(name string) (Named, error) {
	var names []string
	for _, n := range NamedPatterns() {
		if strings.EqualFold(n.Name, name) {
			return n, nil
		}
		names = append(names, n.Name)
	}
	return Named{}, fmt.Errorf("%.40q is not a pattern of Life: type %s", name, words.List(names, "or"))
}
