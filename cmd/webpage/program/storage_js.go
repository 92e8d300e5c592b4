package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/cmd/internal/kept"
	"example.org/owari/render/lab"
)

func keep(n automaton.Named) (where string, err error) {
	row, err := kept.Usual.Row(n)
	if err != nil {
		return "", err
	}
	table := cmp.Or(page.Call("loadTable").String(), kept.Header)
	if !page.Call("storeTable", table+row).Bool() {
		return "", errors.New("this browser's storage is full or switched off, so nothing was kept: copy the address instead")
	}
	return "this browser", nil
}

func keptPatterns() ([]automaton.Named, error) { return kept.Read(page.Call("loadTable").String()) }

// forget returns what puts the pattern back: in its old row, unless the table has changed since.
func forget(n automaton.Named) (putBack func() error, err error) {
	before := page.Call("loadTable").String()
	after, err := kept.Without(before, n)
	if err != nil {
		return nil, err
	}
	if !page.Call("storeTable", after).Bool() {
		return nil, errors.New("this browser's storage is switched off, so nothing was removed")
	}
	return func() error {
		if page.Call("loadTable").String() == after && page.Call("storeTable", before).Bool() {
			return nil
		}
		_, err := keep(n)
		return err
	}, nil
}

// storedFinds are the finds of the lab's quiz in the browser's storage. Each is a line such as "8 2 line":
// the pebbles, the period and the board.
type storedFinds struct{}

func (storedFinds) Load() (finds []lab.Find) {
	for line := range strings.Lines(page.Call("loadFinds").String()) {
		var find lab.Find
		var board string
		_, err := fmt.Sscan(line, &find.Pebbles, &find.Period, &board)
		if err == nil {
			find.Board, err = automaton.ParseBoard(board)
		}
		if err == nil {
			finds = append(finds, find)
		}
	}
	return finds
}

func (storedFinds) Store(finds []lab.Find) {
	var lines strings.Builder
	for _, find := range finds {
		fmt.Fprintln(&lines, find.Pebbles, find.Period, find.Board)
	}
	page.Call("storeFinds", lines.String())
}
