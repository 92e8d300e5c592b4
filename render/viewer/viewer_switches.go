package viewer

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
)

const aboutSwitches = "In each pass one hand goes along the whole line. The upper switches say which cups it scoops when it is empty, by " +
	"the pebbles in them. The lower ones say which cups it takes along when it holds pebbles; into any other it drops one. " +
	"The switch + is for 10 pebbles and more. Each change draws the same start again, and Undo takes it back."

// switchesButton has a no-break space, so that it takes two lines at most.
const switchesButton = "Make a\u00a0rule"

// switches are two rows, for the two sets of a rule. The cursor is on one of them.
type switches struct{ row, count int }

// setsOf returns the sets of a hand in the order of the rows.
func setsOf(hand *automaton.PassingHand) [2]*automaton.Counts {
	return [2]*automaton.Counts{&hand.Scoops, &hand.Takes}
}

// openSwitches begins with the first typed rule of the list, unless the present one is a rule of passes.
func (v *viewer) openSwitches() {
	if !v.run().now().Board().StepIsAPass() {
		v.open(automaton.TypedBoards()[0].Rule().First)
	}
	v.enterOverview(&movingView{viewer: v, switches: &switches{row: 1, count: 1}})
}

func (v *viewer) hand() automaton.PassingHand {
	hand, _ := v.run().now().Board().PassingHand()
	return hand
}

// changeHand starts the same cups again under another rule.
func (v *viewer) changeHand(hand automaton.PassingHand) {
	p, err := hand.Board().Rule().Take(v.run().origin.Pattern)
	if err == nil && !admits(p) {
		err = errLimit
	}
	if v.loop.Try(err) {
		next := v.snapshotWith(automaton.Moment{Pattern: p})
		next.isEdit = true
		v.push(next)
	}
}

func (m *movingView) flip(row, count int) {
	*m.switches = switches{row, count}
	hand := m.hand()
	set := setsOf(&hand)[row]
	*set = set.Toggle(count)
	m.changeHand(hand)
}

// randomHand draws a hand that sows most cups, and takes few along.
func randomHand(random *rand.Rand) automaton.PassingHand {
	const mostOfInterest = 6 // fuller cups are rare
	hand := automaton.PassingHand{Scoops: automaton.CountsFrom(1 + random.IntN(2))}
	if random.IntN(2) == 0 {
		hand.Scoops = hand.Scoops.Toggle(1 + random.IntN(mostOfInterest))
	}
	for range 1 + random.IntN(3) {
		hand.Takes = hand.Takes.Toggle(1 + random.IntN(mostOfInterest))
	}
	return hand
}

// openRandomRule draws rules until one does something new to the start. If none does, it scoops every cup.
func (v *viewer) openRandomRule() {
	const tries, passes = 40, 12
	start := v.run().origin.Pattern
	after := func(hand automaton.PassingHand) (cups []int, stillMoves bool) {
		p, err := hand.Board().Rule().Take(start)
		for pass := 0; err == nil && pass < min(passes, instantWork/start.Span()+1); pass++ {
			p = p.Step()
		}
		return p.Cups(), p.Beats() > 0
	}
	present, _ := after(v.hand())
	random := rand.New(rand.NewPCG(v.settings.Seed(), 0))
	hand := randomHand(random)
	for range tries {
		if cups, stillMoves := after(hand); stillMoves && !slices.Equal(cups, present) {
			break
		}
		hand = randomHand(random)
	}
	if _, stillMoves := after(hand); !stillMoves {
		hand.Scoops = automaton.CountsFrom(1)
	}
	v.changeHand(hand)
	v.loop.Say(hand.String() + ": " + hand.Board().Explain())
}

// passKeys are those of the rules of passes.
func (v *viewer) passKeys() []ui.Binding {
	switchesKey := ui.Bind("", "switches for your own rule", v.openSwitches, 'S').Buttons(ui.OneTapFurther, switchesButton)
	if !v.run().now().Board().StepIsAPass() {
		return []ui.Binding{switchesKey}
	}
	keys := []ui.Binding{
		ui.Bind("switches", "switches for your own rule", v.openSwitches, 'S').Buttons(ui.SwitchPlace, switchesButton),
		v.groupsKey(),
	}
	if v.settings.Seed != nil {
		keys = append(keys, ui.Bind("", "a random rule", v.openRandomRule, 'R').Repeating().Buttons(ui.IfThereIsRoom, "Random rule"))
	}
	return keys
}

func (m *movingView) closeSwitches() {
	m.switches = nil
	if !hasCollisions(m.run().now().Board()) {
		m.openSpacetime()
	}
}

func (m *movingView) switchKeys() []ui.Binding {
	s := m.switches
	keys := []ui.Binding{
		ui.Axis("choose", "choose a switch", func(by int) { s.count = ui.Modulo(s.count-1+by, automaton.GreaterCounts) + 1 }, ui.Left, ui.Right, 'h', 'l').
			Buttons(ui.OneTapFurther, "Previous switch", "Next switch"),
		ui.Axis("row", "the other row", func(int) { s.row = 1 - s.row }, ui.Up, ui.Down, 'k', 'j').Buttons(ui.OneTapFurther, "Other row of switches"),
		ui.Bind("flip", m.loop.Clicking("flip it (or click one)"), func() { m.flip(s.row, s.count) }, ui.Enter).Repeating().Buttons(ui.OneTapFurther, "Flip the switch"),
		ui.Choice("", "flip that one of this row", func(i int) { m.flip(s.row, i+1) }, "123456789"),
		ui.Axis("", "one line back, on", func(by int) { m.drag(m.viewer, by) }, ui.PageUp, ui.PageDown).Buttons(ui.BackPlace, "Step back", "Next step"),
		ui.Bind("done", "hide the switches", m.closeSwitches, ui.Escape, 'S').Buttons(ui.SwitchPlace, "Done"),
	}
	if m.settings.Seed != nil {
		keys = append(keys,
			ui.Bind("random rule", "a random rule", m.openRandomRule, 'R').Repeating().Buttons(ui.SwitchPlace, "Random rule"),
			ui.Bind("random start", "a new random start", m.openRandom, 'n').Repeating().Buttons(ui.SwitchPlace, "Random start"))
	}
	return append(keys, m.groupsKey())
}

func (m *movingView) switchRows() []ui.SwitchRow {
	rows := []ui.SwitchRow{{Name: "S  scoops cups of", ShortName: "scoops"}, {Name: "T  takes along cups of", ShortName: "takes"}}
	hand := m.hand()
	for row, set := range setsOf(&hand) {
		for count := 1; count <= automaton.GreaterCounts; count++ {
			text := strconv.Itoa(count)
			if count == automaton.GreaterCounts {
				text = "+"
			}
			rows[row].Switches = append(rows[row].Switches, ui.Switch{
				Text: text, IsOn: set.Has(count), IsChosen: *m.switches == switches{row, count}, Flip: func() { m.flip(row, count) },
			})
		}
	}
	return rows
}
