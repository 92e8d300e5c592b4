package ui

import (
	"image"
	"slices"
)

// A footerKey is a binding with its place in the footer.
type footerKey struct {
	Binding
	at    image.Point
	width int
}

// layOutFooter places the keys that fit, and returns the rows that they take. Undo, help and
// quit always stand at the right end of the last row, so that they are in one place on every screen.
func (l *Loop) layOutFooter(c Canvas) (keys []footerKey, rows int) {
	const leastHeightForTwo = 24
	own := slices.DeleteFunc(l.ownKeys().live(), func(b Binding) bool { return b.hint == "" })
	keys, allFit := placeKeys(c, own, l.sharedKeys(), 1)
	if allFit || c.H < leastHeightForTwo {
		return keys, 1
	}
	keys, _ = placeKeys(c, own, l.sharedKeys(), 2)
	return keys, 2
}

func placeKeys(c Canvas, own, shared keyTable, rows int) (keys []footerKey, allFit bool) {
	const between = 2
	widthOf := func(b Binding) int { return Width(b.label(c.ASCII(), false)) + 1 + Width(b.hint) }
	ends := slices.Repeat([]int{c.W - 1}, rows) // of the room in each row
	for _, b := range slices.Backward(shared) {
		if b.hint != "" {
			keys = append(keys, footerKey{b, image.Pt(ends[rows-1]-widthOf(b), rows-1), widthOf(b)})
			ends[rows-1] -= widthOf(b) + between
		}
	}
	next := slices.Repeat([]int{1}, rows) // the first free column of each row
	allFit = true
	for _, b := range own {
		row := 0
		for row < rows && next[row]+widthOf(b) > ends[row] {
			row++
		}
		if row == rows {
			allFit = false
			continue
		}
		keys = append(keys, footerKey{b, image.Pt(next[row], row), widthOf(b)})
		next[row] += widthOf(b) + between
	}
	return keys, allFit
}

func (l *Loop) drawFooter(c Canvas, keys []footerKey) {
	for _, k := range keys {
		spot := c.Sub(k.at.X, k.at.Y, k.width, 1)
		k.onClick(spot, false, l.press)
		x := spot.Text(0, 0, Strong, k.label(c.ASCII(), false))
		spot.Text(x+1, 0, Faint, k.hint)
	}
}
