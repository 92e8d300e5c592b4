package figure

import (
	"math"
	"testing"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func TestAGridHasEqualCellsInReadingOrderThatAreAsLargeAsCanBe(t *testing.T) {
	whole := vg.Rectangle{Min: vg.Point{X: 10, Y: 20}, Max: vg.Point{X: 310, Y: 220}}
	for cells, columns := range map[int]int{1: 1, 2: 2, 4: 2, 5: 3, 6: 3, 12: 4} {
		rows := int(math.Ceil(float64(cells) / float64(columns)))
		size := vg.Point{X: 300 / vg.Length(columns), Y: 200 / vg.Length(rows)}
		for i, cell := range (Area{Canvas: draw.Canvas{Rectangle: whole}}).Grid(cells) {
			corner := vg.Point{X: 10 + size.X*vg.Length(i%columns), Y: 220 - size.Y*vg.Length(i/columns)}
			if !isNear(cell.Size(), size) || !isNear(vg.Point{X: cell.Min.X, Y: cell.Max.Y}, corner) {
				t.Errorf("cell %d of %d is %v", i, cells, cell.Rectangle)
			}
		}
	}
}

func TestABandRunsAlongThePeaksAndBackAlongTheTroughs(t *testing.T) {
	const from = 500
	values := make([]int64, 30_011)
	for i := range values {
		values[i] = int64(i + 1000*(i%7))
	}
	asItIs := func(value float64) vg.Length { return vg.Length(value) }
	band := Area{X: asItIs, Y: asItIs}.band(from, values)
	for i, corner := range band {
		at, isTop := int(corner.X)-from, i < len(band)/2
		if values[at] != int64(corner.Y) || isTop && at%7 != 6 || !isTop && at%7 != 0 {
			t.Fatalf("corner %d is %v", i, corner)
		}
		if i > 0 && i != len(band)/2 && ((corner.X >= band[i-1].X) != isTop || math.Abs(float64(corner.X-band[i-1].X)) > 1000) {
			t.Fatalf("%v follows %v", corner, band[i-1])
		}
	}
	if last := band[len(band)/2-1]; int(last.X) < from+len(values)-7 || band[len(band)-1].X != from {
		t.Errorf("the band reaches from %v to %v", band[len(band)-1], last)
	}
}

func isNear(a, b vg.Point) bool { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) <= 0.01 }
