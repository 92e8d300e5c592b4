package local

import (
	"context"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.org/owari/automaton"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1927"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestTheRulePassesThroughThePatternsOfThePlainStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cups := rapid.SliceOfN(rapid.IntRange(0, 12), 1, 14).Draw(t, "cups")
		cups[0]++
		p, _ := automaton.New(automaton.Board{}, cups...)
		cells, err := Encode(context.Background(), p)
		overflows := false
		for step := 1; step <= 400; step++ {
			overflows = overflows || p.Fullest() > MaxCup
			if err == nil {
				for range 2 * p.Cup(0) {
					cells = afterOneTick(cells)
				}
				got := make([]int, len(cells))
				for i, s := range cells {
					hand, _ := s.Hand()
					got[i] = s.Pebbles() + hand
				}
				if want := append(make([]int, step), p.Step().Cups()...); !slices.Equal(got, want) || cells[step].Pebbles() != 0 {
					t.Fatalf("step %d: %v, want %v", step, got, want)
				}
			}
			p = p.Step()
		}
		if overflows != (err != nil) {
			t.Fatalf("overflows %v, but Encode says %v", overflows, err)
		}
	})
}

func TestTheDiagramInTheDocs(t *testing.T) {
	page, err := os.ReadFile("../../docs/local-rule.md")
	if err != nil {
		t.Fatal(err)
	}
	p, _ := automaton.Parse("3 4 2 1")
	cells := encode(t, p)
	for tick := range 7 {
		row := fmt.Sprintf("tick %d   ", tick)
		for _, s := range cells {
			text := strconv.Itoa(s.Pebbles())
			if hand, here := s.Hand(); here {
				text += "+" + strconv.Itoa(hand)
			}
			row += fmt.Sprintf("%-5s", text)
		}
		if !strings.Contains(string(page), strings.TrimSpace(row)+"\n") {
			t.Errorf("the page lacks %q", row)
		}
		cells = afterOneTick(cells)
	}
}

func encode(t *testing.T, p automaton.Pattern) []State {
	t.Helper()
	cells, err := Encode(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return cells
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{"16": "step 0", "1 15": "16 pebbles at step 1", "1x121": "256 states", "2 @ring:3": "plain sowing on the line"} {
		p, _ := automaton.Parse(text)
		if _, err := Encode(t.Context(), p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

// afterOneTick returns a row of cells one tick later. The row keeps its left end, and
// grows to the right as it needs to.
func afterOneTick(cells []State) []State {
	at := func(i int) State {
		if i < 0 || i >= len(cells) {
			return 0
		}
		return cells[i]
	}
	var next []State
	for i := range len(cells) + 1 {
		if s := Next(at(i-1), at(i), at(i+1)); i < len(cells) || s != 0 {
			next = append(next, s)
		}
	}
	return next
}
