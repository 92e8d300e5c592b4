package passes

// A Kind is the cycle of one group. Its phases are counted from its name, which is its greatest shape,
// and its places from the rear of that.
type Kind struct {
	Pebbles       int // 0 for a stretch
	Period, Shift int64

	hand   Hand
	edges  []edges // for each phase
	shapes [][]cup // for the phases 0, stride, 2*stride and so on
	stride int64
	sway   int64 // the most that an edge gains or loses against the steady speed, between any two passes
}

// edges are the first full cup of a group, and the last cup that its hand comes to in the next pass.
type edges struct{ rear, reach int64 }

// Name returns the greatest row on the cycle.
func (k *Kind) Name() []int32 { return rowOf(k.shapes[0]) }

// gainOn returns the cups by which k gains on another kind, in as many passes as the product of their periods.
func (k *Kind) gainOn(other *Kind) int64 { return k.Shift*other.Period - other.Shift*k.Period }

// A Group is a kind at some place on the line. It can be followed both ways in time.
type Group struct {
	*Kind
	namedAt int64 // a pass at which it has the shape of its name
	place   int64 // its rear at that pass
}

// phaseAt returns the phase of g at a pass, and the place from which that phase is measured.
func (g Group) phaseAt(pass int64) (phase, place int64) {
	laps, phase := (pass-g.namedAt)/g.Period, (pass-g.namedAt)%g.Period
	if phase < 0 {
		laps, phase = laps-1, phase+g.Period
	}
	return phase, g.place + laps*g.Shift
}

func (g Group) rearAt(pass int64) int64 {
	phase, place := g.phaseAt(pass)
	return place + g.edges[phase].rear
}

func (g Group) reachAt(pass int64) int64 {
	phase, place := g.phaseAt(pass)
	return place + g.edges[phase].reach
}

// frontAt returns the last full cup, which is where the hand ended in the pass before.
func (g Group) frontAt(pass int64) int64 { return g.reachAt(pass - 1) }

// appendCups appends the cups of g at a pass.
func (g Group) appendCups(cups []cup, pass int64) []cup {
	phase, place := g.phaseAt(pass)
	shape := g.shapes[phase/g.stride]
	if passes := phase % g.stride; passes > 0 {
		var row loneRow
		row.set(shape)
		for range passes {
			row.pass(g.hand)
		}
		shape = row.cups
	}
	return appendMoved(cups, shape, place)
}

// Later returns the group that is at each pass as g is that many passes later.
func (g Group) Later(passes int64) Group {
	return Group{g.Kind, g.namedAt - passes%g.Period, g.place + passes/g.Period*g.Shift}
}

// UntilNamed returns the passes from a pass until g has the shape of its name.
func (g Group) UntilNamed(pass int64) int64 {
	phase, _ := g.phaseAt(pass)
	return (g.Period - phase) % g.Period
}

// UntilGreatest compares g at a pass and at every so many passes after it, as seen from a point that moves at its speed.
// It returns the passes until the greatest of those rows. The passes between two of them must divide the period,
// and move that point by whole cups.
func (g Group) UntilGreatest(pass, every int64, meter Meter) (until int64, err error) {
	if every == g.Period {
		return 0, nil
	}
	row := loneRow{cups: g.appendCups(nil, pass)}
	greatest := appendMoved(nil, row.cups, 0)
	for passes := int64(1); passes <= g.Period-every && err == nil; passes++ {
		row.pass(g.hand)
		moved := passes * g.Shift / g.Period
		if passes%every == 0 && compareRows(row.cups, moved, greatest, 0) > 0 {
			greatest, until = appendMoved(greatest[:0], row.cups, -moved), passes
		}
		err = meter(workPerCup*len(row.cups), pass)
	}
	return until, err
}

// Row lays out groups as they are at a pass. It returns nil if that takes more than so many cups.
func Row(groups []Group, pass int64, mostCups int) []int32 {
	rear, front := groups[0].rearAt(pass), groups[len(groups)-1].frontAt(pass)
	if front-rear >= int64(mostCups) {
		return nil
	}
	row := make([]int32, front-rear+1)
	var cups []cup
	for _, g := range groups {
		cups = g.appendCups(cups[:0], pass)
		layOut(row, rear, cups)
	}
	return row
}
