package screentest

import (
	"testing"

	"example.org/owari/render/internal/ui"
)

// A Sketch is a screen that only draws.
type Sketch struct{ draw func(ui.Canvas) }

// Painted opens a page with that many cells, in which a function draws.
func Painted(t testing.TB, columns, rows int, draw func(ui.Canvas)) *Page[Sketch] {
	t.Helper()
	p := StartPage(t, func(*ui.Loop) Sketch { return Sketch{draw} })
	p.Columns, p.Rows = columns, rows
	return p
}

// Draw calls the function.
func (s Sketch) Draw(c ui.Canvas) { s.draw(c) }

// LayOut does nothing.
func (Sketch) LayOut(ui.Canvas) {}

// Keys has none.
func (Sketch) Keys() []ui.Binding { return nil }

// About is empty.
func (Sketch) About() string { return "" }

// Status is empty.
func (Sketch) Status() string { return "" }

// Brief is empty.
func (Sketch) Brief() string { return "" }

// Outcome is empty.
func (Sketch) Outcome() string { return "" }

// Rate is 0.
func (Sketch) Rate() float64 { return 0 }

// Tick does nothing.
func (Sketch) Tick() {}
