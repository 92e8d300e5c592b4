package main

import (
	"cmp"
	"errors"

	"example.org/owari/automaton"
	"example.org/owari/cmd/internal/kept"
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

func forget(n automaton.Named) error {
	table, err := kept.Without(page.Call("loadTable").String(), n)
	if err != nil {
		return err
	}
	if !page.Call("storeTable", table).Bool() {
		return errors.New("this browser's storage is switched off, so nothing was removed")
	}
	return nil
}
