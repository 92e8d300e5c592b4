package worksheet

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/automaton/staircase"
	"example.org/owari/plots/internal/look"
)

// A chaseTask is a staircase in which one pebble has been moved, from a hole to an extra.
type chaseTask struct {
	staircase.Chase
	start automaton.Pattern
}

func (t chaseTask) order() int64   { return t.Hole.Hop }
func (t chaseTask) meeting() int64 { return t.Hole.Last() }

// chaseTasks returns all those of the orders 3 to 9.
func chaseTasks() (all []chaseTask, err error) {
	for order := 3; order <= 9; order++ {
		for hole := range order {
			for extra := range order + 1 {
				cups := make([]int, order+1)
				for cup := range cups {
					cups[cup] = order - cup
				}
				cups[hole]--
				cups[extra]++
				start, err := automaton.New(automaton.Board{}, cups...)
				if err != nil {
					return nil, err
				}
				if chase := staircase.Of(start).Chase(automaton.Moment{Pattern: start}); chase.Exists() {
					all = append(all, chaseTask{chase, start})
				}
			}
		}
	}
	return all, nil
}

type chaseExercise struct{ example, follow, find, list, catchUp, far chaseTask }

// stripCups is how many cups go across the page.
const stripCups = 21

func newChaseExercise(random *rand.Rand) (e chaseExercise, err error) {
	all, err := chaseTasks()
	if err != nil {
		return e, err
	}
	e.example = all[slices.IndexFunc(all, func(t chaseTask) bool { return t.start.String() == "3 4 2 1" })]
	e.follow = pick(random, all, func(t chaseTask) bool { return t.order() == 3 && t.Hole.Hops == 2 })
	e.find = pick(random, all, func(t chaseTask) bool { return t.order() == 4 && t.Hole.Hops >= 3 && t.Chase != e.example.Chase })
	e.list = pick(random, all, func(t chaseTask) bool { return t.order() == 5 && t.Hole.Hops >= 3 })
	isExtraFarBehind := func(t chaseTask) bool { return t.Hole.First-t.Extra.First >= 3 }
	e.catchUp = pick(random, all, func(t chaseTask) bool { return t.order() == 6 && isExtraFarBehind(t) })
	e.far = pick(random, all, func(t chaseTask) bool { return t.order() == 9 && isExtraFarBehind(t) })
	return e, nil
}

func (chaseExercise) title() string { return "The chase" }

func (e chaseExercise) write(p *pen) {
	const betweenQuestions = 6
	p.say("To sow, take the pebbles of the first cup that has any, and drop them one by one into the next cups. A staircase such as 4 3 2 1 " +
		"moves on unchanged. A pebble that is missing from it is a hole (a ring), and one too many is an extra (a diamond). " +
		"When its cup is emptied, a hole hops on by as many cups as the staircase has. An extra hops one cup further.")
	p.example(func(p *pen) {
		p.say("Example. 3 4 2 1 is the staircase 4 3 2 1 with a hole in cup 0 and an extra in cup 1. The hole hops 4 cups, and the extra 5. " +
			"Both come to cup 16. There the extra falls into the hole, and the staircase is whole.")
		e.example.onStrip(p, true)
	})
	p.ask("1", fmt.Sprintf("This is %v. Mark the cups that its hole and its extra hop to, until they meet.", e.follow.start))
	e.follow.onStrip(p, true)
	p.y += betweenQuestions
	p.beside(wordsWidth, func(p *pen) {
		p.ask("2", "Check question 1 by sowing. Write the start in row 0, and the cups after each sowing in the next row. Stop at 3 2 1.")
		p.fillIn(blank{"Its last pebble is in cup", fmt.Sprint(e.follow.meeting()), 14})
	}, e.follow.sown)
	p.y += betweenQuestions
	p.ask("3", fmt.Sprintf("This is %v. Draw its hole, and find its extra. Follow both until they meet.", e.find.start))
	e.find.onStrip(p, false)
	p.y += betweenQuestions
	p.columns(e.list.askForLists, e.catchUp.askForGaps, e.far.askForMeeting)
}

func (t chaseTask) askForLists(p *pen) {
	p.ask("4", fmt.Sprintf("Find the hole and the extra of %v. List their cups until they meet.", t.start))
	p.fillIn(blank{"Hole ", listOf(t.Hole), 45})
	p.fillIn(blank{"Extra", listOf(t.Extra), 45})
}

func listOf(t staircase.Trail) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(t.Cups()), "[]"), " ", ", ")
}

func (t chaseTask) askForGaps(p *pen) {
	p.ask("5", fmt.Sprintf("A hole in cup %d hops %d cups, and an extra in cup %d hops %d. How far apart are they?",
		t.Hole.First, t.Hole.Hop, t.Extra.First, t.Extra.Hop))
	gap := t.Hole.First - t.Extra.First
	p.fillIn(blank{"Now", fmt.Sprint(gap), 8}, blank{"After a hop each", fmt.Sprint(gap - 1), 8})
	p.fillIn(blank{"Hops until they meet", fmt.Sprint(t.Hole.Hops), 14})
}

func (t chaseTask) askForMeeting(p *pen) {
	p.ask("6", fmt.Sprintf("Stretch: the staircase has %d cups. Its hole is in cup %d, and its extra in cup %d. Make no list.",
		t.order(), t.Hole.First, t.Extra.First))
	p.fillIn(blank{"Hops until they meet", fmt.Sprint(t.Hole.Hops), 14})
	p.fillIn(blank{"They meet in cup", fmt.Sprint(t.meeting()), 14})
}

// The squares of a strip.
const stripLeft, stripPitch, stripRow = 10, 7.8, 5.6

// numberCups writes their numbers over the columns of a grid.
func (p *pen) numberCups(cups int) {
	p.text(0, p.y+3, smallType, "cup")
	for cup := range cups {
		p.centre(stripLeft+stripPitch*(float64(cup)+0.5), p.y+2, smallType, strconv.Itoa(cup))
	}
	p.y += 4
}

// sown draws a grid to sow the start on, until it has settled.
func (t chaseTask) sown(p *pen) {
	const cups, steps = 10, 7
	rows := sowingTask{automaton.Orbit{Start: t.start}, int(t.meeting() - t.order() + 1)}.rows()
	p.numberCups(cups)
	for step := range steps {
		p.text(0, p.y+stripRow*float64(step)+3.7, smallType, fmt.Sprint("row ", step))
	}
	p.grid(grid{x: stripLeft, cell: look.Point{X: stripPitch, Y: stripRow}, columns: cups, rows: steps, answers: rows})
}

// onStrip draws the start over numbered cups, with a row of squares for the hole and one for the extra.
// If isMarked, the pupil's page too shows where those two begin.
func (t chaseTask) onStrip(p *pen, isMarked bool) {
	isMarked = isMarked || p.answers
	p.stairs(t.start, isMarked)
	meeting := p.part(p.width-48, 48)
	meeting.y -= 10
	meeting.fillIn(blank{"They meet in cup", fmt.Sprint(t.meeting()), 14})
	p.numberCups(stripCups)
	lane := func(name string, mark staircase.Mark, trail staircase.Trail) {
		p.text(0, p.y+3.7, smallType, name)
		for _, cup := range trail.Cups() {
			if p.answers || isMarked && cup == trail.First {
				p.pebble(stripLeft+stripPitch*(float64(cup)+0.5), p.y+stripRow/2, mark)
			}
		}
		p.grid(grid{x: stripLeft, cell: look.Point{X: stripPitch, Y: stripRow}, columns: stripCups, rows: 1})
	}
	lane("hole", staircase.Hole, t.Hole)
	lane("extra", staircase.Extra, t.Extra)
}

// stairs draws the pebbles of a pattern within the outline of its staircase. Unless isMarked, they all look alike.
func (p *pen) stairs(start automaton.Pattern, isMarked bool) {
	const rise = 3.4
	marks := staircase.Of(start)
	p.y += 1 + rise*float64(max(marks.Order(), start.Fullest()))
	outline := []vg.Point{p.at(stripLeft, p.y)}
	for cup := range marks.Slots() {
		left, top := stripLeft+stripPitch*float64(cup), p.y-rise*float64(marks.Order()-cup)
		outline = append(outline, p.at(left, top), p.at(left+stripPitch, top))
		pile := marks.Unless(!isMarked).Pile(cup, start.Cup(cup))
		for height := range pile.Height() {
			p.pebble(left+stripPitch/2, p.y-rise*(float64(height)+0.5), pile.At(height))
		}
	}
	p.StrokeLines(fullLine, append(outline, p.at(stripLeft+stripPitch*stripCups, p.y), outline[0]))
}

func (p *pen) pebble(x, y float64, mark staircase.Mark) {
	radius := millimetres(1.25)
	inBlack(mark, radius).Draw(p.Canvas, p.at(x, y), radius)
}
