package address

import (
	"testing"

	"example.org/owari/automaton/game"
	"example.org/owari/automaton/nim"
)

func TestAGameStandsAfterItsMoves(t *testing.T) {
	if g := opened(t, "#screen=game&moves=Ff").Game.Game; g.Position().String() != "5-5-5-5-4-0-5-5-5-5-4-0-0-0-S" {
		t.Errorf("the game stands at %v", g.Position())
	}
	if s := opened(t, "#screen=nim&pattern=4-2-2&moves=1:3,2:1&misere").Nim; s.Game.Position().String() != "1 1 2" || s.Game.Convention() != nim.Misere || s.Next != nim.Misere {
		t.Errorf("Nim is %+v", s)
	}
}

func TestYouAreTheSideThatMovedFirst(t *testing.T) {
	for text, want := range map[string]game.Side{
		"#screen=game":         game.South,
		"#screen=game&moves=F": game.South,
		"#screen=game&pattern=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N":         game.North,
		"#screen=game&pattern=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N&moves=f": game.North,
	} {
		if you := opened(t, text).Game.You; you != want {
			t.Errorf("at %s you are %v, want %v", text, you, want)
		}
	}
}
