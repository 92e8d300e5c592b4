package viewer_test

import (
	"slices"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

// By a separate program, 3 4 2 1 ends in groups of 3, 2 and 5 pebbles, with periods 4, 2 and 14 and shifts 4, 2 and 18.
func TestTheGroupsAreListedByKindAndOpenAloneOrInACollision(t *testing.T) {
	p := viewertest.WatchInPage(t, "3 4 2 1 @line:S1+/T3", viewertest.Options{}).Press("Groups").Sees("3 kinds of group")
	var about []string
	for _, row := range p.View().List.Rows {
		about = append(about, row[2])
	}
	const collision = "a collision: speeds 9/7 and 1"
	if !slices.Equal(about, []string{"period 14, 9/7 cups a pass", "period 4, 1 cup a pass", "period 2, 1 cup a pass", collision, collision}) {
		t.Fatalf("the rows say %q", about)
	}
	orbit := p.Send(ui.PageInput{Kind: ui.Picked, Row: 0}).Sees("Alone it has period 14").Model.Timeline.Run().Orbit
	if orbit.Start.Pebbles() != 5 || orbit.Transient != 0 || orbit.Period != 14 {
		t.Errorf("alone it is %+v", orbit)
	}
	orbit = p.Press("Undo", "Groups").Send(ui.PageInput{Kind: ui.Picked, Row: 4}).Sees("space-time, moving").Model.Timeline.Run().Orbit
	if orbit.Start.Pebbles() != 7 || orbit.Transient == 0 || orbit.Fate == automaton.FateUnknown {
		t.Errorf("the collision is %+v", orbit)
	}
}

func TestEqualGroupsAreCounted(t *testing.T) {
	viewertest.Watch(t, "5 @line:S2+/T", viewertest.Options{}).Press("G").Sees("1 kind of group", "× 5", "lies still")
}

func TestTheGroupsAreNotListedInAQuizOrIfUnknown(t *testing.T) {
	viewertest.Watch(t, "3 4 2 1 @line:S1+/T3", viewertest.Options{Quiz: true}).Press("G").Sees("give the answer away").Lacks("period")
	viewertest.Watch(t, "2 2 1 1 1 3 @line:S1+/T5", viewertest.Options{MaxSteps: 10}).Press("G").Sees("not seen to settle")
}
