package viewer

import (
	"fmt"
	"slices"
	"testing"

	"example.org/owari/automaton/life"
	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
)

type viewerPage = screentest.Page[*viewer]

func watchInPage(t *testing.T, text string, settings Viewer) *viewerPage {
	t.Helper()
	settings.Pattern, settings.Paused = pattern(t, text), true
	return screentest.StartPage(t, func(l *ui.Loop) *viewer { return newViewer(l, settings) })
}

func lifeInPage(t *testing.T, name string, quiz bool) *screentest.Page[*lifeScreen] {
	t.Helper()
	named, err := life.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return screentest.StartPage(t, func(l *ui.Loop) *lifeScreen {
		return newLifeScreen(l, Comparison{Pattern: named, Paused: true, Quiz: quiz})
	})
}

func pageHolds(p *viewerPage, want string) {
	p.Helper()
	if got := p.Model.run().now().Notation(); got != want {
		p.Fatalf("the pattern is %s, want %s:\n%s", got, want, p.Text())
	}
}

func isIn(a ui.Area, at ui.Point) bool {
	return at.X >= a.X && at.X <= a.Right() && at.Y >= a.Y && at.Y <= a.Bottom()
}

// pebblesIn counts the pebbles and extras whose middles lie in an area.
func pebblesIn(p *viewerPage, a ui.Area) (pebbles int) {
	for _, s := range p.Shapes(ui.Disc, ui.Diamond, ui.Peak) {
		if isIn(a, s.Area.Middle()) {
			pebbles++
		}
	}
	return pebbles
}

// piles reads the line from its picture, from the first full bowl to the last.
func piles(p *viewerPage) (counts []int) {
	for _, bowl := range p.Shapes(ui.Bowl) {
		counts = append(counts, pebblesIn(p, ui.Area{X: bowl.Area.X, W: bowl.Area.W, H: bowl.Area.Bottom()}))
	}
	for counts[0] == 0 {
		counts = counts[1:]
	}
	for counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	return counts
}

// pageSizes are the cells of phones, upright and on their side, of a tablet and of a desktop.
var pageSizes = [][2]int{{40, 21}, {43, 34}, {70, 15}, {76, 36}, {140, 24}}

func atEachPageSize[M ui.Model](t *testing.T, name string, open func(*testing.T) *screentest.Page[M], check func(*screentest.Page[M])) {
	t.Helper()
	for _, size := range pageSizes {
		t.Run(fmt.Sprint(name, size), func(t *testing.T) {
			p := open(t)
			p.Columns, p.Rows = size[0], size[1]
			check(p)
		})
	}
}

func viewerAtEachSize(t *testing.T, text string, settings Viewer, check func(*viewerPage)) {
	t.Helper()
	atEachPageSize(t, text, func(t *testing.T) *viewerPage { return watchInPage(t, text, settings) }, check)
}

// cardsOf returns the panels of a page. A board is none.
func cardsOf[M ui.Model](p *screentest.Page[M]) []ui.Shape {
	return slices.DeleteFunc(p.Shapes(ui.Card), func(s ui.Shape) bool { return s.Style != ui.Faint })
}

// cardAt returns the panel round a place.
func cardAt[M ui.Model](p *screentest.Page[M], at ui.Point) ui.Area {
	p.Helper()
	cards := cardsOf(p)
	i := slices.IndexFunc(cards, func(card ui.Shape) bool { return isIn(card.Area, at) })
	if i < 0 {
		p.Fatalf("there is no card at %v:\n%s", at, p.Text())
	}
	return cards[i].Area
}

// keepsToItsCards fails if anything overlaps or leaves the page, or lies across the edge of a panel.
func keepsToItsCards[M ui.Model](p *screentest.Page[M]) {
	p.Helper()
	p.IsTidy(p.Whole())
	var areas []ui.Area
	for _, s := range slices.Concat(p.View().Shapes, p.Hand()) {
		areas = append(areas, s.Area)
	}
	for _, w := range p.Words() {
		areas = append(areas, w.Area)
	}
	for _, picture := range p.View().Pixels {
		areas = append(areas, picture.Area)
	}
	for _, prose := range p.View().Prose {
		areas = append(areas, prose.Area)
	}
	if list := p.View().List; list != nil {
		areas = append(areas, list.Area)
	}
	for _, card := range cardsOf(p) {
		for _, a := range areas {
			if screentest.Overlap(card.Area, a) && !screentest.Holds(card.Area, a) {
				p.Fatalf("%+v lies across the edge of %+v:\n%s", a, card.Area, p.Text())
			}
		}
	}
}

// markOfLevel names what a shade of space-time or of the tracks stands for.
func markOfLevel(level byte) string {
	switch {
	case level >= ui.StrayTones:
		return "stray"
	case level >= ui.HoleTones:
		return "hole"
	case level > ui.Grey:
		return "extra"
	case level == ui.Grey:
		return "plain"
	}
	return ""
}
