package verdict

import (
	"fmt"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
)

// OfPiles tells the fate of an orbit in a sentence, in the words of Bulgarian solitaire.
// Its start must stand for piles.
func OfPiles(o automaton.Orbit) string {
	start, _ := o.Start.Piles()
	cycle, _ := o.Cycle.Piles()
	subject, name := start.Abridged(sentenceWidth), cycle.Abridged(sentenceWidth)
	settles := "settles after " + words.Count(o.Transient, "move")
	switch {
	case o.Period == 1 && o.Transient == 0:
		return subject + " is a staircase of piles: a move leaves it as it is, with period 1."
	case o.Period == 1:
		return fmt.Sprintf("%s %s into the piles %s, with period 1.", subject, settles, name)
	case o.Transient == 0:
		return fmt.Sprintf("%s is already on the cycle of the piles %s, with period %d.", subject, name, o.Period)
	}
	return fmt.Sprintf("%s %s into the cycle of the piles %s, with period %d.", subject, settles, name, o.Period)
}
