package automaton

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// solitaireMove is the plain model: a card from every pile makes a new pile.
func solitaireMove(piles []int) []int {
	after := []int{len(piles)}
	for _, cards := range piles {
		if cards > 1 {
			after = append(after, cards-1)
		}
	}
	slices.Sort(after)
	slices.Reverse(after)
	return after
}

func spelled(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

func TestASowingIsAMoveOfBulgarianSolitaire(t *testing.T) {
	random := seeded(3)
	for range 300 {
		sizes := make([]int, 1+random.IntN(12))
		for i := range sizes {
			sizes[i] = 1 + random.IntN(9)
		}
		p := must(Parser{Piles: true}.Read(spelled(sizes))).Pattern
		for range 20 {
			sizes, p = solitaireMove(sizes), p.Step()
			piles := must(p.Piles())
			if piles.String() != spelled(sizes) {
				t.Fatalf("the piles are %v, and by the model %v", piles, sizes)
			}
			for _, width := range []int{9, 14, 20} {
				if got, want := piles.Abridged(width), must(New(Board{}, sizes...)).Abridged(width); got != want {
					t.Fatalf("%v is abridged to %q, but as cups to %q", sizes, got, want)
				}
			}
		}
	}
}

func TestReadingPiles(t *testing.T) {
	for text, cups := range map[string]string{
		"2 2 1 1": "4 2", "1,2,0,1,2": "4 2", "1x1e8": "100000000", "3": "1 1 1", "[1, 3] @line": "2 1 1",
		"marching:3": "3 2 1", "augmented:1100": "4 3 1", "waltz": must(Parse("waltz")).String(),
	} {
		if r, err := (Parser{Piles: true}).Read(text); err != nil || r.Pattern.String() != cups {
			t.Errorf("%q is the cups %v (%v)", text, r.Pattern, err)
		}
	}
	for text, cause := range map[string]string{
		"0 0": "no pebbles", "2e7": "cards in one pile", "2x1e8": "too many cards", "2 1 @ring:4": "on the line", "2 @line:sweep": "on the line",
		"settler": "fuller than", "opening": "on the line", "marching:2 3": "no order", "2 x": "not a number", "marching:": "the order",
	} {
		if _, err := (Parser{Piles: true}).Read(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", text, err)
		}
	}
	if _, err := (Parser{Piles: true}).Read("2 -1"); err == nil {
		t.Error("a pile holds -1 cards")
	}
}

func FuzzParsePiles(f *testing.F) {
	for _, seed := range []string{"2 2 1 1", "1x30,4", "marching:4", "random:9:2", "0 7 @line"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parser := Parser{Piles: true, Limit: 1000}
		r, err := parser.Read(text)
		if err != nil {
			return
		}
		piles := must(r.Pattern.Piles())
		if again := must(parser.Read(piles.String())); !again.Pattern.Equal(r.Pattern) {
			t.Errorf("%q is %v, which reads back as the cups %v", text, piles, again.Pattern)
		}
	})
}
