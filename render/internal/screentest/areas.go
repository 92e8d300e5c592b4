package screentest

import (
	"math"
	"slices"

	"example.org/owari/render/internal/ui"
)

// slack is the dots that rounding may add.
const slack = 1.01

// Near reports whether two places differ by rounding alone.
func Near(a, b float64) bool { return math.Abs(a-b) <= slack }

// edges returns those of an area, whose height may be negative.
func edges(a ui.Area) (left, top, right, bottom float64) {
	return a.X, min(a.Y, a.Y+a.H), a.X + a.W, max(a.Y, a.Y+a.H)
}

// Holds reports whether one area has all of another.
func Holds(outer, inner ui.Area) bool {
	left, top, right, bottom := edges(inner)
	return inner.W >= 0 && left >= outer.X-slack && top >= outer.Y-slack && right <= outer.X+outer.W+slack && bottom <= outer.Y+outer.H+slack
}

// Overlap reports whether two areas have more than an edge in common.
func Overlap(a, b ui.Area) bool {
	leftA, topA, rightA, bottomA := edges(a)
	leftB, topB, rightB, bottomB := edges(b)
	return min(rightA, rightB)-max(leftA, leftB) > slack && min(bottomA, bottomB)-max(topA, topB) > slack
}

// Words are a label, with the least room that its letters take.
type Words struct {
	Text  string
	Style ui.Style
	At    ui.Point
	Area  ui.Area
}

// Words returns the labels of the frame and the captions of its movers, from left to right.
func (p *Page[M]) Words() (all []Words) {
	v := p.View()
	labels := slices.Clone(v.Labels)
	for _, m := range v.Movers {
		if c := m.Caption; c.Text != "" {
			labels = append(labels, ui.Label{X: m.X + c.X, Y: m.Y + c.Y, Align: ui.Middle, Size: 1, Parts: []ui.Part{{Style: ui.Hand, Text: c.Text}}})
		}
	}
	for _, label := range labels {
		text := textOf(label)
		width := 0.8 * label.Size * float64(ui.Width(text)*Cell.X)
		height := 0.6 * label.Size * float64(Cell.Y)
		before := map[ui.Align]float64{ui.Middle: width / 2, ui.End: width}[label.Align]
		area := ui.Area{X: label.X - before, Y: label.Y - height/2, W: width, H: height}
		all = append(all, Words{text, label.Parts[0].Style, ui.Point{X: label.X, Y: label.Y}, area})
	}
	slices.SortStableFunc(all, func(a, b Words) int { return int(a.At.X - b.At.X) })
	return all
}

// ProseIn returns the paragraphs of the panels that an area holds.
func (p *Page[M]) ProseIn(a ui.Area) (texts []string) {
	for _, prose := range p.View().Prose {
		for _, paragraph := range prose.Paragraphs {
			if Holds(a, prose.Area) {
				texts = append(texts, paragraph.Text)
			}
		}
	}
	return texts
}

// WordsIn returns the labels whose place lies in an area.
func (p *Page[M]) WordsIn(a ui.Area) []Words {
	return slices.DeleteFunc(p.Words(), func(w Words) bool { return !Holds(a, ui.Area{X: w.At.X, Y: w.At.Y}) })
}

// ShapesIn returns those of some forms whose middle lies in an area.
func (p *Page[M]) ShapesIn(a ui.Area, forms ...ui.Form) []ui.Shape {
	return slices.DeleteFunc(p.Shapes(forms...), func(s ui.Shape) bool { return !Holds(a, ui.Around(s.Area.Middle(), 0)) })
}

// Hand returns the shapes that glide, in their places.
func (p *Page[M]) Hand() (shapes []ui.Shape) {
	for _, m := range p.View().Movers {
		for _, s := range m.Shapes {
			s.Area.X += m.X
			s.Area.Y += m.Y
			if m.Fall == 0 {
				shapes = append(shapes, s)
			}
		}
	}
	return shapes
}

// Whole returns the area of the frame.
func (p *Page[M]) Whole() ui.Area {
	return ui.Area{W: float64(p.Columns * Cell.X), H: float64(p.Rows * Cell.Y)}
}

// IsTidy fails if anything sticks out of an area, or if any two pebbles or labels overlap.
func (p *Page[M]) IsTidy(room ui.Area) {
	p.Helper()
	type thing struct {
		what any
		area ui.Area
	}
	var apart []thing
	for _, s := range slices.Concat(p.View().Shapes, p.Hand()) {
		if !Holds(room, s.Area) {
			p.Fatalf("%+v sticks out of %+v:\n%s", s, room, p.Text())
		}
	}
	for _, s := range slices.Concat(p.Shapes(ui.Disc, ui.Diamond, ui.Slot, ui.Pointer), p.Hand()) {
		apart = append(apart, thing{s, s.Area.Inset(s.Area.W/7, s.Area.H/7)}) // its corners are empty
	}
	for _, w := range p.Words() {
		if w.Style != ui.OnExtra {
			apart = append(apart, thing{w, w.Area})
		}
	}
	for _, prose := range p.View().Prose {
		apart = append(apart, thing{prose, prose.Area})
	}
	for i, a := range apart {
		if !Holds(room, a.area) {
			p.Fatalf("%+v sticks out of %+v:\n%s", a.what, room, p.Text())
		}
		for _, b := range apart[:i] {
			if Overlap(a.area, b.area) {
				p.Fatalf("%+v overlaps %+v:\n%s", a.what, b.what, p.Text())
			}
		}
	}
}
