package viewer_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/render/internal/ui"
	"example.org/owari/render/internal/viewertest"
)

func TestASearchGathersKindsAndIsStillThereOnComingBack(t *testing.T) {
	p := viewertest.WatchInPage(t, "random:1000:1 @S1+/T3", viewertest.Options{}).Press("Groups", "Search", "Stop")
	rows, starts := p.View().List.Rows, p.Model.Timeline.Search.Starts
	var tally automaton.GroupTally
	family, err := automaton.Parser{}.ReadSeries(fmt.Sprintf("random:1000:1..%d @S1+/T3", starts))
	if err != nil || tally.Add(t.Context(), family.Members(), nil) != nil {
		t.Fatal(err)
	}
	want := tally.Rules()[0]
	if len(rows) != 1+len(want.Kinds) || !strings.HasPrefix(want.Slowest.Name, rows[0][0]+" ") || starts < 20 {
		t.Fatalf("after %d starts it has %v, want %+v", starts, rows, want)
	}
	for _, kind := range want.Kinds {
		number := "× " + words.Grouped(kind.Count)
		if kind.First.K > starts/2+1 {
			number += " new"
		}
		if !slices.ContainsFunc(rows, func(row []string) bool { return row[0] == kind.Cycle.Abridged(28) && row[1] == number }) {
			t.Errorf("%v %s is not among %v", kind.Cycle, number, rows)
		}
	}
	for _, row := range []int{len(rows) - 1, 0} {
		p.Send(ui.PageInput{Kind: ui.Picked, Row: row}).Press("Groups")
		if again := p.View().List.Rows; !reflect.DeepEqual(again, rows) {
			t.Errorf("on coming back from row %d it has %v", row, again)
		}
	}
	if again := p.Press("Close the list", "Undo").View().List.Rows; !reflect.DeepEqual(again, rows) {
		t.Errorf("Undo comes back to %v", again)
	}
	p.Send(ui.PageInput{Kind: ui.Picked, Row: 0}).Press("Groups")
	if start := p.Model.Timeline.Start(); !start.Pattern.Equal(want.Slowest.Pattern) {
		t.Errorf("the top row has opened %v", start.Name)
	}
	p.Press("This pattern's groups").Sees("kinds of group", "a collision")
}

func TestEveryCrashOfTheGroupsIsListed(t *testing.T) {
	p := viewertest.WatchInPage(t, "1000 @S1+/T3", viewertest.Options{}).Press("Groups").Sees("19 kinds")
	if rows := p.View().List.Rows; len(rows) != 19+79 {
		t.Errorf("it has %d rows", len(rows))
	}
}

func TestASearchEndsWithItsRule(t *testing.T) {
	s := viewertest.Watch(t, "random:20:1 @S1+/T3", viewertest.Options{}).Press("G s s").Sees("random starts")
	s.Press("Esc").Press("/").Write("@S2+/T3")
	s.Press("Enter G").Sees("of group").Lacks("random starts │")
}
