package nim

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func parse(t *testing.T, text string) Position {
	t.Helper()
	p, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// A tree searches the game itself, and knows nothing of binary.
type tree struct {
	convention Convention
	moverWins  map[string]bool
}

func (tr tree) winningMoves(p Position) (moves []Move) {
	for pile, n := range p.piles {
		for take := int64(1); take <= n; take++ {
			if !tr.wins(p.after(Move{pile, take})) {
				moves = append(moves, Move{pile, take})
			}
		}
	}
	return moves
}

func (tr tree) wins(p Position) bool {
	wins, known := tr.moverWins[p.String()]
	if !known {
		wins = p.IsOver() && tr.convention == Misere || tr.winningMoves(p) != nil
		tr.moverWins[p.String()] = wins
	}
	return wins
}

// within lists every position whose piles are at most those given.
func within(most ...int64) []Position {
	if len(most) == 0 {
		return []Position{{}}
	}
	var all []Position
	for _, p := range within(most[:len(most)-1]...) {
		for n := range most[len(most)-1] + 1 {
			all = append(all, Position{append(p.Piles(), n)})
		}
	}
	return all
}

func TestStrategyEqualsTreeSearch(t *testing.T) {
	for _, c := range []Convention{Normal, Misere} {
		tr := tree{c, map[string]bool{}}
		for _, p := range slices.Concat(within(6), within(6, 6), within(6, 6, 6), within(6, 6, 6, 6)) {
			want := tr.winningMoves(p)
			if got := p.WinningMoves(c); p.IsSafe(c) == tr.wins(p) || !slices.Equal(got, want) {
				t.Fatalf("%v, convention %d: safe %v with %v, want %v", p, c, p.IsSafe(c), got, want)
			}
			m, ok := p.Choose(c, 1)
			if _, err := p.Play(m); ok == p.IsOver() || ok && err != nil || want != nil && !slices.Contains(want, m) {
				t.Fatalf("%v, convention %d: chose %v", p, c, m)
			}
		}
	}
}

func TestSafeEqualsTreeSearch(t *testing.T) {
	for _, c := range []Convention{Normal, Misere} {
		tr := tree{c, map[string]bool{}}
		for _, text := range []string{"0", "4", "3 1", "7 3 5", "1 1 1 1 1", "2 9 0 6 4"} {
			var got, want []string
			for _, q := range within(parse(t, text).piles...) {
				slices.Sort(q.piles)
				if !tr.wins(q) {
					want = append(want, q.String())
				}
			}
			for q := range parse(t, text).Safe(c) {
				got = append(got, q.String())
			}
			slices.Sort(want)
			if !slices.Equal(got, slices.Compact(want)) {
				t.Errorf("%s, convention %d: %q, want %q", text, c, got, want)
			}
		}
	}
}

func TestKnownPositions(t *testing.T) {
	for text, want := range map[string][2]string{
		"3 5 7": {"2 5 7, 3 4 7, 3 5 6", "2 5 7, 3 4 7, 3 5 6"}, "3 4": {"3 3", "3 3"}, "2 2": {}, "1 2 3": {},
		"2 1": {"1 1", "0 1"}, "2 1 1": {"0 1 1", "1 1 1"}, "5 1 1": {"0 1 1", "1 1 1"}, "5 1 1 1": {"1 1 1 1", "0 1 1 1"},
		"1 1": {"", "0 1, 1 0"}, "1 1 1": {"0 1 1, 1 0 1, 1 1 0", ""}, "1e15 1e15 1": {"1000000000000000 1000000000000000 0", "1000000000000000 1000000000000000 0"},
	} {
		for c, leaves := range want {
			var got []string
			for _, m := range parse(t, text).WinningMoves(Convention(c)) {
				got = append(got, parse(t, text).after(m).String())
			}
			if strings.Join(got, ", ") != leaves {
				t.Errorf("%s, convention %d: %q, want %s", text, c, got, leaves)
			}
		}
	}
	want := "[0 0 0 0 1 1 0 2 2 0 3 3 0 4 4 0 5 5 1 2 3 1 4 5 2 4 6 2 5 7 3 4 7 3 5 6]"
	if got := fmt.Sprint(slices.Collect(parse(t, "3 5 7").Safe(Normal))); got != want {
		t.Errorf("safe within 3 5 7: %s", got)
	}
}

func TestALostPositionIsDraggedOut(t *testing.T) {
	for _, text := range []string{"5 5", "2 4 6", "3 5 6"} {
		p := parse(t, text)
		m, _ := p.Choose(Normal, 1)
		if next := p.after(m); len(next.WinningMoves(Normal)) != 1 || m.Take > 2 {
			t.Errorf("%s becomes %v", text, next)
		}
	}
}
