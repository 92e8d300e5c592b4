package table

import (
	"bufio"
	"encoding/json"
	"strconv"
	"strings"

	"example.org/owari/automaton"
)

// A Cell is one value, with what each format needs to know to write it.
type Cell struct {
	kind kind
	text string
	// A row of numbers is written one number at a time: there may be 10^8.
	length int
	at     func(i int) int64
	brief  func() string     // the numbers abridged for people; nil to show them all
	cups   automaton.Pattern // of a cell made by Cups
}

type kind uint8

const (
	words   kind = iota // a string in JSON
	digits              // a string in JSON too, but aligned as a number
	literal             // a number or a truth value
	numberRow
	absent // null in JSON, and elsewhere nothing
)

// Text is a cell of words.
func Text(text string) Cell { return Cell{kind: words, text: text} }

// Digits is a count that may be too large for a JSON number, and so is always a string there.
func Digits(text string) Cell { return Cell{kind: digits, text: text} }

// Int is a whole number. From 2^53 on, where JavaScript and jq would round it, it is a string in JSON.
func Int[N int | int64](n N) Cell {
	const firstInexact = 1 << 53
	text := strconv.FormatInt(int64(n), 10)
	if int64(n) >= firstInexact {
		return Digits(text)
	}
	return Cell{kind: literal, text: text}
}

// Float is a number with nine decimals.
func Float(x float64) Cell { return Cell{kind: literal, text: strconv.FormatFloat(x, 'f', 9, 64)} }

// Bool is true or false.
func Bool(b bool) Cell { return Cell{kind: literal, text: strconv.FormatBool(b)} }

// None is a cell for what does not apply, or is not known.
func None() Cell { return Cell{kind: absent} }

// Numbers is an array in JSON, and elsewhere numbers separated by spaces.
func Numbers[N int | int64](all []N) Cell {
	return Cell{kind: numberRow, length: len(all), at: func(i int) int64 { return int64(all[i]) }}
}

// Cups is Numbers for a pattern. As text a long pattern is abridged.
func Cups(p automaton.Pattern) Cell {
	return Cell{
		kind: numberRow, length: p.Len(), at: func(i int) int64 { return int64(p.Cup(i)) },
		brief: func() string { return p.Abridged(WidestAligned) },
		cups:  p,
	}
}

// inPiles returns a cell of cups as piles, or None if the cups stand for no piles.
func (c Cell) inPiles() Cell {
	piles, err := c.cups.Piles()
	if c.kind == absent || err != nil {
		return None()
	}
	return Cell{
		kind: numberRow, length: piles.Len(), at: func(i int) int64 { return int64(piles.Size(i)) },
		brief: func() string { return piles.Abridged(WidestAligned) },
	}
}

func (c Cell) writeRow(out *bufio.Writer, between byte) {
	for i := range c.length {
		if i > 0 {
			out.WriteByte(between)
		}
		out.Write(strconv.AppendInt(out.AvailableBuffer(), c.at(i), 10))
	}
}

func (c Cell) writeCSV(out *bufio.Writer) {
	switch {
	case c.kind == numberRow:
		c.writeRow(out, ' ')
	case strings.ContainsAny(c.text, "\",\r\n"):
		out.WriteString(`"` + strings.ReplaceAll(c.text, `"`, `""`) + `"`)
	default:
		out.WriteString(c.text)
	}
}

func (c Cell) writeJSON(out *bufio.Writer) {
	switch c.kind {
	case numberRow:
		out.WriteByte('[')
		c.writeRow(out, ',')
		out.WriteByte(']')
	case absent:
		out.WriteString("null")
	case literal:
		out.WriteString(c.text)
	default:
		quoted, _ := json.Marshal(c.text) // no string can fail
		out.Write(quoted)
	}
}

func (c Cell) forPeople() string {
	switch {
	case c.brief != nil:
		return c.brief()
	case c.kind != numberRow:
		return c.text
	}
	numbers := make([]string, c.length)
	for i := range numbers {
		numbers[i] = strconv.FormatInt(c.at(i), 10)
	}
	return strings.Join(numbers, " ")
}
