package ui_test

import (
	"slices"
	"strings"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

func paragraphs(texts ...string) (all []ui.Paragraph) {
	for _, text := range texts {
		all = append(all, ui.Paragraph{Text: text})
	}
	return all
}

func TestAPageIsHandedAllOfALog(t *testing.T) {
	earlier, newest := paragraphs("one", "two"), paragraphs("a text that is far longer than its room")
	p := screentest.Painted(t, 40, 14, func(c ui.Canvas) { c.Sub(0, 0, 13, 2).Log(earlier, newest...) })
	prose := p.View().Prose[0]
	if !slices.Equal(prose.Paragraphs, append(earlier, newest...)) || prose.Newest != 2 || prose.Area != cells(0, 0, 13, 2) {
		t.Errorf("it gets %+v", prose)
	}
}

func TestATerminalLeavesOutWholeEntriesOfALog(t *testing.T) {
	s := sample(t, func(c ui.Canvas) {
		c.Sub(0, 0, 10, 4).Log(paragraphs("first of all three", "second"), paragraphs("and now the third")...)
	})
	for y, want := range []string{"second", "and now", "the third", ""} {
		if got := strings.TrimSpace(s.Rows()[y]); got != want {
			t.Errorf("row %d is %q, want %q", y, got, want)
		}
	}
}
