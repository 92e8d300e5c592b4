package main

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"runtime"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

// A boardRange is the boards that a command takes in turn: one, or rings of growing size.
type boardRange []automaton.Board

func (s boardRange) isSeveral() bool       { return len(s) > 1 }
func (s boardRange) last() automaton.Board { return s[len(s)-1] }

var typedRange = regexp.MustCompile(`(?i)^(\s*ring:)([^:]*)\.\.([^:]*)(.*)$`)

func boardRangeFlag(c *cli.Call) *cli.Option[boardRange] {
	f := cli.Flag{Name: "board", Kind: "BOARD", Usage: "as for orbit, or a range of rings such as ring:4..8", Complete: cli.Offer(completeBoard)}
	return cli.Declare(c, f, boardRange{{}}, parseBoardRange)
}

func parseBoardRange(text string) (boardRange, error) {
	parts := typedRange.FindStringSubmatch(text)
	if parts == nil {
		b, err := automaton.ParseBoard(text)
		return boardRange{b}, err
	}
	ring := func(cups string) (automaton.Board, error) { return automaton.ParseBoard(parts[1] + cups + parts[4]) }
	first, firstErr := ring(parts[2])
	last, lastErr := ring(parts[3])
	switch err := cmp.Or(firstErr, lastErr); {
	case parts[2] == "" || parts[3] == "":
		return nil, fmt.Errorf("%.40q lacks an end: type a range such as ring:4..8", text)
	case err != nil:
		return nil, err
	case first.Cups() > last.Cups():
		return nil, fmt.Errorf("the rings %d..%d run backwards: type ring:%[2]d..%[1]d", first.Cups(), last.Cups())
	}
	var boards boardRange
	for cups := first.Cups(); cups <= last.Cups(); cups++ {
		b, err := ring(fmt.Sprint(cups))
		if err != nil {
			return nil, err
		}
		boards = append(boards, b)
	}
	return boards, nil
}

// parseOneBoard reads a board for the commands that take no range.
func parseOneBoard(text string) (automaton.Board, error) {
	if typedRange.MatchString(text) {
		return automaton.Board{}, errors.New("only periods, census and plot periods take a range of rings: type one, such as ring:12")
	}
	return automaton.ParseBoard(text)
}

// inTurn joins the rows of each board. Whatever any board refuses is refused before the first row.
func inTurn[R any](boards boardRange, rowsOf func(automaton.Board) (iter.Seq2[R, error], error)) (iter.Seq2[R, error], error) {
	var parts []iter.Seq2[R, error]
	for _, b := range boards {
		rows, err := rowsOf(b)
		if err != nil {
			return nil, err
		}
		parts = append(parts, rows)
	}
	return func(yield func(R, error) bool) {
		for _, rows := range parts {
			for row, err := range rows {
				if !yield(row, err) || err != nil {
					return
				}
			}
			runtime.GC() // so that one board's tables are gone before the next one's are made
		}
	}, nil
}

// boardsColumn is the column of boards, which people need to see in a range of rings.
func boardsColumn[R any](boards boardRange, get func(R) automaton.Board) table.Column[R] {
	return table.BoardColumn(get).ObviousIf(!boards.isSeveral())
}
