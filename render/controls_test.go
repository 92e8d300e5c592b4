package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

func TestEachPressOfPlusIsFasterAndMinusLeadsBack(t *testing.T) {
	s := watch(t, "4 3 2 1", Viewer{Display: Display{Speed: 32}}).Press("_")
	sowingsInASecond := func() int {
		stepShown := func() int { return sightOf(s).first(t, `step (\d+)`).number(1) }
		before := stepShown()
		s.Beats(int(s.Model.Rate()))
		return stepShown() - before
	}
	speedShown := func() string { return sightOf(s).first(t, `playing (.*)/s`).groups[1] }
	var speeds []string
	slower := 0
	for range 6 {
		sowings := sowingsInASecond()
		told, inSowings := strings.CutSuffix(speedShown(), " sowings")
		if !inSowings {
			told = fmt.Sprint(numberOrZero(told) / 4) // each sowing is of four pebbles
		}
		if sowings <= slower || told != fmt.Sprint(sowings) {
			t.Fatalf("at %s a second has %d sowings, and at the speed before %d", speedShown(), sowings, slower)
		}
		speeds, slower = append(speeds, speedShown()), sowings
		s.Press("+")
	}
	for _, want := range slices.Backward(speeds) {
		if s.Press("-"); speedShown() != want {
			t.Fatalf("the way back comes to %s, want %s", speedShown(), want)
		}
	}
	s.Press(strings.Repeat("- ", 12)).Sees("playing 0.1/s")
}

func TestSteppingBackShowsWhatSteppingOnShowed(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "3 1 0 1 @ring:4:relay"} {
		s := watch(t, text, Viewer{})
		counts := func() string {
			v := sightOf(s).cups(t)
			return fmt.Sprint(v[0], v.inHand(), v[1:].all(`[●◆]`))
		}
		var shown []string
		for range 12 {
			shown = append(shown, counts())
			s.Press("Right")
		}
		for i, want := range slices.Backward(shown) {
			if s.Press("Left"); counts() != want {
				t.Fatalf("after %d pebbles the way back differs:\n%s", i, s.Text())
			}
		}
		s.Press("Left").Sees("step 0").Lacks("in hand")
	}
}

func TestEachKeyThatStepsAlsoPauses(t *testing.T) {
	for _, keys := range []string{"Right", "Left", "Down", "Up", "e", "a", "b", "u", "t Down"} {
		watch(t, "4 2 2", Viewer{}).Press("_").Beats(7).Sees("playing").Press(keys).Sees("paused")
	}
}

func TestLeavingASowingHalfDonePutsItsPebblesBack(t *testing.T) {
	for _, keys := range []string{"Up", "e", "a", "b", "g 1 Enter"} {
		s := watch(t, "4 2 2", Viewer{}).Press("Down Right").Sees("in hand")
		holds(s.Press(keys).Lacks("in hand").Sees("step 1 "), "3 3 1 1")
	}
}

func TestSpacePlaysFromTheEditorAndFromThePast(t *testing.T) {
	for _, mode := range []string{"e", "b"} {
		watch(t, "4 3 2", Viewer{}).Press(mode+" _").Sees("playing", "space-time", "e edit")
	}
}

func TestTheViewerTellsOfEachNewStart(t *testing.T) {
	var told string
	note := func(starts []automaton.Pattern, inLab bool, _ Bookmark) { told = fmt.Sprint(starts, inLab) }
	s := watch(t, "4 2 2", Viewer{Beside: pattern(t, "2 1"), Changed: note})
	for _, c := range [][2]string{
		{"", "[4 2 2 2 1] false"}, {"Down Down", "[4 2 2 2 1] false"}, {"a", "[4 2 2 2 1] true"},
		{"Enter", "[3 2 2 2 1] true"}, {"Esc", "[3 2 2 2 1] false"}, {"Tab / 9 Enter", "[3 2 2 9] false"},
		{"u", "[3 2 2 2 1] false"},
	} {
		if s.Press(c[0]); told != c[1] {
			t.Errorf("after %q it told %s, want %s", c[0], told, c[1])
		}
	}
}

func TestTheEditorDrawsItsCursorOnTheCupThatChanges(t *testing.T) {
	s := watch(t, "1 2 3", Viewer{}).Press("Down Down e")
	for _, c := range []struct {
		keys         string
		place, holds int
	}{{"", 2, 4}, {"0", 2, 0}, {"Right", 3, 1}, {"Right Right Right 5", 6, 5}, {"Left Left Left Left Left", 2, 0}} {
		v := sightOf(s.Press(c.keys)).cups(t)
		bowls, firstPlace := bowlsIn(t, v)
		chosen := v.first(t, "╚═+╝")
		written := v.between(chosen.left, chosen.right, chosen.y+1)
		if chosen.left != bowls[c.place-firstPlace].left || written != fmt.Sprint(c.holds) || v.all("▼") != nil {
			t.Fatalf("after %q the cursor should be on cup %d, with %d:\n%v", c.keys, c.place, c.holds, v)
		}
	}
}

func TestANewPatternOpensFittedAndInTheSameView(t *testing.T) {
	watch(t, "3 2 1", Viewer{}).Press("z z ] ]").Lacks("●").Press("/ 2_1 Enter").Sees("●", "▼")
	watch(t, "3 2 1", Viewer{}).Press("t / 2_1 Enter").Sees("t cups", "3 pebbles")
}

func TestMovingToARingAsLargeLeavesTheCupsInPlace(t *testing.T) {
	s := watch(t, "3 1 0 1 @ring:4", Viewer{}).Press("Down / @ring:4:relay Enter").Sees("ring:4:relay", "step 0")
	pits, _ := pitsIn(sightOf(s).cups(t))
	for place, want := range []int{0, 2, 1, 2} {
		if pits[place].number(1) != want {
			t.Fatalf("cup %d should hold %d:\n%s", place, want, s.Text())
		}
	}
}

func TestALongListTurnsItsPages(t *testing.T) {
	var list []automaton.Named
	for i := 1; i <= 50; i++ {
		list = append(list, automaton.Named{Name: fmt.Sprint("heap", i), Pattern: pattern(t, fmt.Sprint(i))})
	}
	s := watch(t, "30", Viewer{List: list}).Press("o").Sees("▸ heap30 ", "heap29 ", "30 pebbles").Lacks("heap1 ")
	s.Press("PgDn").Sees("▸ heap40 ").Wheel(tcell.WheelUp).Sees("▸ heap39 ")
	s.Press("PgDn PgDn").Sees("▸ heap50 ", "heap35 ")
	if !s.Wears("heap50", ui.Chosen) || s.Wears("heap49", ui.Chosen) {
		t.Error("the chosen row alone should stand out")
	}
	holds(s.Click("heap44", 0, 0, tcell.ButtonPrimary), "44")
}

func TestAWideListGivesReasonsUnlessInAQuiz(t *testing.T) {
	list := []automaton.Named{{Name: "first", Pattern: pattern(t, "1")}, {Name: "second", Pattern: pattern(t, "2"), About: "It blinks"}}
	for _, quiz := range []bool{false, true} {
		s := watch(t, "1", Viewer{List: list, Quiz: quiz}).Press("o")
		s.Screen.SetSize(140, 30)
		if strings.Contains(s.Text(), "It blinks") == quiz {
			t.Errorf("with quiz %v the list is:\n%s", quiz, s.Text())
		}
	}
}

func TestTwoPatternsEachKeepTheirHalf(t *testing.T) {
	s := watch(t, "3 2 1", Viewer{Beside: pattern(t, "2 1")})
	s.Screen.SetSize(100, 30)
	v := sightOf(s)
	parting := v.first(t, "─ 2 1 │").y
	if above, below := len(v[:parting].all("●")), len(v[parting:].all("●")); above != 6 || below != 3 {
		t.Errorf("%d pebbles are above and %d below:\n%v", above, below, v)
	}
	v = sightOf(s.Press("z"))
	if v[:parting].all("●") != nil || len(v[parting:].all("●")) != 3 {
		t.Errorf("the first pattern alone should be zoomed out:\n%v", v)
	}
	v = sightOf(s.Press("t"))
	if left, right := v.first(t, "0┃ +3 2 1"), v.first(t, "0┃ +2 1"); left.right > 50 || right.left < 50 {
		t.Errorf("the two runs should stand side by side:\n%v", v)
	}
}

func TestTheStatusLineSaysWhatThePatternIsDoing(t *testing.T) {
	for text, want := range map[string]string{"3 4 2 1": "The rule: scoop", "3 2 1": "A marching group", "4 2 2": "On the cycle"} {
		watch(t, text, Viewer{}).Sees(want)
		watch(t, text, Viewer{Quiz: true}).Sees("The rule: scoop")
	}
	watch(t, "3 2 1", Viewer{Lab: true}).Sees("Put an extra").Press("Enter").Lacks("Put an extra")
	watch(t, "4 3 2", Viewer{}).Press("b").Sees("into 4 3 2", "●", "period 4").Press("Enter").Sees("no way further back")
	watch(t, "1", Viewer{}).Press("/ 4321 Enter").Sees("That is one cup")
}
