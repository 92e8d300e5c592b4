// Package kept has the table of kept patterns, for the program and for the page.
package kept

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.org/owari/automaton"
)

// Header is the table's first line.
const Header = "name,pattern,board\n"

// formula matches what a spreadsheet would work out, also behind apostrophes.
var formula = regexp.MustCompile(`^'*[=+\-@]`)

func isGap(r rune) bool {
	return r == ' ' || !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r)
}

// A Layout is the columns of a table in lower case, and what parts them.
type Layout struct {
	Columns   []string
	Delimiter rune
}

// Usual is the layout under [Header]. A spreadsheet may save the table in another.
var Usual = Layout{Columns: []string{"name", "pattern", "board"}, Delimiter: ','}

// Row returns the line of a pattern. A name that a spreadsheet would work out as a
// formula gets an apostrophe before it, which [Name] drops again.
func (l Layout) Row(n automaton.Named) (string, error) {
	name := strings.Join(strings.FieldsFunc(n.Name, isGap), " ")
	if formula.MatchString(name) {
		name = "'" + name
	}
	cells := make([]string, len(l.Columns))
	for i, value := range []string{name, n.Pattern.String(), n.Pattern.Board().String()} {
		at := slices.Index(l.Columns, Usual.Columns[i])
		if at < 0 {
			return "", fmt.Errorf("it has no column %s", Usual.Columns[i])
		}
		cells[at] = value
	}
	var line strings.Builder
	w := csv.NewWriter(&line)
	w.Comma = l.Delimiter
	err := w.WriteAll([][]string{cells})
	return line.String(), err
}

// Name returns the name that a cell stands for.
func Name(cell string) string {
	cell = strings.TrimSpace(cell)
	if formula.MatchString(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// Read returns the patterns of a table that holds only a [Header] and rows in the [Usual] layout.
func Read(table string) (all []automaton.Named, err error) {
	r := csv.NewReader(strings.NewReader(strings.TrimPrefix(table, Header)))
	r.FieldsPerRecord = 3
	rows, err := r.ReadAll()
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		name, cups, board := row[0], row[1], row[2]
		p, err := automaton.Parse(cups + " @" + board)
		if err != nil {
			return nil, err
		}
		all = append(all, automaton.Named{Name: Name(name), Pattern: p})
	}
	return all, nil
}

// Without returns a table, as [Read] takes it, without the first row of a pattern. Without any row it is empty.
func Without(table string, unwanted automaton.Named) (string, error) {
	all, err := Read(table)
	if err != nil {
		return "", err
	}
	isUnwanted := func(n automaton.Named) bool { return n.Name == unwanted.Name && n.Pattern.Equal(unwanted.Pattern) }
	if at := slices.IndexFunc(all, isUnwanted); at >= 0 {
		all = slices.Delete(all, at, at+1)
	}
	if len(all) == 0 {
		return "", nil
	}
	rows := []string{Header}
	for _, n := range all {
		row, err := Usual.Row(n)
		if err != nil {
			return "", err
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, ""), nil
}
