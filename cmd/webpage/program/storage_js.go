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
	table := cmp.Or(page.Call("load").String(), kept.Header)
	if !page.Call("store", table+row).Bool() {
		return "", errors.New("this browser's storage is full or switched off, so nothing was kept: copy the address instead")
	}
	return "this browser", nil
}

func keptPatterns() ([]automaton.Named, error) { return kept.Read(page.Call("load").String()) }
