package main

import (
	"strings"

	"example.org/owari/automaton/nim"
	"example.org/owari/cmd/owari/internal/cli"
)

// nimFlags declares --misere, and returns the reader of the piles and the convention.
func nimFlags(c *cli.Call, fallback string) func(arguments []string) (nim.Position, nim.Convention, error) {
	misere := c.Switch("misere", "the last counter loses")
	return func(arguments []string) (p nim.Position, convention nim.Convention, err error) {
		if *misere {
			convention = nim.Misere
		}
		switch {
		case len(arguments) > 0:
			p, err = nim.Parse(strings.Join(arguments, " "))
		case fallback != "":
			p, err = nim.Parse(fallback)
		default:
			err = c.Missing("piles")
		}
		return p, convention, err
	}
}
