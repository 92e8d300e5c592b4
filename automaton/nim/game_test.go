package nim

import "testing"

func play(t *testing.T, piles string, c Convention, moves ...Move) Game {
	t.Helper()
	start, err := Parse(piles)
	if err != nil {
		t.Fatal(err)
	}
	g := NewGame(start, c)
	for _, m := range moves {
		g, err = g.Play(m)
		if err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestTheLastCounterDecides(t *testing.T) {
	for c, want := range map[Convention]Player{Normal: Second, Misere: First} {
		if got := play(t, "1 2", c, Move{0, 1}, Move{1, 2}).Winner(); got != want {
			t.Errorf("when %s, player %d won", c.Describe(), got)
		}
	}
}

// From 1 2 the only win is to leave 1 1. From 2 2 there is none.
func TestTheSlipIsTheLosersLastChance(t *testing.T) {
	at, better, found := play(t, "1 2", Normal, Move{0, 1}, Move{1, 2}).Slip()
	if !found || at != 0 || better.Player != First || better.After.String() != "1 1" {
		t.Errorf("turn %d should have been %+v (%v)", at, better, found)
	}
	if _, _, found := play(t, "2 2", Normal, Move{0, 2}, Move{1, 2}).Slip(); found {
		t.Error("a game that was lost from the start has a slip")
	}
}

func TestAnIllegalMoveLeavesTheGameAsItWas(t *testing.T) {
	g, err := play(t, "1 2", Normal, Move{0, 1}).Play(Move{0, 1})
	if err == nil || g.ToMove() != Second || g.Position().String() != "0 2" {
		t.Errorf("%v, with player %d to move (%v)", g.Position(), g.ToMove(), err)
	}
}
