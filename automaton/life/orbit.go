package life

import (
	"context"
	"encoding/binary"
)

// MaxGenerations is how long [Grid.Orbit] waits for a shape to recur.
const MaxGenerations = 1000

// An Orbit says what becomes of a grid. Shapes are compared up to a shift, as
// sowing patterns are.
type Orbit struct {
	Transient int64 // the generations before the first shape that recurs
	Period    int64 // 0 if none recurs within MaxGenerations
	Shift     Cell  // how far it moves in a period

	generations []Grid
}

// Orbit runs g until a shape recurs, or for [MaxGenerations].
func (g Grid) Orbit(ctx context.Context) (Orbit, error) {
	var o Orbit
	seen := map[string]int{}
	for ; len(o.generations) <= MaxGenerations; g = g.Step() {
		if err := ctx.Err(); err != nil {
			return Orbit{}, err
		}
		corner, _ := g.Bounds()
		var shape []byte // the cells, counted from the corner, as a key
		for _, c := range g.cells {
			shape = binary.AppendVarint(binary.AppendVarint(shape, c.X-corner.X), c.Y-corner.Y)
		}
		if first, again := seen[string(shape)]; again {
			was, _ := o.generations[first].Bounds()
			o.Transient = int64(first)
			o.Period = int64(len(o.generations) - first)
			o.Shift = Cell{corner.X - was.X, corner.Y - was.Y}
			break
		}
		seen[string(shape)] = len(o.generations)
		o.generations = append(o.generations, g)
	}
	return o, nil
}

// At returns generation t, if the orbit reaches that far.
func (o Orbit) At(t int64) (Grid, bool) {
	switch {
	case t >= 0 && t < int64(len(o.generations)):
		return o.generations[t], true
	case t < 0 || o.Period <= 0 || o.Transient < 0 || o.Transient+o.Period > int64(len(o.generations)):
		return Grid{}, false
	}
	periods := (t - o.Transient) / o.Period
	phase := (t - o.Transient) % o.Period
	return o.generations[o.Transient+phase].shifted(Cell{o.Shift.X * periods, o.Shift.Y * periods}), true
}
