// Package life is Conway's Life, B3/S23 on an unbounded plane, kept small: it is
// here to be compared with sowing, and has no fast algorithm.
package life

import (
	"cmp"
	"iter"
	"slices"
)

// A Cell is a place on the plane. X grows rightwards and Y downwards.
type Cell struct{ X, Y int64 }

func (c Cell) plus(d Cell) Cell { return Cell{c.X + d.X, c.Y + d.Y} }

func readingOrder(a, b Cell) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

// A Grid is a set of live cells. It is immutable, and the zero Grid is empty.
type Grid struct {
	cells []Cell // in reading order
}

// Population returns the number of live cells.
func (g Grid) Population() int { return len(g.cells) }

// Cells returns the live cells, in reading order.
func (g Grid) Cells() iter.Seq[Cell] { return slices.Values(g.cells) }

// IsAlive reports whether c is alive.
func (g Grid) IsAlive(c Cell) bool {
	_, alive := slices.BinarySearchFunc(g.cells, c, readingOrder)
	return alive
}

// Toggle returns g with c dead if it was alive, and alive if it was dead.
func (g Grid) Toggle(c Cell) Grid {
	at, alive := slices.BinarySearchFunc(g.cells, c, readingOrder)
	if alive {
		return Grid{slices.Concat(g.cells[:at], g.cells[at+1:])}
	}
	return Grid{slices.Concat(g.cells[:at], []Cell{c}, g.cells[at:])}
}

// Bounds returns the top left and bottom right cells of the box round the live ones.
func (g Grid) Bounds() (least, most Cell) {
	if len(g.cells) > 0 {
		least, most = g.cells[0], g.cells[len(g.cells)-1]
	}
	for _, c := range g.cells {
		least.X, most.X = min(least.X, c.X), max(most.X, c.X)
	}
	return least, most
}

// Step returns the next generation. A cell is born with exactly three live
// neighbours, and survives with two or three.
func (g Grid) Step() Grid {
	neighbours := make(map[Cell]int, 4*len(g.cells))
	for _, c := range g.cells {
		for _, d := range [...]Cell{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
			neighbours[c.plus(d)]++
		}
	}
	var next []Cell
	for c, n := range neighbours {
		if n == 3 || n == 2 && g.IsAlive(c) {
			next = append(next, c)
		}
	}
	slices.SortFunc(next, readingOrder)
	return Grid{next}
}

func (g Grid) shifted(by Cell) Grid {
	cells := make([]Cell, len(g.cells))
	for i, c := range g.cells {
		cells[i] = c.plus(by)
	}
	return Grid{cells}
}
