package stategraph

import (
	"io"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
)

const cupsOfANode = `\d( \d)*`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func boardOf(text string) automaton.Board { return must(automaton.ParseBoard(text)) }

func graphOf(t *testing.T, states States) charttest.Chart {
	return func(w io.Writer, p figure.Page) error {
		_, err := states.Draw(t.Context(), w, p)
		return err
	}
}
