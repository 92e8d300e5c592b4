package local

import (
	"fmt"
	"strconv"
	"strings"
)

// RuleName is the rule's name in Golly, which looks for it in RuleName + ".rule".
const RuleName = "Owari"

// GollyRule returns the rule file: a table made from [Next], and colours.
func GollyRule() string {
	var out strings.Builder
	fmt.Fprintf(&out, `@RULE %s

Sowing on a line, as a nearest-neighbour rule. States 0 to %d are cups with that
many pebbles, from pale to deep blue. The others also hold the hand: orange while
it walks right dropping pebbles, green while it walks back to scoop the next cup.
A sowing of v pebbles takes 2v generations.

@TABLE
n_states:%d
neighborhood:oneDimensional
symmetries:none

`, RuleName, MaxCup, states)
	out.WriteString(table())

	out.WriteString("\n@COLORS\n0 24 24 32\n")
	for s := 1; s < states; s++ {
		cell := State(s)
		switch hand, _ := cell.Hand(); {
		case cell.isSowing():
			fmt.Fprintf(&out, "%d 255 %d 40\n", s, 200-8*hand)
		case cell.isReturning():
			fmt.Fprintf(&out, "%d 60 %d 120\n", s, 230-6*cell.Pebbles())
		default:
			fmt.Fprintf(&out, "%d %d %d 255\n", s, 225-14*s, 240-10*s)
		}
	}
	return out.String()
}

// table writes a line "cell,west,east,next" for each case in which a cell changes.
// Neighbours that have the same effect share a line, through a variable.
func table() string {
	var variables, lines strings.Builder
	names := map[string]string{}
	// name returns a lone state as its number, and a set as a variable, which it declares if that is new.
	name := func(side string, set []State) string {
		members := make([]string, len(set))
		for i, s := range set {
			members[i] = strconv.Itoa(int(s))
		}
		list := strings.Join(members, ",")
		if len(set) == 1 {
			return list
		}
		// Golly binds a name that stands twice in a line, so each side has its own.
		if names[side+list] == "" {
			names[side+list] = side + strconv.Itoa(len(names))
			fmt.Fprintf(&variables, "var %s={%s}\n", names[side+list], list)
		}
		return names[side+list]
	}
	for c := range states {
		cell := State(c)
		outcomes := func(west State) (row [states]State) {
			for east := range row {
				row[east] = Next(west, cell, State(east))
			}
			return row
		}
		for _, wests := range groupStates(outcomes) {
			for _, easts := range groupStates(func(east State) State { return Next(wests[0], cell, east) }) {
				if next := Next(wests[0], cell, easts[0]); next != cell {
					fmt.Fprintf(&lines, "%d,%s,%s,%d\n", cell, name("w", wests), name("e", easts), next)
				}
			}
		}
	}
	return variables.String() + "\n# cell,west,east,next\n" + lines.String()
}

// groupStates puts the states with the same key together, in the order of the first of each.
func groupStates[K comparable](key func(State) K) (all [][]State) {
	index := map[K]int{}
	for s := range states {
		k := key(State(s))
		if _, seen := index[k]; !seen {
			index[k] = len(all)
			all = append(all, nil)
		}
		all[index[k]] = append(all[index[k]], State(s))
	}
	return all
}

// GollyRLE returns a row of cells as a pattern file for Golly.
func GollyRLE(cells []State) string {
	const lineWidth = 64
	var out strings.Builder
	fmt.Fprintf(&out, "x = %d, y = 1, rule = %s\n", len(cells), RuleName)
	for i, lineStart := 0, out.Len(); i < len(cells); {
		run := 1
		for i+run < len(cells) && cells[i+run] == cells[i] {
			run++
		}
		if out.Len()-lineStart > lineWidth-len("9999999pA") {
			out.WriteByte('\n')
			lineStart = out.Len()
		}
		if run > 1 {
			out.WriteString(strconv.Itoa(run))
		}
		out.WriteString(cells[i].letters())
		i += run
	}
	return out.String() + "!\n"
}

// letters returns s as RLE writes it: ".", then A to X, pA to pX, and so on.
func (s State) letters() string {
	if s == 0 {
		return "."
	}
	prefix := rune(s-1) / 24
	letter := string('A' + rune(s-1)%24)
	if prefix == 0 {
		return letter
	}
	return string('p'+prefix-1) + letter
}
