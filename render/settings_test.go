package render

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func TestSettingsOutOfRangeAreBroughtIntoIt(t *testing.T) {
	for _, maxSteps := range []int64{-5, math.MaxInt64} {
		watch(t, "3000", Viewer{MaxSteps: maxSteps}).Sees("transient")
		watch(t, "tiny-loop", Viewer{MaxSteps: maxSteps}).Sees("never ends")
	}
	for asked, want := range map[float64]float64{1e-9: MinSpeed, 3: 3, 1e9: MaxSpeed, -1: DefaultSpeed} {
		if got := watch(t, "3", Viewer{Display: Display{Speed: asked}}).Press("_").Model.Rate(); got != want {
			t.Errorf("a speed of %v plays at %v", asked, got)
		}
	}
}

func TestAListNumbersPatternsWithoutANameAndOpensOnTheFirstThatIsShown(t *testing.T) {
	own := []automaton.Named{{Pattern: pattern(t, "5")}, {Pattern: pattern(t, "3 1"), About: "why"}, {Pattern: pattern(t, "3 1")}}
	tooLarge := automaton.Named{Name: "large", Pattern: pattern(t, "100001")}
	p := watchInPage(t, "3 1", Viewer{List: own, Kept: func() ([]automaton.Named, error) { return []automaton.Named{tooLarge}, nil }})
	list := p.Press("Patterns").Sees("your patterns").View().List
	want := [][]string{{"1", "5", "5 pebbles"}, {"2", "3 1", "why"}, {"3", "3 1", "4 pebbles"}}
	if !slices.EqualFunc(list.Rows, want, slices.Equal) || list.At != 1 || strings.Contains(p.Text(), "kept") {
		t.Errorf("the list is %+v:\n%s", list, p.Text())
	}
	p.Send(ui.PageInput{Kind: ui.Picked, Row: 1}).Sees("why")
}

func TestLifeTellsOfTheNamedPatternThatADrawingBeganWith(t *testing.T) {
	all, opened := life.NamedPatterns(), []string{}
	p := screentest.StartPage(t, func(l *ui.Loop) *lifeScreen {
		return newLifeScreen(l, Comparison{Pattern: all[0], Paused: true, Opened: func(name string, _ Bookmark) { opened = append(opened, name) }})
	})
	p.Press("Clear", "Patterns").Send(ui.PageInput{Kind: ui.Picked, Row: 1}).Sees(all[1].Name, "its cousin").Press("Undo").Sees("beside it").Press("Undo")
	if want := []string{all[0].Name, all[0].Name, all[1].Name, all[0].Name, all[0].Name}; !slices.Equal(opened, want) {
		t.Errorf("it told of %q, want %q", opened, want)
	}
}

// chosenCup returns the place of the framed cup among the bowls, from the one behind the rear.
func chosenCup(p *viewerPage) int {
	frames := p.Shapes(ui.Rim)
	if len(frames) != 1 {
		return -1
	}
	return slices.IndexFunc(p.Shapes(ui.Bowl), func(bowl ui.Shape) bool { return isIn(frames[0].Area, bowl.Area.Middle()) })
}

func TestTheLabsCursorStaysOnTheGroup(t *testing.T) {
	p := watchInPage(t, "3 2 1", Viewer{Lab: true})
	for i, c := range []struct {
		buttons []string
		want    int
	}{
		{nil, 1}, {[]string{"Cup left"}, 4}, {[]string{"Cup right", "Cup right"}, 2}, {[]string{"Larger"}, 1},
		{[]string{"Cup left"}, 5}, {[]string{"Undo"}, 4}, {[]string{"Play"}, -1}, {[]string{"Pause"}, 4},
	} {
		if got := chosenCup(p.Press(c.buttons...)); got != c.want {
			t.Fatalf("after the buttons %d, %q, the cursor is on bowl %d", i, c.buttons, got)
		}
	}
	bead := beadsOf(p)[2].Area.Middle()
	pageHolds(p.Press("Play").Tap(bead), "3 2 2")
	if chosenCup(p) != 3 || p.View().Rate > 0 {
		t.Errorf("after a tap on a bead the cursor is on bowl %d, at the rate %v", chosenCup(p), p.View().Rate)
	}
}

func TestTheLabsCyclesGoRoundBothWays(t *testing.T) {
	p := watchInPage(t, "6 5 4 2 1", Viewer{Lab: true})
	p.Columns, p.Rows = 76, 36
	rows := len(p.View().List.Rows)
	seen := map[int]bool{}
	for range rows {
		before := p.View().List.At
		after := p.Press("Next cycle").View().List.At
		if back := p.Press("Cycle before").View().List.At; back != before {
			t.Errorf("from row %d it went on to %d, and back to %d", before, after, back)
		}
		seen[p.Press("Next cycle").View().List.At] = true
	}
	if len(seen) != 4 {
		t.Errorf("of 4 cycles it showed %v", seen)
	}
}

func TestEachModeHasHelpOfItsOwnThatSuitsTheRule(t *testing.T) {
	for text, modes := range map[string]map[string]string{
		"3 4 2 1":       {"Restart": "marching group", "What came before": "Garden of Eden", "Space-time": "time runs down", "Edit": "tap adds"},
		"tiny-loop":     {"Restart": "No law"},
		"3 @line:sweep": {"Restart": "next full cup", "What came before": "just one way"},
		"box-collision": {"Restart": "box-ball"},
	} {
		for button, want := range modes {
			if about := watchInPage(t, text, Viewer{}).Press(button, "Help").View().Help.About; !strings.Contains(about, want) {
				t.Errorf("%s after %s: %q is not in %q", text, button, want, about)
			}
		}
	}
}

func TestAQuizAsksWhatSuitsTheRule(t *testing.T) {
	for text, question := range map[string]string{"3 4 2 1": "period", "tiny-loop": "ever end", "box-collision": "groups"} {
		if heard := watchInPage(t, text, Viewer{Quiz: true}).View().Spoken; !strings.Contains(heard, question) {
			t.Errorf("%s asks %q", text, heard)
		}
	}
}

func TestEachPanelOfAPageHasItsShareAndTogetherTheyFillIt(t *testing.T) {
	for name, settings := range map[string]Viewer{"one": {}, "two": {Beside: pattern(t, "3")}, "lab": {Lab: true}} {
		viewerAtEachSize(t, "4 2 2", settings, func(p *viewerPage) {
			whole, right, bottom := p.Whole(), 0.0, 0.0
			for _, card := range cardsOf(p) {
				right, bottom = max(right, card.Area.Right()), max(bottom, card.Area.Bottom())
				if card.Area.H < 50 || card.Area.W < 150 {
					p.Errorf("%s: a panel takes %+v", name, card.Area)
				}
			}
			if right < whole.W-10 || bottom < whole.H-70 {
				p.Errorf("%s: the panels reach %v, %v of %+v", name, right, bottom, whole)
			}
			if pebble := p.Shapes(ui.Disc)[0].Area; pebble.W < 5 {
				p.Errorf("%s: a pebble takes %+v", name, pebble)
			}
		})
	}
}

func TestTwoSpacetimePicturesShareThePageEqually(t *testing.T) {
	viewerAtEachSize(t, "marching:45", Viewer{Beside: pattern(t, "marching:45")}, func(p *viewerPage) {
		pictures, cards := p.Press("Space-time").View().Pixels, cardsOf(p)
		if len(pictures) != 2 || !slices.Equal(pictures[0].Levels, pictures[1].Levels) || screentest.Overlap(pictures[0].Area, pictures[1].Area) {
			p.Fatalf("there are %d pictures, which differ or overlap", len(pictures))
		}
		if a, whole := cards[0].Area, p.Whole(); 2*a.W*a.H < 0.85*whole.W*whole.H {
			p.Errorf("a picture has %+v of %+v", a, whole)
		}
	})
}

func TestSpacetimePlaysWholeStepsAndPagesByHalfAScreen(t *testing.T) {
	p := watchInPage(t, "marching:45", Viewer{}).Press("Space-time")
	half := int64(pixelsOf(p).rows / 2)
	if step := p.Press("Far on", "Far on", "Far back", "On", "On", "Back").Model.step; step != half+1 {
		t.Errorf("with %d rows in half the picture, it is at step %d", half, step)
	}
	if p.Press("Play").Model.Beat(); p.Model.step != half+2 {
		t.Errorf("a beat led from step %d to %d", half+1, p.Model.step)
	}
	if p.Press("Far back", "Far back"); p.Model.step != 0 || p.View().Rate > 0 || p.Press("Back").View().Note.Style != ui.Bad {
		t.Errorf("it went back to step %d:\n%s", p.Model.step, p.Text())
	}
}
