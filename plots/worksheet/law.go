package worksheet

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/plots/internal/look"
)

// allGroups returns every group of the orders 2 to 7 that has an extra and a free slot.
func allGroups() (all []automaton.Group, err error) {
	for order := 2; order <= 7; order++ {
		bare, err := automaton.Marching(automaton.Board{}, order)
		if err != nil {
			return nil, err
		}
		for filled := 1; filled < 1<<bare.Slots()-1; filled++ {
			g := bare
			for slot := range bare.Slots() {
				if filled>>slot&1 == 1 {
					g = g.Toggle(slot)
				}
			}
			all = append(all, g)
		}
	}
	return all, nil
}

type lawExercise struct {
	example, read, turn, turnShort, predict automaton.Group
	counts                                  []automaton.Group // of the table, with their extras side by side
	twins                                   [2]automaton.Group
}

func hasShortPeriod(g automaton.Group) bool { return g.Period() < g.Slots() }

func newLawExercise(random *rand.Rand) (e lawExercise, err error) {
	const tableColumns = 12
	all, err := allGroups()
	if err != nil {
		return e, err
	}
	e.example = all[slices.IndexFunc(all, func(g automaton.Group) bool { return g.Word() == "010" })]
	e.read = pick(random, all, func(g automaton.Group) bool { return g.Order() == 4 && g.Filled() > 1 })
	e.turn = pick(random, all, func(g automaton.Group) bool { return g.Slots() == g.Period() && (g.Order() == 3 || g.Order() == 4) })
	e.turnShort = pick(random, all, func(g automaton.Group) bool { return g.Order() == 5 && hasShortPeriod(g) })
	e.predict = pick(random, all, func(g automaton.Group) bool { return g.Order() == 7 && hasShortPeriod(g) })
	e.twins[0] = pick(random, all, func(g automaton.Group) bool {
		return g.Order() <= 5 && hasShortPeriod(g) && g.Pebbles() != e.turnShort.Pebbles()
	})
	e.twins[1] = pick(random, all, func(g automaton.Group) bool { return g.Pebbles() == e.twins[0].Pebbles() && !hasShortPeriod(g) })
	first := 5 + random.IntN(5)
	for column := range tableColumns {
		pebbles := first + column - 1
		if column == 0 {
			pebbles = e.example.Pebbles()
		}
		g, err := automaton.FirstCycle(automaton.Board{}, pebbles)
		if err != nil {
			return e, err
		}
		e.counts = append(e.counts, g)
	}
	return e, nil
}

// repeatsANecklace reports whether question 2 prints the necklace that question 1 asks for, however it is turned.
func (e lawExercise) repeatsANecklace() bool {
	return e.turn.Slots() == e.read.Slots() && strings.Contains(e.turn.Word()+e.turn.Word(), e.read.Word())
}

func (lawExercise) title() string { return "Necklaces of extras" }

// wordsWidth is the room for a question, beside its drawing.
const wordsWidth = 62

func (e lawExercise) write(p *pen) {
	p.say("To sow, take the pebbles of the first cup and drop them one by one into the next cups. A marching group such as 3 2 1 " +
		"moves on unchanged. It has a slot for one extra pebble in each of its cups, and in the next empty one.")
	p.example(e.explain)
	p.y += 2
	question := func(words, drawing func(*pen)) {
		p.beside(wordsWidth, words, drawing)
		p.y += 9
	}
	question(func(p *pen) {
		p.ask("1", "These cups hold 4 3 2 1 and some extras. Ring the extras, and colour their slots on the necklace.")
	}, func(p *pen) {
		p.beside(2*necklacePitch+10, func(p *pen) { p.groupInCups(e.read) }, func(p *pen) { p.necklace(e.read) })
	})
	for i, g := range []automaton.Group{e.turn, e.turnShort} {
		question(func(p *pen) {
			p.ask(strconv.Itoa(2+i), "Move each extra back one slot at a time, until the necklace looks as it did at the start.")
			p.fillIn(blank{"Period", strconv.Itoa(g.Period()), 14})
		}, func(p *pen) { p.turns(g, 5) })
	}
	p.ask("4", "Make the largest marching group that the pebbles allow. The pebbles left over are its extras: "+
		"put them side by side on the necklace, and find the period. With no extras, the period is 1.")
	p.y++
	e.table(p)
	question(func(p *pen) {
		p.ask("5", fmt.Sprintf("Predict the period of %v without sowing. It is 7 6 5 4 3 2 1 with extras.", e.predict.Pattern()))
		p.fillIn(blank{"Period", strconv.Itoa(e.predict.Period()), 14})
	}, func(p *pen) { p.necklace(e.predict) })
	p.beside(wordsWidth, e.askForTwins, func(p *pen) {
		p.columns(twin(e.twins[0]), twin(e.twins[1]))
	})
}

func (e lawExercise) explain(p *pen) {
	g := e.example
	p.beside(wordsWidth+4, func(p *pen) {
		p.say(fmt.Sprintf("Example. %v is 2 1 with an extra in slot 2. Draw the slots as a necklace. A sowing moves each extra back one slot, "+
			"and from slot 1 to the last. After %d sowings all is as it was: the period is %[2]d.", g.Pattern(), g.Period()))
	}, func(p *pen) {
		p.beside(24, func(p *pen) { p.groupInCups(g) }, func(p *pen) { p.turns(g, g.Period()) })
	})
}

func (e lawExercise) askForTwins(p *pen) {
	p.ask("6", fmt.Sprintf("Stretch: find two patterns of %d pebbles that have different periods.", e.twins[0].Pebbles()))
	if p.answers {
		p.say("Other answers can be right too.")
	}
}

func twin(g automaton.Group) func(*pen) {
	return func(p *pen) {
		p.beside(necklacePitch-2, func(p *pen) { p.necklace(g) }, func(p *pen) {
			p.fillIn(blank{"", g.Pattern().String(), 28})
			p.fillIn(blank{"Period", strconv.Itoa(g.Period()), 14})
		})
	}
}

// table draws the table of periods, with the example in its first column.
func (e lawExercise) table(p *pen) {
	const labelWidth, rowHeight = 26, 7.5
	rows := []struct {
		name string
		of   func(automaton.Group) int
	}{
		{"Pebbles", automaton.Group.Pebbles}, {"Extras", automaton.Group.Filled},
		{"Slots", automaton.Group.Slots}, {"Period", automaton.Group.Period},
	}
	cell := look.Point{X: (p.width - labelWidth) / float64(len(e.counts)), Y: rowHeight}
	for i, row := range rows {
		var numbers []string
		for _, g := range e.counts {
			numbers = append(numbers, strconv.Itoa(row.of(g)))
		}
		line := p.part(0, p.width)
		line.answers = true
		if i > 0 && !p.answers {
			numbers = numbers[:1]
		}
		line.text(7, p.y+4.8, bodyType, row.name)
		line.grid(grid{x: labelWidth, cell: cell, columns: len(e.counts), rows: 1, answers: [][]string{numbers}})
		p.y = line.y
	}
	p.y += 9
}

// groupInCups draws a group in its cups and numbers the slots. The page of answers marks the extras.
func (p *pen) groupInCups(g automaton.Group) {
	const pitch = 8
	var extras automaton.Group
	if p.answers {
		extras = g
	}
	p.cups(cupBox{pitch: pitch, height: 17, cups: g.Slots()}, g.Pattern(), extras)
	for slot := range g.Slots() {
		p.centre(pitch*(float64(slot)+0.5), p.y+2, smallType, fmt.Sprint("slot ", slot+1))
	}
	p.y += 4
}

const necklacePitch = 19

// necklace draws the slots clockwise from the top, and on the page of answers colours the extras.
func (p *pen) necklace(g automaton.Group) {
	const radius, beadRadius = 6.3, 1.9
	centre := look.Point{X: radius + beadRadius, Y: p.y + radius + beadRadius + 0.5}
	look.StrokeCircle(p.Canvas, thinLine, p.at(centre.X, centre.Y), millimetres(radius))
	for slot := range g.Slots() {
		sin, cos := math.Sincos(2 * math.Pi * float64(slot) / float64(g.Slots()))
		bead := p.at(centre.X+radius*sin, centre.Y-radius*cos)
		inside := look.White
		if p.answers && g.HasExtra(slot) {
			inside = black
		}
		look.SmoothDisc.In(inside).Draw(p.Canvas, bead, millimetres(beadRadius))
		look.StrokeCircle(p.Canvas, fullLine, bead, millimetres(beadRadius))
		p.FillText(look.Centred(look.TypeStyle(smallType, look.InkOn(inside))), bead, strconv.Itoa(slot+1))
	}
	p.y += 2*(radius+beadRadius) + 1
}

// turns draws a necklace, and room for that many sowings of it.
func (p *pen) turns(g automaton.Group, sowings int) {
	p.overflows = p.overflows || g.Period() > sowings
	pattern, bottom := g.Pattern(), p.y
	for step := range sowings + 1 {
		one := p.part(float64(step)*necklacePitch, necklacePitch)
		one.answers = step == 0 || p.answers && step <= g.Period()
		now, _ := pattern.Group() // a sowing leaves it a group
		one.necklace(now)
		caption := words.GroupedCount(step, "sowing")
		if step == 0 {
			caption = "start"
		}
		one.centre(8.2, one.y+1.8, smallType, caption)
		pattern, bottom = pattern.Step(), one.y+4
	}
	p.y = bottom
}
