// Package kept writes the table of kept patterns, for the program and for the page.
package kept

import (
	"encoding/csv"
	"strings"
	"unicode"

	"example.org/owari/automaton"
)

// Header is the table's first line.
const Header = "name,pattern,board\n"

// Row returns the line of a pattern. A name that a spreadsheet would work out as a
// formula gets an apostrophe before it, which readers of pattern files drop again.
func Row(n automaton.Named) (string, error) {
	name := strings.Join(strings.FieldsFunc(n.Name, func(r rune) bool { return r == ' ' || !unicode.IsGraphic(r) }), " ")
	if strings.IndexAny(name, "=+-@") == 0 {
		name = "'" + name
	}
	var line strings.Builder
	err := csv.NewWriter(&line).WriteAll([][]string{{name, n.Pattern.String(), n.Pattern.Board().String()}})
	return line.String(), err
}
