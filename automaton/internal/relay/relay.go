// Package relay follows relay sowing round a ring: the hand scoops next the cup where its last pebble fell.
//
// No law tells the cycles of a relay, so all is found by sowing, and three ideas make that quick.
// Each has its essay:
//
//   - a cup holds the number of laps since it was emptied, so no pebble need be dropped (engine.go);
//   - a cycle shows itself by its greatest pattern, which has a full hand (orbit.go);
//   - a search for all cycles chooses each cup only when the hand comes to it (lazy_search.go).
//
// A pattern is a slice of counts, from the cup under the hand on. Empty cups at its end may be left out.
package relay

// A Ring is a board with its rule, and the number of pebbles on it.
type Ring struct {
	Cups      int
	Skip      bool // a lap passes over the emptied cup
	LeastHand int  // a rear cup with fewer pebbles is at rest
	Pebbles   int
}

// place brings a distance that may have gone round the ring, or backwards, on to it.
func (r Ring) place(distance int64) int64 {
	cups := int64(r.Cups)
	return (distance%cups + cups) % cups
}

// A Fate is how a move ends.
type Fate uint8

// The fates.
const (
	Unknown Fate = iota
	Rest
	Cycle
)

// An Orbit says what becomes of a pattern.
type Orbit struct {
	Fate              Fate
	Transient, Period int64
	Shift             int64   // the cups that the hand moves on in a period, less any whole laps
	End               []int32 // the pattern at rest, or the greatest pattern of the cycle, which is its name
}
