package game

// A Variant says what becomes of a grand slam: a capture of all the pebbles in
// the opponent's row.
type Variant uint8

// The variants.
const (
	Classic Variant = iota // a grand slam stands
	Abapa                  // a grand slam may be played, and captures nothing
)

// String returns the name of v.
func (v Variant) String() string {
	if v == Abapa {
		return "abapa"
	}
	return "classic"
}

// Rules are the choices that a game is played by. The zero Rules are the classic ones.
type Rules struct {
	Variant Variant
	PlayOut bool // go on after a store has passed 24
}

// A Move is a move that was played, and what it did.
type Move struct {
	Cup       Cup  // the cup that was emptied
	Last      Cup  // where its last pebble fell
	Crossed   int  // the pebbles that fell in the opponent's row
	Captured  int  // the pebbles that went to the mover's store
	Run       int  // the cups that they came from: Last, and those before it
	GrandSlam bool // the capture took, or would have taken, the opponent's whole row
}

// play makes a legal move.
func (r Rules) play(p *Position, c Cup) Move {
	mover, opponent := p.turn, p.turn.Other()
	had := p.row(opponent)
	m := Move{Cup: c, Last: p.sow(c, p.cups[c])}
	has := p.row(opponent)
	m.Crossed = has - had

	run, captured := p.twosAndThrees(m.Last, opponent)
	m.GrandSlam = run > 0 && captured == has
	if !m.GrandSlam || r.Variant != Abapa {
		m.Run, m.Captured = run, captured
		for i := range Cup(run) {
			p.cups[m.Last-i] = 0
		}
		p.stores[mover] += uint8(captured)
	}
	p.turn = opponent
	return m
}

// sow empties a cup, drops that many pebbles in the cups that follow, skipping
// the emptied one, and returns the cup of the last.
func (p *Position) sow(from Cup, drops uint8) Cup {
	p.cups[from] = 0
	at := from
	for drops > 0 {
		at++
		if at == Cups {
			at = 0
		}
		if at != from {
			p.cups[at]++
			drops--
		}
	}
	return at
}

// twosAndThrees measures the unbroken run of 2s and 3s that ends at last, within
// the row of a side.
func (p *Position) twosAndThrees(last Cup, of Side) (run, held int) {
	for c := last; c < Cups && c.Side() == of && (p.cups[c] == 2 || p.cups[c] == 3); c-- {
		run++
		held += int(p.cups[c])
	}
	return run, held
}

// legal returns the mover's cups that may be played: any with pebbles, but an
// opponent whose row is empty must be fed.
func (p *Position) legal() (cups [RowCups]Cup, n int) {
	mustFeed := p.row(p.turn.Other()) == 0
	for i := range RowCups {
		if c := p.turn.Cup(i); p.cups[c] > 0 && (!mustFeed || p.crosses(c)) {
			cups[n] = c
			n++
		}
	}
	return cups, n
}

// crosses reports whether sowing c reaches the other row.
func (p *Position) crosses(c Cup) bool { return int(c%RowCups)+int(p.cups[c]) >= RowCups }

// Sowing returns the board while c is being sown, when that many of its pebbles
// have been dropped and nothing is captured yet, and the cup under the hand.
func (p Position) Sowing(c Cup, dropped int) (Position, Cup) {
	if c >= Cups {
		return p, c
	}
	at := p.sow(c, uint8(min(max(dropped, 0), p.Cup(c))))
	return p, at
}

// An End is the reason why a game is over.
type End uint8

// The ends, in the order in which they are tested. Each side then takes its own row.
const (
	NotOver    End = iota
	ByScore        // a store has passed 24
	NoMove         // the mover has no legal move
	Repetition     // the same cups have recurred, with the same side to move
)

// String returns "score", "no-move", "repetition", or "" while the game goes on.
func (e End) String() string {
	switch e {
	case ByScore:
		return "score"
	case NoMove:
		return "no-move"
	case Repetition:
		return "repetition"
	}
	return ""
}

// end tests the last of the positions of a game, in which the mover has that many moves.
func (r Rules) end(history []Position, moves int) End {
	now := &history[len(history)-1]
	switch {
	case !r.PlayOut && max(now.stores[South], now.stores[North]) > pebbles/2:
		return ByScore
	case moves == 0:
		return NoMove
	}
	// Look at the positions with the same side to move. None from before the last capture can recur.
	for i := len(history) - 3; i >= 0 && history[i].stores == now.stores; i -= 2 {
		if history[i].cups == now.cups {
			return Repetition
		}
	}
	return NotOver
}

// finalScore returns what s has once each side has taken its own row.
func (p *Position) finalScore(s Side) int { return int(p.stores[s]) + p.row(s) }
