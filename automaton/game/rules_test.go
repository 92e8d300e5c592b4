package game

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var large = flag.Bool("large", false, "also count the move sequences that take many seconds")

func position(t testing.TB, text string) Position {
	t.Helper()
	p, err := ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func replay(t testing.TB, g Game, moves string) Game {
	t.Helper()
	line, err := ParseLine(moves)
	if err == nil {
		g, err = g.Replay(line)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func records[T any](t *testing.T, name string) (all []T) {
	t.Helper()
	for line := range bytes.Lines(readFile(t, name)) {
		var record T
		if err := json.Unmarshal(line, &record); err != nil {
			t.Fatal(err)
		}
		all = append(all, record)
	}
	return all
}

func score(g Game) [2]int { return [2]int{g.Score(South), g.Score(North)} }

func TestReferenceGames(t *testing.T) {
	type record struct {
		Moves, End string
		Cups       [Cups]uint8
		Score      [2]int
	}
	for _, want := range records[record](t, "testdata/abapa-games.jsonl") {
		g := replay(t, New(Rules{Variant: Abapa}, Opening()), want.Moves)
		if got := (record{g.Line().String(), g.End().String(), g.Position().cups, score(g)}); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestReferenceMoves(t *testing.T) {
	type record struct {
		Name, Turn, Legal, Move, End string
		Cups                         [Cups]uint8
		Score                        [2]uint8
		CupsAfter                    [Cups]uint8 `json:"cups_after"`
		ScoreAfter                   [2]uint8    `json:"score_after"`
		GrandSlam                    bool        `json:"grand_slam"`
		Final                        [2]int
	}
	for _, want := range records[record](t, "testdata/abapa-moves.jsonl") {
		t.Run(want.Name, func(t *testing.T) {
			before := New(Rules{Variant: Abapa}, Position{want.Cups, want.Score, Side(strings.Index("SN", want.Turn))})
			g, got := replay(t, before, want.Move), want
			got.Legal, got.End, got.GrandSlam = Line(before.Moves()).String(), g.End().String(), g.moves[0].GrandSlam
			got.CupsAfter, got.ScoreAfter = g.Position().cups, g.Position().stores
			if g.End() != NotOver {
				got.Final = score(g)
			}
			if got != want {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

// sequences counts the ways to make exactly that many moves, making every one.
func (s *search) sequences(depth int, made *int) (count int) {
	if depth == 0 {
		return 1
	}
	cups, n := s.top().legal()
	if s.rules.end(s.history, n) != NotOver {
		return 0
	}
	for _, c := range cups[:n] {
		s.push(c)
		count += s.sequences(depth-1, made)
		s.pop()
	}
	*made += n
	return count
}

func TestReferenceSequenceCounts(t *testing.T) {
	for _, row := range strings.Split(strings.TrimSpace(string(readFile(t, "testdata/abapa-perft.tsv"))), "\n")[1:] {
		var (
			start       string
			depth, want int
		)
		if _, err := fmt.Sscan(row, &start, &depth, &want); err != nil {
			t.Fatal(err)
		}
		if want > 5_000_000 && !*large {
			continue
		}
		s := newSearch(t.Context(), New(Rules{Variant: Abapa}, position(t, start)), depth)
		if got := s.sequences(depth, new(int)); got != want {
			t.Errorf("%s to depth %d: %d sequences, want %d", start, depth, got, want)
		}
	}
}

func BenchmarkSequences(b *testing.B) {
	s, made := newSearch(context.Background(), New(Rules{Variant: Abapa}, Opening()), 9), 0
	b.ReportAllocs()
	for b.Loop() {
		s.sequences(9, &made)
	}
	b.ReportMetric(float64(made)/1e6/b.Elapsed().Seconds(), "Mmoves/s")
}

func TestAMoveAllocatesNothing(t *testing.T) {
	s, made := newSearch(t.Context(), New(Rules{}, Opening()), 4), 0
	if allocs := testing.AllocsPerRun(5, func() { s.sequences(4, &made) }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestClassicGrandSlamTakesSixCups(t *testing.T) {
	g := replay(t, New(Rules{PlayOut: true}, position(t, "3-0-0-0-0-6-1-2-1-2-1-2-15-15-S")), "F")
	want := Move{Cup: 5, Last: 11, Crossed: 6, Captured: 15, Run: 6, GrandSlam: true}
	if g.moves[0] != want || g.End() != NoMove || score(g) != [2]int{33, 15} {
		t.Errorf("got %+v, ending %v at %v", g.moves[0], g.End(), score(g))
	}
}

func TestPlayingOutIgnoresTheScore(t *testing.T) {
	p := position(t, "3-0-0-0-0-1-2-0-4-0-0-0-22-16-S")
	if got, out := replay(t, New(Rules{}, p), "F").End(), replay(t, New(Rules{PlayOut: true}, p), "F").End(); got != ByScore || out != NotOver {
		t.Errorf("ends %q, and played out %q", got, out)
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	for _, c := range []struct{ start, moves, want string }{
		{Opening().String(), "AB", "move 2 (B) is illegal: it is North's turn"},
		{Opening().String(), "AaA", "move 3 (A) is illegal: cup A is empty"},
		{"1-0-0-0-0-1-0-0-0-0-0-0-23-23-S", "A", "North's row is empty and must be fed"},
		{"3-0-0-0-0-1-2-0-4-0-0-0-22-16-S", "Fc", "the game is over (score)"},
	} {
		line, _ := ParseLine(c.moves)
		if _, err := New(Rules{}, position(t, c.start)).Replay(line); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.moves, err, c.want)
		}
	}
	if _, _, err := New(Rules{}, Opening()).Play(200); err == nil || (Game{}).End() != NoMove {
		t.Error("cup 200 was played, or the zero Game goes on")
	}
}

func FuzzParseLine(f *testing.F) {
	for _, text := range []string{"FfBe", "A a, B", "AG", ""} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, _ := ParseLine(text)
		g, _ := New(Rules{}, Opening()).Replay(line)
		if p := g.Position(); p.finalScore(South)+p.finalScore(North) != pebbles || !strings.HasPrefix(line.String(), g.Line().String()) {
			t.Fatalf("%q leads to %v", text, p)
		}
	})
}
