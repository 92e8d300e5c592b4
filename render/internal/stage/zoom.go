package stage

// A Zoom is a scale for cups. Each step past Pebbles halves it: two columns a cup, then
// one, then two cups a column, and so on.
type Zoom int

// The ends of the zoom.
const (
	Pebbles  Zoom = 0
	Furthest Zoom = 15
)

// Scale returns the cups in a cell, and the columns that it takes. One of them is 1.
func (z Zoom) Scale() (cups, columns int) {
	if z <= 1 {
		return 1, 2
	}
	return 1 << (z - 2), 1
}

// CupsIn returns how many cups that many columns show.
func (z Zoom) CupsIn(room int) int {
	cups, columns := z.Scale()
	return room / columns * cups
}

// ZoomFor returns the nearest zoom past Pebbles at which some cups fit in the room.
func ZoomFor(cups, room int) Zoom {
	z := Pebbles + 1
	for z < Furthest && z.CupsIn(room) < cups {
		z++
	}
	return z
}
