package stategraph

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/internal/charttest"
)

// Eglash's cycle of four pebbles is 2 1 1 > 2 2 > 3 1.
func TestDotColoursTheCycle(t *testing.T) {
	var dot strings.Builder
	if err := (States{Pebbles: 4}).Dot(t.Context(), &dot, nil); err != nil {
		t.Fatal(err)
	}
	var coloured []string
	for _, node := range regexp.MustCompile(`"([\d ]+)" \[color=`).FindAllStringSubmatch(dot.String(), -1) {
		coloured = append(coloured, node[1])
	}
	if want := []string{"3 1", "2 2", "2 1 1"}; !slices.Equal(coloured, want) {
		t.Errorf("%q are coloured, want %q", coloured, want)
	}
}

func TestGraphvizTakesTheNamesOfALongRing(t *testing.T) {
	var dot bytes.Buffer
	if err := (States{Board: must(automaton.Ring(8192)), Pebbles: 1}).Dot(t.Context(), &dot, nil); err != nil {
		t.Fatal(err)
	}
	if plain := charttest.Filtered(t, dot.Bytes(), "dot", "-Tplain"); !bytes.Contains(plain, []byte(`node "1 0x8191"`)) {
		t.Errorf("Graphviz says %.200s", plain)
	}
}
