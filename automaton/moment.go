package automaton

// A Moment is a pattern at some step of a run, and where it lies on the ground. The
// cups of the ground stand still while patterns march over them.
type Moment struct {
	Pattern Pattern
	Step    int64
	Rear    int64 // the place of cup 0; on a ring, from 0 to one less than its cups
}

// Next returns m after one sowing. At rest there is none, and the step stays too.
func (m Moment) Next() Moment {
	if m.Pattern.pebbles == 0 || m.Pattern.IsAtRest() {
		return m
	}
	cups, moved := m.Pattern.board.sowing().sow(m.Pattern, nil)
	return Moment{m.Pattern.with(cups), m.Step + 1, m.Place(moved)}
}

// Place returns where cup i of the pattern lies on the ground.
func (m Moment) Place(i int) int64 { return m.Pattern.board.place(m.Rear + int64(i)) }

// CupAt undoes [Moment.Place]. On the line, the cups behind the rear are negative.
func (m Moment) CupAt(place int64) int { return int(m.Pattern.board.place(place - m.Rear)) }

// place brings a place that has gone round a ring back on to it.
func (b Board) place(unrolled int64) int64 {
	if !b.IsRing() {
		return unrolled
	}
	cups := int64(b.cups)
	return (unrolled%cups + cups) % cups
}
