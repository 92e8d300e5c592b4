package staircase

import "example.org/owari/automaton"

// A Trail is the cups of the ground that a hole or an extra comes to. Each stays in its cup until
// that is scooped, and then hops as many cups on as its layer has places. The zero Trail has no cups.
type Trail struct {
	First     int64 // where it lies at the start
	Hop, Hops int64
}

// Last returns the cup where the trail ends.
func (t Trail) Last() int64 { return t.First + t.Hops*t.Hop }

// Cups returns all that the trail comes to.
func (t Trail) Cups() (places []int64) {
	for place := t.First; t.Has(place); place += t.Hop {
		places = append(places, place)
	}
	return places
}

// Has reports whether the trail comes to a cup.
func (t Trail) Has(place int64) bool {
	return t.Hop > 0 && t.First <= place && place <= t.Last() && (place-t.First)%t.Hop == 0
}

// until returns t with only its hops from the cups behind the rear, for those have been scooped.
func (t Trail) until(rear int64) Trail {
	if rear <= t.Last() {
		t.Hops = (rear - t.First + t.Hop - 1) / t.Hop
	}
	return t
}

// A Chase is the trails of a pattern's only hole, and of the extra that falls into it. They end in
// the first cup that they share. The zero Chase is that of a pattern which has none.
type Chase struct{ Hole, Extra Trail }

// Chase returns the whole chase from a moment on, if its pattern has just one hole and no stray.
//
// An extra hops one cup further than the hole, and so gains one cup on it with each hop. The one
// that falls is therefore the nearest behind the hole, counted round the slots.
func (m Marks) Chase(start automaton.Moment) Chase {
	if !m.HasStaircase() {
		return Chase{}
	}
	if count := m.Count(start.Pattern); count.Holes != 1 || count.Strays > 0 {
		return Chase{}
	}
	pile := func(cup int) Pile { return m.Pile(cup, start.Pattern.Cup(cup)) }
	hole := 0
	for pile(hole).Holes == 0 {
		hole++
	}
	slotBehind := func(gap int) int { return (hole - gap + m.Slots()) % m.Slots() }
	gap := 1
	for !pile(slotBehind(gap)).HasExtra {
		gap++
	}
	c := Chase{
		Hole:  Trail{First: start.Place(hole), Hop: int64(m.Order()), Hops: int64(gap)},
		Extra: Trail{First: start.Place(slotBehind(gap)), Hop: int64(m.Slots())},
	}
	c.Extra.Hops = (c.Hole.Last() - c.Extra.First) / c.Extra.Hop
	return c
}

// Exists reports whether there is a chase.
func (c Chase) Exists() bool { return c != Chase{} }

// Until returns as much of the chase as has happened at a moment of its run.
func (c Chase) Until(now automaton.Moment) Chase {
	if !c.Exists() {
		return c
	}
	return Chase{c.Hole.until(now.Rear), c.Extra.until(now.Rear)}
}

// MarkIn returns what has come to a cup of the ground. Where both have, the extra has filled the hole, and is Plain.
func (c Chase) MarkIn(place int64) Mark {
	switch hole, extra := c.Hole.Has(place), c.Extra.Has(place); {
	case hole && extra:
		return Plain
	case hole:
		return Hole
	case extra:
		return Extra
	}
	return Empty
}
