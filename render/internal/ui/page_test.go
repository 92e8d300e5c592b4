package ui_test

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

type samplerPage = screentest.Page[*sampler]

func sampleInPage(t *testing.T) *samplerPage {
	t.Helper()
	return screentest.StartPage(t, func(l *ui.Loop) *sampler { return &sampler{loop: l, draw: drawNothing} })
}

func pageWasTold(p *samplerPage, want ...string) {
	p.Helper()
	if !slices.Equal(p.Model.told, want) {
		p.Fatalf("it was told %q, want %q", p.Model.told, want)
	}
	p.Model.told = nil
}

// cells returns the area of some cells.
func cells(x, y, columns, rows int) ui.Area {
	cell := screentest.Cell
	return ui.Area{X: float64(x * cell.X), Y: float64(y * cell.Y), W: float64(columns * cell.X), H: float64(rows * cell.Y)}
}

func typed(name string) ui.PageInput { return ui.PageInput{Kind: ui.Typed, Text: name} }

func TestTextInAPageStandsWhereATerminalHasIt(t *testing.T) {
	p := screentest.Painted(t, 40, 14, func(c ui.Canvas) {
		c = c.Sub(4, 2, 30, 8)
		c.Text(c.Text(1, 0, ui.Strong, "one"), 0, ui.Plain, " more")
		c.Text(c.Text(2, 1, ui.Plain, " left   middle  right"), 1, ui.Faint, "most")
		c.Text(c.Text(0, 2, ui.Plain, "first")+1, 2, ui.Plain, "second")
		c.Text(20, 3, ui.Plain, "much too long for it")
		c.Text(0, 4, ui.Plain, "joined")
		c.Centre(5, ui.Plain, "centre")
		c.Text(6, 4, ui.Plain, "no more")
		c.Right(6, ui.Plain, "end")
		c.Text(c.Text(0, 8, ui.Plain, "below"), 8, ui.Plain, "it")
		c.Text(c.Text(-9, 7, ui.Plain, "before"), 7, ui.Plain, "it")
	})
	want := map[string]image.Point{
		"one more": {1, 0}, "left": {3, 1}, "middle": {10, 1}, "rightmost": {18, 1}, "first": {0, 2}, "second": {6, 2},
		"much too …": {20, 3}, "joined": {0, 4}, "no more": {6, 4}, "centre": {15, 5}, "end": {29, 6},
	}
	for text, cell := range want {
		if at, spot := p.Find(text), cells(4+cell.X, 2+cell.Y, 1, 1); !screentest.Near(at.X, spot.X) || at.Y != spot.Y+spot.H/2 {
			t.Errorf("%q stands at %v, and its cell at %+v", text, at, spot)
		}
	}
	if len(p.Words()) != len(want) {
		t.Errorf("the labels are:\n%s", p.Text())
	}
	p.IsTidy(cells(4, 2, 30, 8))
}

func TestACardHoldsItsTitleAboveItsRoom(t *testing.T) {
	for _, columns := range []int{40, 100} {
		var inside ui.Area
		p := screentest.Painted(t, columns, 14, func(c ui.Canvas) {
			c = c.Sub(5, 3, 30, 9).Below("title")
			c.Fill(ui.Plain, "█")
			inside = c.Area()
		})
		card, title := p.Shapes(ui.Card)[0].Area, p.Words()[0]
		if !screentest.Holds(cells(5, 3, 30, 9), card) || !screentest.Holds(card.Inset(2, 2), inside) || inside.H < card.H*2/3 {
			t.Errorf("the card takes %+v, and its room %+v", card, inside)
		}
		if !screentest.Holds(card.Inset(4, 4), title.Area) || title.Area.Bottom() > inside.Y || title.At.X != inside.X || len(p.Words()) != 1 {
			t.Errorf("the labels are %+v, above %+v", p.Words(), inside)
		}
		if block := p.Shapes(ui.Block); len(block) != 1 || block[0].Area != inside {
			t.Errorf("%+v is filled by %+v", inside, block)
		}
	}
}

func TestBoxesAndRulesInAPageAreShapes(t *testing.T) {
	var inside ui.Area
	p := screentest.Painted(t, 40, 14, func(c ui.Canvas) {
		inside = c.Sub(2, 3, 10, 5).Box(ui.Plain, ui.Round).Area()
		c.Sub(20, 1, 1, 4).Fill(ui.Plain, "│")
		c.Sub(22, 1, 1, 4).Fill(ui.Plain, "┃")
		c.Sub(30, 1, 2, 2).Paint(ui.Disc, ui.Plain, cells(33, 1, 1, 1))
	})
	if rim := p.Shapes(ui.Rim)[0].Area; inside != cells(3, 4, 8, 3) || !screentest.Holds(rim, inside) || !screentest.Holds(cells(2, 3, 10, 5), rim) {
		t.Errorf("the box takes %+v, and its inside %+v", rim, inside)
	}
	rules := p.Shapes(ui.Line)
	if len(rules) != 2 || rules[0].Area.W != 0 || rules[0].Area.H != 80 || !screentest.Holds(cells(20, 1, 1, 4), rules[0].Area) {
		t.Errorf("the rules are %+v", rules)
	}
	if len(p.Shapes(ui.Disc)) > 0 || len(p.Words()) > 0 {
		t.Errorf("there is more: %+v", p.View())
	}
}

func TestMoversAreKnownByTheirPanelOrTheirPlace(t *testing.T) {
	p := screentest.Painted(t, 40, 14, func(c ui.Canvas) {
		for _, row := range []int{0, 7} {
			half := c.Sub(0, row, 40, 7)
			disc := ui.Shape{Area: cells(3, row+1, 2, 1)}
			half.Glide(ui.Point{X: 50, Y: 60}, ui.Caption{X: 70, Y: float64(row), Text: strconv.Itoa(row)}, ui.Shapes{disc})
			half.Drop(30, disc)
			half.Drop(30, ui.Shape{Area: cells(9, row+1, 2, 1)})
		}
	})
	keys := map[string]bool{}
	for _, m := range p.View().Movers {
		keys[m.Key] = true
	}
	if len(keys) != 6 || p.Hand()[1].Area != cells(3, 8, 2, 1) || p.Shapes(ui.Disc)[0].Area != cells(3, 8, 2, 1) {
		t.Errorf("the movers are %+v", p.View().Movers)
	}
	if caption := p.Words()[1]; caption.At != (ui.Point{X: 70, Y: 7}) {
		t.Errorf("the second caption is %+v", caption)
	}
}

func TestATapFallsOnWhatIsUppermostAndInSight(t *testing.T) {
	p := sampleInPage(t)
	p.Model.draw = func(c ui.Canvas) {
		panel := c.Sub(2, 2, 20, 8).InPanel()
		panel.Fill(ui.Plain, "█")
		panel.OnClick(func(click ui.Click) { p.Model.tell("panel", click) })
		panel.OnClickIn(cells(15, 0, 20, 14), func(ui.Click) { p.Model.tell("strip") })
		panel.OnClickIn(cells(0, 0, 40, 14), nil)
	}
	a := p.Shapes(ui.Block)[0].Area
	for _, at := range []ui.Point{{X: a.X - 1, Y: a.Y}, {X: a.X, Y: a.Y - 1}, {X: a.X, Y: a.Bottom()}, {X: a.Right(), Y: a.Y}} {
		pageWasTold(p.Tap(at))
	}
	pageWasTold(p.Tap(ui.Point{X: a.X, Y: a.Bottom() - 1}).Tap(ui.Point{X: a.Right() - 1, Y: a.Y}), "panel{false false}", "strip")
	pageWasTold(p.Send(ui.PageInput{Kind: ui.Tapped, X: int(a.X), Y: int(a.Y), Again: true}), "panel{false true}")
	p.Model.draw = drawNothing // and no frame has shown that yet
	p.Loop.Handle(ui.PageInput{Kind: ui.Tapped, X: int(a.X), Y: int(a.Y)})
	pageWasTold(p)
}

func TestADragInAPageIsToldInWholeCells(t *testing.T) {
	p := sampleInPage(t)
	p.View()
	p.Model.draw = func(c ui.Canvas) {
		c.Sub(0, 0, 20, 14).OnDrag(func(dx, dy int) { p.Model.tell(dx, dy) })
		c.OnClick(func(ui.Click) { p.Model.tell("tap") })
	}
	dragTo := func(x, y int) *samplerPage { return p.Send(ui.PageInput{Kind: ui.Dragged, X: x, Y: y}) }
	p.Loop.Handle(ui.PageInput{Kind: ui.Grabbed, X: 100, Y: 100})
	pageWasTold(dragTo(105, 110))
	pageWasTold(dragTo(122, 110), "2 0")
	pageWasTold(dragTo(127, 55), "1 -2")
	p.Send(ui.PageInput{Kind: ui.Grabbed, X: 300, Y: 100})
	pageWasTold(dragTo(100, 200))
}

func TestAListInAPageOffersTheRowsRoundTheChosenOne(t *testing.T) {
	p := sampleInPage(t)
	list := ui.List{
		Count: 950, Removable: 2,
		Row:    func(i, width int) []string { return []string{strconv.Itoa(i), strings.Repeat("x", width)} },
		Pick:   func(i int) { p.Model.tell("pick ", i) },
		Remove: func(i int) { p.Model.tell("remove ", i) },
	}
	p.Model.draw = func(c ui.Canvas) { c.Sub(1, 2, 30, 9).List(list) }
	for _, list.At = range []int{0, 199, 200, 949} {
		v := p.View().List
		if v.At != list.At || v.Rows[v.At-v.First][0] != strconv.Itoa(list.At) || v.First+len(v.Rows) > 950 || len(v.Rows) > 400 {
			t.Errorf("round row %d it offers %d from %d", list.At, len(v.Rows), v.First)
		}
		if v.Area != cells(1, 2, 30, 9) || len(v.Rows[0][1]) > 30 {
			t.Errorf("the list takes %+v, and a row is %q", v.Area, v.Rows[0])
		}
	}
	p.Loop.Say("Old news.")
	for _, row := range []int{1, 2, 949, 950} {
		p.Send(ui.PageInput{Kind: ui.Picked, Row: row}).Send(ui.PageInput{Kind: ui.Removed, Row: row})
	}
	pageWasTold(p.Sees("All is calm."), "pick 1", "remove 1", "pick 2", "pick 949")
	p.Model.draw = drawNothing
	p.Loop.Handle(ui.PageInput{Kind: ui.Picked, Row: 1})
	pageWasTold(p)
}

func TestButtonsPressTheirKeysAndPairsStayTogether(t *testing.T) {
	p := sampleInPage(t)
	tell := func(by int) { p.Model.tell(by) }
	p.Model.keys = append([]ui.Binding{
		ui.Axis("", "step", tell, ui.Up, ui.Down).Buttons(ui.BackPlace, "Step back", "Next step"),
		ui.Axis("", "size", tell, '<', '>').Buttons(ui.AtHand, "Less", "More"),
		ui.Bind("", "hidden by the first", nil, ui.Up).Buttons(ui.AtHand, "Hidden"),
	}, ui.Quiet(
		ui.Bind("", "play", nil, ' ').Buttons(ui.PlayPlace, "Play"),
		ui.Bind("", "quiet", nil, 'x').Buttons(ui.AtHand, "Quiet"),
	)...)
	want := []ui.Button{
		{Key: ui.Up, KeyName: "↑", Label: "Step back", Place: ui.BackPlace, Repeats: true},
		{Key: ui.Down, KeyName: "↓", Label: "Next step", Place: ui.OnPlace, Repeats: true, EndsPair: true},
		{Key: '<', KeyName: "<", Label: "Less", Place: ui.AtHand, Repeats: true},
		{Key: '>', KeyName: ">", Label: "More", Place: ui.AtHand, Repeats: true, EndsPair: true},
		{Key: ' ', KeyName: "Space", Label: "Play", Place: ui.PlayPlace},
		{Key: 'x', KeyName: "x", Label: "Quiet", Place: ui.OneTapFurther},
		{Key: 'y', KeyName: "y", Label: "Copy link", Place: ui.IfThereIsRoom},
	}
	if got := p.View().Buttons[len(p.View().Buttons)-len(want):]; !slices.Equal(got, want) {
		t.Errorf("the buttons are %+v", got)
	}
	pageWasTold(p.Press("Step back", "More").Send(typed("ArrowDown")).Send(typed("<")).Send(typed("Shift")), "-1", "1", "1", "-1")
	help := p.Press("Help").View().Help
	if help.About != p.Model.About() || help.Rows[1].Help != "step" || !slices.Equal(help.Rows[1].Buttons, want[:2]) {
		t.Errorf("the help is %+v", help)
	}
	if pageWasTold(p.Press("Next step"), "1"); p.View().Help != nil {
		t.Error("the help stays open after a button")
	}
	if pageWasTold(p.Send(typed("/")).Press("Next step"), "1"); p.View().Prompt != nil {
		t.Error("the prompt stays open after a button")
	}
}

func TestThePageKeepsTheWheelUnlessTheScreenUsesIt(t *testing.T) {
	p := sampleInPage(t)
	if p.View().UsesWheel {
		t.Error("a screen takes a wheel that it has no use for")
	}
	p.Model.keys = []ui.Binding{ui.Axis("", "zoom", func(by int) { p.Model.tell(by) }, 'z', 'Z', ui.WheelDown, ui.WheelUp)}
	if pageWasTold(p.Send(typed("WheelUp")), "1"); !p.View().UsesWheel {
		t.Error("a screen that zooms has no wheel")
	}
	p.Model.draw = func(c ui.Canvas) { c.List(ui.List{}) }
	if p.View().UsesWheel {
		t.Error("a list cannot scroll")
	}
}

func TestAPromptInAPageTakesPastesAndKeysAfterAWrongAnswer(t *testing.T) {
	p := sampleInPage(t).Answer("unasked").Send(typed("/")).Send(ui.PageInput{Kind: ui.Pasted, Text: " good\n"})
	if prompt := p.View().Prompt; prompt.Text != "good" || prompt.Label != "word" {
		t.Errorf("the prompt is %+v", prompt)
	}
	pageWasTold(p.Answer("bad").Send(typed("ü")).Send(typed("Enter")), "badü")
	if note := p.Send(typed("/")).View().Prompt.Note.Text; note != "Type one." {
		t.Errorf("the advice is %q", note)
	}
}

func TestAScreenReaderHearsMessagesAndTheBrief(t *testing.T) {
	p := sampleInPage(t)
	p.Loop.Refuse("Not so.")
	if v := p.View(); v.Note != (ui.Part{Style: ui.Bad, Text: "Not so."}) || v.Brief != "In brief." || !strings.Contains(v.Spoken, "Not so. In brief.") {
		t.Errorf("the frame is %+v", v)
	}
}

func TestThePageHasAHeaderOfItsOwn(t *testing.T) {
	var rest ui.Area
	p := screentest.Painted(t, 40, 14, func(c ui.Canvas) { rest = c.Header("Title", "one │ two", "step 3").UnderHeader().Area() })
	if v := p.View(); v.Subject != "one · two" || v.State != "step 3" || len(v.Labels) > 0 || rest != p.Whole() {
		t.Errorf("the frame is %+v, with the room %+v", v, rest)
	}
}
