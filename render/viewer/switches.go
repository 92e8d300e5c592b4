package viewer

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/timeline"
)

const aboutSwitches = "In each pass one hand goes along the whole line. The upper switches say which cups it scoops when it is empty, by " +
	"the pebbles in them. The lower ones say which cups it takes along when it holds pebbles; into any other it drops one. " +
	"The switch + is for 10 pebbles and more. Each change draws the same start again, and Undo takes it back."

// switchesButton has a no-break space, so that it takes two lines at most.
const switchesButton = "Make a\u00a0rule"

// perRow is the switches in each of the two rows, one for each count of a set of the rule.
const perRow = automaton.GreaterCounts

// switchAt returns the number that the state has for the switch of a row and a count.
func switchAt(row, count int) int { return row*perRow + count }

// chosenSwitch undoes switchAt for the switch under the cursor.
func (m *movingView) chosenSwitch() (row, count int) {
	at := m.timeline.Switch - 1
	return at / perRow % 2, at%perRow + 1
}

// setsOf returns the sets of a hand in the order of the rows.
func setsOf(hand *automaton.PassingHand) [2]*automaton.Counts {
	return [2]*automaton.Counts{&hand.Scoops, &hand.Takes}
}

// openSwitches takes the start to the first typed rule of the list, unless the present one is a rule of passes.
func openSwitches(t *timeline.Timeline) {
	s := t.WithAside(timeline.NoAside)
	if !t.Start().Pattern.Board().StepIsAPass() {
		start, err := t.Start().Under(automaton.TypedBoards()[0])
		if !t.Loop.Try(err) {
			return
		}
		s = t.Opened(start)
		t.History.Record("the change of rule")
	}
	s = s.WithView(timeline.Spacetime)
	s.Switch = switchAt(1, 1)
	t.Show(s)
}

func (c *commands) hand() automaton.PassingHand {
	hand, _ := c.timeline.Start().Pattern.Board().PassingHand()
	return hand
}

// changeHand starts the same cups again under another rule.
func (c *commands) changeHand(hand automaton.PassingHand) bool {
	t := c.timeline
	start, err := t.Start().Under(hand.Board())
	if !t.Loop.Try(err) {
		return false
	}
	s := t.Replaced(start)
	if s.Switch == 0 { // the picture may be of another kind
		s.Picture = timeline.Look{}
	}
	t.History.Do("the change of rule", s)
	return true
}

func (m *movingView) flip(row, count int) {
	m.timeline.Switch = switchAt(row, count)
	hand := m.commands.hand()
	set := setsOf(&hand)[row]
	*set = set.Toggle(count)
	m.commands.changeHand(hand)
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
func (c *commands) openRandomRule() {
	const tries, passes = 40, 12
	start := c.timeline.Start().Pattern
	after := func(hand automaton.PassingHand) (cups []int, stillMoves bool) {
		p, err := hand.Board().Rule().Take(start)
		for pass := 0; err == nil && pass < min(passes, timeline.InstantWork/start.Span()+1); pass++ {
			p = p.Step()
		}
		return p.Cups(), p.Beats() > 0
	}
	present, _ := after(c.hand())
	random := rand.New(rand.NewPCG(c.settings.Seed(), 0))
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
	if c.changeHand(hand) {
		c.timeline.Loop.Say(hand.String() + ": " + hand.Board().Explain())
	}
}

// passKeys are those of the rules of passes.
func (c *commands) passKeys() []ui.Binding {
	open := func() { openSwitches(c.timeline) }
	if !c.timeline.Run().Now().Board().StepIsAPass() {
		return []ui.Binding{ui.Bind("", "switches for your own rule", open, 'S').Buttons(ui.OneTapFurther, switchesButton)}
	}
	keys := []ui.Binding{
		ui.Bind("switches", "switches for your own rule", open, 'S').Buttons(ui.SwitchPlace, switchesButton),
		c.groupsKey(),
	}
	if c.settings.Seed != nil {
		keys = append(keys, ui.Bind("", "a random rule", c.openRandomRule, 'R').Repeating().Buttons(ui.IfThereIsRoom, "Random rule"))
	}
	return keys
}

func (m *movingView) closeSwitches() {
	s := m.timeline.WithView(timeline.Spacetime)
	if m.timeline.Start().Pattern.Board().Motion() == automaton.TypedPasses { // whose picture stays
		s.Picture = m.timeline.Picture
	}
	m.timeline.Show(s)
}

func (m *movingView) switchKeys() []ui.Binding {
	t := m.timeline
	row, count := m.chosenSwitch()
	keys := []ui.Binding{
		ui.Axis("choose", "choose a switch", func(by int) { t.Switch = switchAt(row, ui.Modulo(count-1+by, perRow)+1) }, ui.Left, ui.Right, 'h', 'l').
			Buttons(ui.OneTapFurther, "Previous switch", "Next switch"),
		ui.Axis("row", "the other row", func(int) { t.Switch = switchAt(1-row, count) }, ui.Up, ui.Down, 'k', 'j').Buttons(ui.OneTapFurther, "Other row of switches"),
		ui.Bind("flip", t.Loop.Clicking("flip it (or click one)"), func() { m.flip(row, count) }, ui.Enter).Repeating().Buttons(ui.OneTapFurther, "Flip the switch"),
		ui.Choice("", "flip that one of this row", func(i int) { m.flip(row, i+1) }, "123456789"),
		ui.Axis("", "one pass back, on", m.bySteps, ui.PageUp, ui.PageDown).Buttons(ui.BackPlace, "Step back", "Next step"),
		ui.Bind("done", "hide the switches", m.closeSwitches, ui.Escape, 'S').Buttons(ui.SwitchPlace, "Done"),
	}
	if m.commands.settings.Seed != nil {
		keys = append(keys,
			ui.Bind("random rule", "a random rule", m.commands.openRandomRule, 'R').Repeating().Buttons(ui.SwitchPlace, "Random rule"),
			ui.Bind("random start", "a new random start", m.commands.openRandom, 'n').Repeating().Buttons(ui.SwitchPlace, "Random start"))
	}
	return append(keys, m.commands.groupsKey())
}

func (m *movingView) switchRows() []ui.SwitchRow {
	rows := []ui.SwitchRow{{Name: "S  scoops cups of", ShortName: "scoops"}, {Name: "T  takes along cups of", ShortName: "takes"}}
	hand := m.commands.hand()
	for row, set := range setsOf(&hand) {
		for count := 1; count <= perRow; count++ {
			text, inWords := strconv.Itoa(count), ""
			if count == perRow {
				text, inWords = "+", text+" or more"
			}
			rows[row].Switches = append(rows[row].Switches, ui.Switch{
				Text: text, InWords: inWords, IsOn: set.Has(count), IsChosen: m.timeline.Switch == switchAt(row, count),
				Flip: func() { m.flip(row, count) },
			})
		}
	}
	return rows
}
