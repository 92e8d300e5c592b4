package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestTempo(t *testing.T) {
	for text, want := range map[string][3]int{
		"1 1 1 1 1 1": {15, 15, 15}, "6": {0, 0, 0}, "3 2 1 0 0 0": {19, 19, 3}, "0 0 1 2 0 0": {5, 1, 5},
	} {
		row, err := ParseRow(text)
		if err != nil {
			t.Fatal(err)
		}
		for s, moves := range want {
			line, p := row.QuietRun(Strategy(s)), row.position()
			for _, c := range line {
				p.turn = South
				if p.cups[c] == 0 || (Rules{}).play(&p, c).Crossed > 0 {
					t.Errorf("%s: %v is not a quiet run", text, line)
				}
			}
			if len(line) != moves {
				t.Errorf("%s, %v: %d moves, want %d", text, Strategy(s), len(line), moves)
			}
		}
	}
}

func TestDeterminedPositionsPlayThrough(t *testing.T) {
	known := map[int]string{ // Broline and Loeb
		2: "[0 0 0 0 0 2] f", 4: "[0 0 0 0 3 1] ef", 6: "[0 0 0 4 2 0] def",
		10: "[0 0 5 3 1 1] cfdef", 20: "[7 5 3 1 2 2] faefbcfdef",
	}
	all := DeterminedPositions()
	if len(all) != 10 {
		t.Fatalf("%d positions", len(all))
	}
	for i, d := range all {
		got := fmt.Sprintf("%d %s", d.Position.cups[RowCups:], strings.ReplaceAll(d.Moves.String(), "A", ""))
		if want, ok := known[d.Pebbles]; ok && got != want {
			t.Errorf("%d pebbles: %s, want %s", d.Pebbles, got, want)
		}
		for _, variant := range []Variant{Classic, Abapa} {
			g := New(Rules{Variant: variant}, position(t, d.Position.String()))
			for ply, c := range d.Moves {
				if ply%2 == 0 && g.Position() != all[i-ply/2].Position || ply%2 == 1 && len(g.Moves()) != 1 {
					t.Fatalf("%d pebbles: %v is not determined", d.Pebbles, g.Position())
				}
				g = replay(t, g, c.String())
				if g.moves[ply].Captured != 2*(1-ply%2) {
					t.Fatalf("%d pebbles: move %d captures %d", d.Pebbles, ply+1, g.moves[ply].Captured)
				}
			}
			if score(g) != [2]int{23, 25} {
				t.Errorf("%d pebbles: ends at %v", d.Pebbles, score(g))
			}
		}
	}
}

func TestTheMarchingLesson(t *testing.T) {
	g := New(Rules{}, Lessons()[0].Position)
	if g.Position() != position(t, "0-0-0-2-1-0-0-0-0-0-0-1-22-22-S") {
		t.Fatalf("starts from %v", g.Position())
	}
	for _, pair := range []string{"Df", "Ea"} {
		g = replay(t, g, pair[:1])
		if _, order := g.Position().MarchingGroup(); order != 2 || !slices.Equal(g.Moves(), replay(t, g, pair[1:]).Line()[len(g.moves):]) {
			t.Fatalf("in %v the group is lost, or North has a choice", g.Position())
		}
		g = replay(t, g, pair[1:])
	}
	if last := replay(t, g, "F").moves[4]; last.Captured != 2 || last.Last.String() != "b" {
		t.Errorf("F gives %+v", last)
	}
	if _, order := Opening().MarchingGroup(); order != 0 {
		t.Error("the opening marches")
	}
}
