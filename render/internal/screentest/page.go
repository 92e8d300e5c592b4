package screentest

import (
	"cmp"
	"encoding/json"
	"image"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/owari/render/internal/ui"
)

// A Page drives a screen as a finger does, in a web page that has no browser.
type Page[M ui.Model] struct {
	testing.TB
	Loop  *ui.Loop
	Model M
	// Columns and Rows are those of a phone at first.
	Columns, Rows int
	Downloads     []ui.Download
	view          *ui.View
}

// Cell is the size of a cell, in dots.
var Cell = image.Pt(9, 20)

// StartPage opens a screen in a page.
func StartPage[M ui.Model](t testing.TB, open func(*ui.Loop) M) *Page[M] {
	t.Helper()
	p := &Page[M]{TB: t, Columns: 40, Rows: 21}
	p.Loop = ui.NewPageLoop(t.Context(), p, func(l *ui.Loop) ui.Model {
		p.Model = open(l)
		return p.Model
	})
	return p
}

// Size is for the loop.
func (p *Page[M]) Size() (columns, rows int, cell image.Point) { return p.Columns, p.Rows, Cell }

// IsInFront is for the loop.
func (p *Page[M]) IsInFront() bool { return true }

// ComeToFront is for the loop.
func (p *Page[M]) ComeToFront() {}

// Show is for the loop.
func (p *Page[M]) Show(v *ui.View) {
	p.view = v
	if v.Download != nil {
		p.Downloads = append(p.Downloads, *v.Download)
	}
}

// View returns the frame once all jobs have finished.
func (p *Page[M]) View() *ui.View {
	p.Helper()
	for range 3 { // a frame may start a job
		if err := p.Loop.Wait(); err != nil {
			p.Fatal(err)
		}
		p.Loop.Draw()
	}
	return p.view
}

// Send hands the loop an input.
func (p *Page[M]) Send(in ui.PageInput) *Page[M] {
	p.View()
	p.Loop.Handle(in)
	return p
}

// Press presses the buttons that have those labels.
func (p *Page[M]) Press(labels ...string) *Page[M] {
	p.Helper()
	for _, label := range labels {
		buttons := p.View().Buttons
		at := slices.IndexFunc(buttons, func(b ui.Button) bool { return b.Label == label })
		if at < 0 {
			p.Fatalf("there is no button %q among %v", label, buttons)
		}
		p.Send(ui.PageInput{Kind: ui.Pressed, Key: buttons[at].Key})
	}
	return p
}

// Answer types a text at the prompt.
func (p *Page[M]) Answer(text string) *Page[M] {
	return p.Send(ui.PageInput{Kind: ui.Answered, Text: text})
}

// Tap taps a point.
func (p *Page[M]) Tap(at ui.Point) *Page[M] {
	return p.Send(ui.PageInput{Kind: ui.Tapped, X: int(at.X), Y: int(at.Y)})
}

// Shapes returns those of some forms, from left to right and then from the bottom up. Those of the hand are left out.
func (p *Page[M]) Shapes(forms ...ui.Form) []ui.Shape {
	v := p.View()
	all := slices.Clone(v.Shapes)
	for _, m := range v.Movers {
		if m.Fall != 0 {
			fallen := m.Shapes[0]
			fallen.Area.X += m.X
			fallen.Area.Y += m.Y
			all = append(all, fallen)
		}
	}
	all = slices.DeleteFunc(all, func(s ui.Shape) bool { return !slices.Contains(forms, s.Form) })
	slices.SortStableFunc(all, func(a, b ui.Shape) int {
		first, second := a.Area.Middle(), b.Area.Middle()
		return cmp.Or(int(first.X-second.X), int(second.Y-first.Y))
	})
	return all
}

// Text returns all the words of the frame.
func (p *Page[M]) Text() string {
	v := p.View()
	lines := []string{v.Subject, v.State, v.Note.Text}
	for _, label := range v.Labels {
		lines = append(lines, textOf(label))
	}
	for _, prose := range v.Prose {
		for _, paragraph := range prose.Paragraphs {
			lines = append(lines, paragraph.Text+paragraph.Aside)
		}
	}
	for _, m := range v.Movers {
		lines = append(lines, m.Caption.Text)
	}
	if v.List != nil {
		lines = slices.Concat(lines, slices.Concat(v.List.Rows...))
	}
	return strings.Join(lines, "\n")
}

func textOf(label ui.Label) (text string) {
	for _, part := range label.Parts {
		text += part.Text
	}
	return text
}

// Find returns the place of the first label that is that text.
func (p *Page[M]) Find(text string) ui.Point {
	p.Helper()
	labels := p.View().Labels
	at := slices.IndexFunc(labels, func(label ui.Label) bool { return textOf(label) == text })
	if at < 0 {
		p.Fatalf("no label is %q:\n%s", text, p.Text())
	}
	return ui.Point{X: labels[at].X, Y: labels[at].Y}
}

// Sees fails unless the frame has all the texts.
func (p *Page[M]) Sees(texts ...string) *Page[M] {
	p.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Text(), text) {
			p.Fatalf("%q is not in the page:\n%s", text, p.Text())
		}
	}
	return p
}

// Monkey is a [Page.Walk] that has nothing more to check.
func (p *Page[M]) Monkey() {
	p.Helper()
	p.Walk(1, 120, func(string) {})
}

// Walk makes that many acts, chosen by a seed: it presses buttons, answers, picks, taps, drags, resizes and lets
// some beats pass. After each it checks the frame, and tells what it has done.
func (p *Page[M]) Walk(seed uint64, acts int, after func(act string)) {
	p.Helper()
	random := rand.New(rand.NewPCG(seed, 1))
	for range actsOfAWalk(acts) {
		act := p.actAtRandom(random)
		p.checkFrame()
		after(act)
	}
}

func (p *Page[M]) actAtRandom(random *rand.Rand) (act string) {
	sizes := [][2]int{{40, 21}, {40, 14}, {43, 34}, {63, 14}, {70, 15}, {76, 36}, {140, 24}}
	answers := []string{"12", "3", "5 0 1 2", "random:30", "@ring:7", "@S2+/T3", "sweep-parade", "mine"}
	point := func(kind ui.InputKind) ui.PageInput {
		return ui.PageInput{Kind: kind, X: random.IntN(p.Columns * Cell.X), Y: random.IntN(p.Rows * Cell.Y)}
	}
	v, choice := p.View(), random.IntN(20)
	switch {
	case v.Prompt != nil:
		answer := answers[random.IntN(len(answers))]
		if p.Answer(answer).View().Prompt != nil {
			p.Send(ui.PageInput{Kind: ui.Typed, Text: "Escape"})
		}
		return "answer " + answer
	case v.Help != nil:
		p.Send(ui.PageInput{Kind: ui.Typed, Text: "Escape"})
		return "close the help"
	case v.List != nil && len(v.List.Rows) > 0 && choice < 5:
		p.Send(ui.PageInput{Kind: ui.Picked, Row: random.IntN(len(v.List.Rows))})
		return "pick"
	case v.Rate > 0 && choice < 5:
		for beats := random.IntN(20); beats >= 0 && p.Model.Rate() > 0; beats-- {
			p.Model.Tick()
		}
		return "play on"
	case choice == 5:
		size := sizes[random.IntN(len(sizes))]
		p.Columns, p.Rows = size[0], size[1]
		return "resize"
	case choice == 6 || choice == 7:
		p.Send(point(ui.Tapped))
		return "tap"
	case choice == 8:
		p.Send(point(ui.Grabbed)).Send(point(ui.Dragged))
		return "drag"
	}
	label := v.Buttons[random.IntN(len(v.Buttons))].Label
	p.Press(label)
	return label
}

// checkFrame fails for what no frame may have.
func (p *Page[M]) checkFrame() {
	p.Helper()
	v, text := p.View(), p.Text()
	if _, err := json.Marshal(v); err != nil {
		p.Fatalf("%v:\n%s", err, text)
	}
	isBoxOrBlock := func(r rune) bool { return r >= '─' && r <= '▟' }
	if strings.ContainsFunc(text, isBoxOrBlock) || terminalAdvice.MatchString(text) {
		p.Fatalf("the page speaks as a terminal:\n%s", text)
	}
	taken := map[ui.Place]bool{}
	for _, b := range v.Buttons {
		if b.Place <= ui.UndoPlace && taken[b.Place] {
			p.Fatalf("%s has the place of another button: %v", b.Label, v.Buttons)
		}
		taken[b.Place] = true
	}
	if !taken[ui.PlayPlace] || !taken[ui.UndoPlace] {
		p.Fatalf("a button is missing: %v", v.Buttons)
	}
}

var terminalAdvice = regexp.MustCompile(`[Pp]ress \w|[Cc]lick|--max-steps|other piles`)
