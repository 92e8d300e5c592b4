package automaton

// GroupsPart gives way to [Board.MaySpread], [Board.MostInACup] and [Orbit.FinalGroups].
func (b Board) GroupsPart() bool { return b.MaySpread() }

// MovesPlainGroups gives way to [Board.LawBoard].
func (b Board) MovesPlainGroups() bool { return b.LawBoard() != b }

// withOldGroups fills in Orbit.Groups, which gives way to [Orbit.FinalGroups].
func withOldGroups(o Orbit, err error) (Orbit, error) {
	if o.FinalGroups != nil {
		o.Groups = o.FinalGroups.Pebbles()
	}
	return o, err
}
