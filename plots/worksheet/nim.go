package worksheet

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"example.org/owari/automaton/nim"
	"example.org/owari/plots/internal/look"
)

// allPositions returns every position of two piles or three, each of 1 to 12 counters.
func allPositions() (all []nim.Position, err error) {
	const most = 12
	var texts []string
	for a := 1; a <= most; a++ {
		for b := 1; b <= most; b++ {
			texts = append(texts, fmt.Sprint(a, b))
			for c := 1; c <= most; c++ {
				texts = append(texts, fmt.Sprint(a, b, c))
			}
		}
	}
	for _, text := range texts {
		p, err := nim.Parse(text)
		if err != nil {
			return nil, err
		}
		all = append(all, p)
	}
	return all, nil
}

type nimExercise struct{ example, twoPiles, threePiles, move, largeMove, threeMoves, misere nim.Position }

func newNimExercise(random *rand.Rand) (e nimExercise, err error) {
	all, err := allPositions()
	if err != nil {
		return e, err
	}
	e.example = all[slices.IndexFunc(all, func(p nim.Position) bool { return p.String() == "3 4 5" })]
	// choose picks a position whose piles all differ, with the largest in a range.
	choose := func(least, most int64, winningMoves int) nim.Position {
		return pick(random, all, func(p nim.Position) bool {
			piles := slices.Compact(slices.Sorted(slices.Values(p.Piles())))
			return len(piles) == 3 && piles[2] >= least && piles[2] <= most && len(p.WinningMoves(nim.Normal)) == winningMoves &&
				!slices.Equal(piles, e.example.Piles())
		})
	}
	firstIsSafe := random.IntN(2) == 0
	e.twoPiles = pick(random, all, func(p nim.Position) bool {
		piles := p.Piles()
		return len(piles) == 2 && slices.Min(piles) >= 3 && slices.Max(piles) <= 7 && p.IsSafe(nim.Normal) == firstIsSafe
	})
	if firstIsSafe {
		e.threePiles = choose(4, 7, 3)
	} else {
		e.threePiles = choose(4, 7, 0)
	}
	e.move = choose(4, 7, 1)
	e.largeMove = choose(9, 12, 1)
	e.threeMoves = choose(9, 12, 3)
	e.misere = pick(random, all, func(p nim.Position) bool {
		return p.BigPiles() == 1 && slices.Max(p.Piles()) >= 3 && slices.Max(p.Piles()) <= 7
	})
	return e, nil
}

func (nimExercise) title() string { return "How to win at Nim" }

func (e nimExercise) write(p *pen) {
	p.say("Two players take turns. Take one or more counters from a single pile. Whoever takes the last counter wins.")
	p.say("Split each pile into groups of 8, 4, 2 and 1, with no size twice. The piles are safe if every size turns up an even number " +
		"of times; 0 is even. Leave safe piles after each of your turns, and you will win.")
	p.example(func(p *pen) { p.beside(84, func(p *pen) { p.splitPiles(e.example) }, e.explain) })
	p.columns(askIfSafe("1", e.twoPiles), askIfSafe("2", e.threePiles))
	p.columns(askForMoves("3", "It is your turn. Find the winning move.", e.move), askForMoves("4", "Find the winning move.", e.largeMove))
	p.columns(askForMoves("5", "There are three winning moves. Find them all.", e.threeMoves), e.askForMisere)
}

func pileName(pile int) string { return string(rune('A' + pile)) }

func (e nimExercise) explain(p *pen) {
	move := e.example.WinningMoves(nim.Normal)[0]
	left := e.example.Piles()
	left[move.Pile] -= move.Take
	p.say(fmt.Sprintf("Example. Write 1 where a pile has a group of that size. The size %d turns up an odd number of times, so these piles are not safe.",
		e.example.OddColumns()))
	p.say(fmt.Sprintf("To win, choose a pile that has the largest odd size, and shrink it until every size is even. "+
		"Here, take %d from pile %s. That leaves %d, %d and %d.",
		move.Take, pileName(move.Pile), left[0], left[1], left[2]))
}

func askIfSafe(number string, position nim.Position) func(*pen) {
	return func(p *pen) {
		p.ask(number, "Fill in the table. Are these piles safe?")
		p.splitPiles(position)
		p.fillIn(blank{"Safe?", yesOrNo(position.IsSafe(nim.Normal)), 18})
	}
}

func yesOrNo(is bool) string {
	if is {
		return "yes"
	}
	return "no"
}

func (p *pen) fillInMove(words string, m nim.Move) {
	p.fillIn(blank{words, fmt.Sprint(m.Take), 10}, blank{"from pile", pileName(m.Pile), 10})
}

func askForMoves(number, words string, position nim.Position) func(*pen) {
	return func(p *pen) {
		p.ask(number, words)
		p.splitPiles(position)
		for _, move := range position.WinningMoves(nim.Normal) {
			p.fillInMove("Take", move)
		}
	}
}

func (e nimExercise) askForMisere(p *pen) {
	p.ask("6", "Stretch: now whoever takes the last counter loses. Find the usual move, and play the game out. What should you do?")
	p.piles(e.misere)
	usual, winning := e.misere.WinningMoves(nim.Normal)[0], e.misere.WinningMoves(nim.Misere)
	p.fillInMove("The usual move takes", usual)
	p.fillIn(blank{"Does it still win?", yesOrNo(slices.Contains(winning, usual)), 18})
	p.fillInMove("The winning move takes", winning[0])
}

const pileHeight = 7

// piles draws a row of counters for each pile.
func (p *pen) piles(position nim.Position) {
	const pitch, radius = 3.5, 1.35
	for i, counters := range position.Piles() {
		y := p.y + pileHeight/2
		p.centre(2.5, y, bodyType, pileName(i))
		for counter := range counters {
			look.SmoothDisc.In(black).Draw(p.Canvas, p.at(7.8+pitch*float64(counter), y), millimetres(radius))
		}
		p.y += pileHeight
	}
}

// splitPiles draws the piles beside a table for their binary digits.
func (p *pen) splitPiles(position nim.Position) {
	const tableWidth, cellWidth, largestSize = 38, 9.5, 8
	x := p.width - tableWidth
	columns := position.Columns(largestSize)
	piles := position.Piles()
	answers := make([][]string, len(piles)+1)
	for i, column := range columns {
		p.centre(x+cellWidth*(float64(i)+0.5), p.y+1.6, bodyType, fmt.Sprint(column.Value))
		for row, pile := range piles {
			answers[row] = append(answers[row], strconv.Itoa(column.Digit(pile)))
		}
		answers[len(piles)] = append(answers[len(piles)], column.Foot(len("even")))
	}
	p.y += 4
	rows := p.part(0, x)
	rows.piles(position)
	const question = "odd or even?"
	rows.text(x-widthOf(smallType, question)-1.5, rows.y+4.6, smallType, question)
	p.grid(grid{x: x, cell: look.Point{X: cellWidth, Y: pileHeight}, columns: len(columns), rows: len(answers), answers: answers})
}
