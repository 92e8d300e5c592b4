package viewertest

import (
	"fmt"
	"slices"
	"testing"

	"example.org/owari/render/internal/screentest"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/viewer"
)

// Page is the viewer in a page.
type Page = screentest.Page[*viewer.Screen]

// WatchInPage opens the viewer in a page.
func WatchInPage(t *testing.T, text string, o Options) *Page {
	t.Helper()
	return screentest.StartPage(t, o.opener(t, text))
}

// PageHolds is [Holds] for a page.
func PageHolds(p *Page, want string) {
	p.Helper()
	if got := p.Model.Timeline.Run().Now().Notation(); got != want {
		p.Fatalf("the pattern is %s, want %s:\n%s", got, want, p.Text())
	}
}

// IsIn reports whether an area holds a point.
func IsIn(a ui.Area, at ui.Point) bool {
	return at.X >= a.X && at.X <= a.Right() && at.Y >= a.Y && at.Y <= a.Bottom()
}

// PebblesIn counts the pebbles and extras whose middles lie in an area.
func PebblesIn(p *Page, a ui.Area) (pebbles int) {
	for _, s := range p.Shapes(ui.Disc, ui.Diamond, ui.Peak) {
		if IsIn(a, s.Area.Middle()) {
			pebbles++
		}
	}
	return pebbles
}

// Piles reads the line from its picture, from the first full bowl to the last.
func Piles(p *Page) (counts []int) {
	for _, bowl := range p.Shapes(ui.Bowl) {
		counts = append(counts, PebblesIn(p, ui.Area{X: bowl.Area.X, W: bowl.Area.W, H: bowl.Area.Bottom()}))
	}
	for counts[0] == 0 {
		counts = counts[1:]
	}
	for counts[len(counts)-1] == 0 {
		counts = counts[:len(counts)-1]
	}
	return counts
}

// PageSizes are the cells of phones, upright and on their side, of a tablet and of a desktop.
var PageSizes = [][2]int{{40, 21}, {43, 34}, {70, 15}, {76, 36}, {140, 24}}

// AtEachPageSize checks a new screen at each of [PageSizes].
func AtEachPageSize[M ui.Model](t *testing.T, name string, open func(*testing.T) *screentest.Page[M], check func(*screentest.Page[M])) {
	t.Helper()
	for _, size := range PageSizes {
		t.Run(fmt.Sprint(name, size), func(t *testing.T) {
			p := open(t)
			p.Columns, p.Rows = size[0], size[1]
			check(p)
		})
	}
}

// AtEachSize is [AtEachPageSize] for the viewer.
func AtEachSize(t *testing.T, text string, settings Options, check func(*Page)) {
	t.Helper()
	AtEachPageSize(t, text, func(t *testing.T) *Page { return WatchInPage(t, text, settings) }, check)
}

// CardsOf returns the panels of a page. A board is none.
func CardsOf[M ui.Model](p *screentest.Page[M]) []ui.Shape {
	return slices.DeleteFunc(p.Shapes(ui.Card), func(s ui.Shape) bool { return s.Style != ui.Faint })
}

// CardAt returns the panel round a place.
func CardAt[M ui.Model](p *screentest.Page[M], at ui.Point) ui.Area {
	p.Helper()
	cards := CardsOf(p)
	i := slices.IndexFunc(cards, func(card ui.Shape) bool { return IsIn(card.Area, at) })
	if i < 0 {
		p.Fatalf("there is no card at %v:\n%s", at, p.Text())
	}
	return cards[i].Area
}

// KeepsToItsCards fails if anything overlaps or leaves the page, or lies across the edge of a panel.
func KeepsToItsCards[M ui.Model](p *screentest.Page[M]) {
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
	for _, card := range CardsOf(p) {
		for _, a := range areas {
			if screentest.Overlap(card.Area, a) && !screentest.Holds(card.Area, a) {
				p.Fatalf("%+v lies across the edge of %+v:\n%s", a, card.Area, p.Text())
			}
		}
	}
}

// MarkOfLevel names what a shade of space-time or of the tracks stands for.
func MarkOfLevel(level byte) string {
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
