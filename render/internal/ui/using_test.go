package ui_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

// A sampler is a screen that draws what a test likes, and notes what it is told.
type sampler struct {
	loop *ui.Loop
	draw func(ui.Canvas)
	keys []ui.Binding
	told []string
}

func (m *sampler) LayOut(ui.Canvas) {}
func (m *sampler) Draw(c ui.Canvas) { m.draw(c) }
func (m *sampler) About() string    { return "This is all about samples." }
func (m *sampler) Status() string   { return "All is calm." }
func (m *sampler) Outcome() string  { return "" }
func (m *sampler) Brief() string    { return "In brief." }
func (m *sampler) Rate() float64    { return 0 }
func (m *sampler) Tick()            {}

func (m *sampler) Keys() []ui.Binding {
	ask := func() { m.loop.Ask("word", "Type one.", m.accept) }
	return append([]ui.Binding{ui.Bind("type", "type a word", ask, '/')}, m.keys...)
}

func (m *sampler) accept(text string) error {
	if text == "bad" {
		return errors.New("not that one")
	}
	m.tell(text)
	return nil
}

func (m *sampler) tell(what ...any) { m.told = append(m.told, fmt.Sprint(what...)) }

type samplerScript = screentest.Script[*sampler]

func sample(t *testing.T, draw func(ui.Canvas)) *samplerScript {
	t.Helper()
	return screentest.Start(t, false, func(l *ui.Loop) *sampler { return &sampler{loop: l, draw: draw} })
}

func drawNothing(ui.Canvas) {}

func wasTold(s *samplerScript, want ...string) {
	s.Helper()
	if !slices.Equal(s.Model.told, want) {
		s.Errorf("the screen was told %q, want %q", s.Model.told, want)
	}
	s.Model.told = nil
}

func strike(s *samplerScript, keys ...tcell.Key) *samplerScript {
	for _, key := range keys {
		s.Loop.Handle(tcell.NewEventKey(key, 0, tcell.ModNone))
	}
	return s
}

func TestThePromptIsALineEditor(t *testing.T) {
	const left, right = tcell.KeyLeft, tcell.KeyRight
	for want, keys := range map[string][]tcell.Key{
		"abcXd": {left},
		"Xabcd": {tcell.KeyHome, left},
		"aXbcd": {tcell.KeyCtrlA, right},
		"abcdX": {left, left, tcell.KeyEnd, right, tcell.KeyDelete},
		"abXd":  {left, left, tcell.KeyDelete},
		"aXcd":  {left, left, tcell.KeyBackspace},
		"Xd":    {left, tcell.KeyCtrlU, tcell.KeyBackspace},
	} {
		s := strike(sample(t, drawNothing).Press("/ abcd"), keys...).Press("X").Sees("word: "+want, "Type one.")
		x, y := s.Find("X")
		if s.Loop.StyleAt(x+1, y) != ui.Chosen || s.Loop.StyleAt(x, y) == ui.Chosen {
			t.Errorf("in %s the cursor should follow the X", want)
		}
		wasTold(s.Press("Enter").Lacks("word:"), want)
	}
}

func TestALongTextScrollsInThePrompt(t *testing.T) {
	s := sample(t, drawNothing).Press("/ begin"+strings.Repeat("-", 100)+"end").Sees("---end", "Esc leave").Lacks("begin")
	strike(s, tcell.KeyHome).Sees("word: begin---").Lacks("end")
}

func TestThePromptRecallsWhatWasAcceptedAndKeepsTheDraft(t *testing.T) {
	s := sample(t, drawNothing).Press("/").Lacks("recalls").Press("one Enter / two Enter / two Enter")
	s.Press("/ bad Enter").Sees("not that one", "word: bad").Press("Esc / draft").Sees("recalls")
	s.Press("Up").Sees("word: two").Press("Up").Sees("word: one").Press("Up s").Sees("word: ones")
	s.Press("Down Down Down").Sees("word: draft")
}

func TestAPromptCanBeLeftWithoutAnAnswer(t *testing.T) {
	s := sample(t, drawNothing)
	s.Model.draw = func(c ui.Canvas) { c.OnClick(func(ui.Click) { s.Model.tell("click") }) }
	s.Model.keys = []ui.Binding{ui.Bind("", "", func() { s.Model.tell("wheel") }, ui.WheelUp, ui.WheelDown)}
	s.Press("/ Enter").Lacks("word:").Press("/ text").ClickAt(5, 5, tcell.ButtonPrimary, 1)
	s.Wheel(tcell.WheelUp).Wheel(tcell.WheelDown).Sees("word: text")
	wasTold(s.Click("Esc leave", 0, 0, tcell.ButtonPrimary).Lacks("word:"))
}

// withManyKeys binds the capitals from A on, but for the one that redoes.
func withManyKeys(s *samplerScript, help string) *samplerScript {
	for _, letter := range "ABCDEFGHIJKLMNOPQRSTVWXYZ" {
		name := string(letter)
		s.Model.keys = append(s.Model.keys, ui.Bind("do"+name, help+name+".", func() { s.Model.tell(name) }, ui.Key(letter)))
	}
	return s
}

func TestEachKeyOfTheFooterIsWholeAndCanBeClicked(t *testing.T) {
	for _, width := range []int{80, 91, 130, 300} {
		s := withManyKeys(sample(t, drawNothing), "")
		s.Screen.SetSize(width, 24)
		s.Sees("u undo  ? help  q quit", "/ type  A doA  B doB")
		words := strings.Fields(strings.Join(s.Rows()[22:], ""))
		for i, word := range words {
			if name, isHint := strings.CutPrefix(word, "do"); isHint {
				wasTold(s.Click(words[i-1]+" "+word, 3, 0, tcell.ButtonPrimary), name)
			}
		}
		rows := 2
		if width == 300 {
			rows = 1
		}
		if _, y := s.Find("All is calm."); y != 23-rows || width >= 130 && !slices.Contains(words, "doZ") {
			t.Errorf("the footer should have %d rows, filled with keys:\n%s", rows, s.Text())
		}
	}
}

func TestALongHelpScrollsToItsEndAndNoFurther(t *testing.T) {
	s := withManyKeys(sample(t, drawNothing), "a help that is far too long for two columns, of ")
	s.Press("?").Sees("about samples", "of A.", "scroll").Lacks("Ctrl-C")
	s.Press("Up Down").Lacks("about samples").Press(strings.Repeat("Down ", 40)).Sees("of Z.", "Ctrl-C")
	_, last := s.Find("Ctrl-C")
	if _, footer := s.Find("Esc back"); last != footer-1 {
		t.Errorf("the help should end just above the footer:\n%s", s.Text())
	}
	s.Press("Up").Lacks("Ctrl-C")
	wasTold(s.Click("of Z.", 0, 0, tcell.ButtonPrimary).Sees("All is calm."), "Z")
}

func TestAShortHelpHasTwoColumnsAndAnyKeyLeavesIt(t *testing.T) {
	s := withManyKeys(sample(t, drawNothing), "help of ").Press("?").Sees("about samples").Lacks("scroll")
	for _, letter := range "ABCLMNOPXYZ" {
		x, y := s.Find(fmt.Sprintf("help of %c.", letter))
		if before := strings.Fields(s.Rows()[y][:x]); before[len(before)-1] != string(letter) {
			t.Errorf("the help of %c follows %q", letter, before)
		}
	}
	wasTold(s.Press("A").Lacks("about samples"))
}

func TestAMessageStaysUntilTheNextKeyOrClick(t *testing.T) {
	s := sample(t, func(c ui.Canvas) { c.OnClick(func(ui.Click) {}) })
	s.Loop.Say("Well done.")
	if !s.Lacks("calm").Wears("Well done.", ui.Good) {
		t.Error("good news has another style")
	}
	s.Press("x").Sees("calm")
	s.Loop.Try(errors.New("it " + strings.Repeat("really ", 20) + "failed"))
	if !s.Sees("really failed.").Wears("It really", ui.Bad) {
		t.Error("an error has another style")
	}
	s.ClickAt(3, 3, tcell.ButtonPrimary, 1).Sees("calm").Lacks("really")
}

func TestTheSecondOfTwoQuickClicksIsToldApart(t *testing.T) {
	s := sample(t, drawNothing)
	s.Model.draw = func(c ui.Canvas) { c.Sub(2, 2, 4, 2).OnClick(func(click ui.Click) { s.Model.tell(click) }) }
	wasTold(s.ClickAt(2, 2, tcell.ButtonPrimary, 2), "{false false}", "{false true}")
	wasTold(s.ClickAt(5, 3, tcell.ButtonSecondary, 1), "{true false}")
	wasTold(s.ClickAt(6, 3, tcell.ButtonPrimary, 1).ClickAt(2, 4, tcell.ButtonPrimary, 1))
	s.ClickAt(2, 2, tcell.ButtonPrimary, 1).Press("x")
	s.Loop.Handle(tcell.NewEventMouse(2, 2, tcell.ButtonPrimary, tcell.ModNone))
	wasTold(s, "{false false}", "{false false}")
}

func TestADragIsToldMoveByMoveUntilTheButtonIsLetGo(t *testing.T) {
	s := sample(t, drawNothing)
	s.Model.draw = func(c ui.Canvas) { c.OnDrag(func(dx, dy int) { s.Model.tell(dx, dy) }) }
	const held, free = tcell.ButtonPrimary, tcell.ButtonNone
	for _, at := range []struct {
		x, y    int
		buttons tcell.ButtonMask
	}{{10, 5, held}, {13, 4, held}, {13, 4, held}, {12, 6, held}, {12, 6, free}, {20, 9, free}} {
		s.Loop.Handle(tcell.NewEventMouse(at.x, at.y, at.buttons, tcell.ModNone))
	}
	wasTold(s, "3 -1", "-1 2")
}

func TestBoxesPanelsAndParagraphsKeepToTheirRoom(t *testing.T) {
	s := sample(t, func(c ui.Canvas) {
		left, right := c.Sub(0, 0, 26, 6).SplitLeft(12)
		left.Panel("one").Sub(0, 0, 10, 4).Box(ui.Plain, ui.Round).Centre(1, ui.Plain, "mid")
		upper, lower := right.SplitTop(3)
		upper.Panel("two").Sentence(ui.Plain, "these words are far too many")
		lower.Below("three").Right(0, ui.Plain, "end")
	})
	want := []string{
		"─ one ──────┬─ two ───────",
		" ╭────────╮ │ these words ",
		" │        │ │ are far t … ",
		" │  mid   │ ├─ three ─────",
		" ╰────────╯ │        end  ",
		"            │             ",
	}
	for y, row := range want {
		if !strings.HasPrefix(s.Rows()[y], row) {
			t.Errorf("row %d is %q, want %q", y, s.Rows()[y], row)
		}
	}
}

func TestTheStateHasTheFirstClaimOnTheHeader(t *testing.T) {
	s := sample(t, func(c ui.Canvas) { c.Header("Title", strings.Repeat("subject ", 20), "the state") })
	if row := s.Rows()[0]; !strings.HasPrefix(row, " Title │ subject") || !strings.HasSuffix(row, "  the state ") {
		t.Errorf("the header is %q", row)
	}
}

func TestEachShadeHasAColourOfItsOwnThatNumbersStandOn(t *testing.T) {
	s := sample(t, func(c ui.Canvas) {
		for level := 1; level <= ui.Shades; level++ {
			c.Shade(level, 0, level, 0)
			c.Text(level, 1, ui.OnShade(level), "7")
		}
	})
	s.Text()
	colours := func(x, y int) (ink, ground tcell.Color) {
		_, style, _ := s.Screen.Get(x, y)
		ink, ground, _ = style.Decompose() //nolint:staticcheck // there is no other way to read a style
		return ink, ground
	}
	seen := map[tcell.Color]bool{tcell.ColorDefault: true}
	for level := 1; level <= ui.Shades; level++ {
		shade, lowerHalf := colours(level, 0)
		ink, ground := colours(level, 1)
		if seen[shade] || lowerHalf != tcell.ColorDefault || ground != shade || ink.Hex() != 0 {
			t.Errorf("level %d is %v over %v, and its numbers are %v on %v", level, shade, lowerHalf, ink, ground)
		}
		seen[shade] = true
	}
}
