package lifescreen

import (
	"image"
	"testing"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

func pausedOn(t *testing.T, name string, isQuiz bool) State {
	t.Helper()
	named, err := life.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	s := StateOf(named)
	s.Time = timeline.Time{IsQuiz: isQuiz, IsHidden: isQuiz}
	return s
}

func watchLife(t *testing.T, d ui.Display, name string) *screentest.Script[*Screen] {
	t.Helper()
	return screentest.Start(t, d.ASCII, func(l *ui.Loop) *Screen { return New(l, Settings{State: pausedOn(t, name, false)}) })
}

func lifeInPage(t *testing.T, name string, isQuiz bool) *screentest.Page[*Screen] {
	t.Helper()
	return screentest.StartPage(t, func(l *ui.Loop) *Screen { return New(l, Settings{State: pausedOn(t, name, isQuiz)}) })
}

func nextGenerationOf(cells map[image.Point]bool) map[image.Point]bool {
	inBlock := map[image.Point]int{} // the live cells of the three by three round each
	for cell := range cells {
		for i := range 9 {
			inBlock[cell.Add(image.Pt(i%3-1, i/3-1))]++
		}
	}
	next := map[image.Point]bool{}
	for cell, count := range inBlock {
		if count == 3 || count == 4 && cells[cell] {
			next[cell] = true
		}
	}
	return next
}
