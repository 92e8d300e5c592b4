package address

import (
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/automaton/game"
	"example.org/owari/automaton/nim"
	render "example.org/owari/render/viewer"
)

func parsed(t *testing.T, text string) Address {
	t.Helper()
	a, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestYouAreTheSideThatMovedFirst(t *testing.T) {
	for text, want := range map[string]game.Side{
		"#screen=game":         game.South,
		"#screen=game&moves=F": game.South,
		"#screen=game&pattern=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N":         game.North,
		"#screen=game&pattern=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N&moves=f": game.North,
	} {
		m, err := parsed(t, text).Match()
		if err != nil || m.You != want {
			t.Errorf("at %s you are %v, want %v (%v)", text, m.You, want, err)
		}
	}
}

func TestTheAddressFollowsAGame(t *testing.T) {
	const cupF, cupB = 5, 7 // South's last, and North's second
	g, err := game.New(game.Rules{}, game.Opening()).Replay(game.Line{cupF, cupB})
	if err != nil {
		t.Fatal(err)
	}
	if got := parsed(t, "#screen=game").WithGame(g).String(); got != "#screen=game&moves=Fb" {
		t.Errorf("the address is %s", got)
	}
}

func TestTheAddressFollowsNim(t *testing.T) {
	piles, err := nim.Parse("3 5 7")
	if err != nil {
		t.Fatal(err)
	}
	for convention, want := range map[nim.Convention]string{
		nim.Normal: "#screen=nim&moves=3:4,1:2",
		nim.Misere: "#screen=nim&moves=3:4,1:2&misere",
	} {
		g := nim.NewGame(piles, convention)
		for _, move := range []nim.Move{{Pile: 2, Take: 4}, {Pile: 0, Take: 2}} {
			g, err = g.Play(move)
			if err != nil {
				t.Fatal(err)
			}
		}
		if got := parsed(t, "#screen=nim").WithNim(g).String(); got != want {
			t.Errorf("the address is %s, want %s", got, want)
		}
	}
}

func TestThePatternBesideIsReadAndWritten(t *testing.T) {
	const text = "#screen=lab&pattern=4-2-2&beside=3-0-1@ring:3&paused&quiz"
	v, err := parsed(t, text).Viewer(nil, new(Speller))
	if err != nil || !v.Lab || !v.Paused || !v.Quiz {
		t.Fatalf("it opens %+v (%v)", v, err)
	}
	starts := []automaton.Pattern{v.Pattern, v.Beside}
	if got := parsed(t, "#paused&quiz").WithSight(render.Sight{Starts: starts, InLab: v.Lab}, new(Speller)).String(); got != text {
		t.Errorf("the address is %s", got)
	}
}
