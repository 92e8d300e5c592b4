package verdict

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"example.org/owari/automaton"
)

func orbitOf(t *testing.T, text string, maxSteps int64) automaton.Orbit {
	t.Helper()
	p, err := automaton.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	o, err := p.OrbitWithin(t.Context(), maxSteps, nil)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func panelOf(v Verdict) string { return fmt.Sprint(v.Headings, v.Facts, v.Remarks) }

// Each form is held to the facts that it must name, in their order, and not to its wording.
func TestEachFormOfAVerdictNamesItsFacts(t *testing.T) {
	type forms struct{ predicate, summary, panel, state, ending string }
	for text, want := range map[string]forms{
		"3 4 2 1":                   {"13 sowings.*marching group 4 3 2 1", "13.*period 1.*4 3 2 1", "13 .*12 to go.*order 4 for 10 pebbles.*only period 1", "marching", "14"},
		"3 2 1":                     {"^is a marching group", "0.*period 1", "0 , on the cycle.*order 3 for", "marching", "1"},
		"4 2 2":                     {"already.*4 2 2.*period 2", "0.*period 2", "order 3 with 2 extras.*periods 2 and 4", "cycle: period 2", "2"},
		"4":                         {"sowings into the cycle 3 1.*period 3", "period 3", "with 1 extra.*only period 3", "cycle: period 3", `\d`},
		"2x6 @ring:6:relay":         {"rest after 3.*as ", "rest after 3", "rest after 3.*as .*2 to go", "rest", "3"},
		"0 1 @ring:2:relay":         {"^is at rest", "rest", `^\[at rest\] \[\] \[.+\]`, "rest", "0"},
		"3 2 1 @line:sweep":         {"unchanged.*one group of 6", "one group of 6.*period 1", `period 1.*cycle 3 2 1.*one group of 6 pebbles\]`, "marching", "1"},
		"2 0 0 0 0 0 2 @line:sweep": {"period 2.*2 groups of 2 pebbles", "2 groups of 2.*period 2", "period 2.*never touch", "cycle: period 2", "2"},
		"1 1 @line:boxball":         {"unchanged.*one group of 2", "one group of 2", "one group of 2.*cups a pass", "marching", "1"},
		"1 0 1 1 @line:boxball":     {`apart from the start\.`, "apart from the start", `2 groups.*from the start \}`, "2 groups", "0"},
		"box-collision":             {"apart after 6 passes, as 1", "after 6 passes", "after 6 passes , 5 to go", "apart", "6"},
		"300 @ring:30:endless":      {"within 777", "within 777", "777", "^$", "^$"},
		"2000 @line:sweep":          {"within 777.*2000", "2000.*within 777", "2000.*777", "^$", "^$"},
	} {
		v := Of(orbitOf(t, text, 777), View{Searched: 777, Step: 1, Width: 40})
		for _, pair := range [][2]string{
			{v.Predicate, want.predicate}, {v.Summary, want.summary}, {panelOf(v), want.panel}, {v.State, want.state}, {v.Ending, want.ending},
		} {
			if !regexp.MustCompile(pair[1]).MatchString(pair[0]) {
				t.Errorf("%s: %q does not match %s", text, pair[0], pair[1])
			}
		}
	}
}

func TestNoStepsAreToGoOnceTheFateIsReached(t *testing.T) {
	for _, text := range []string{"3 4 2 1", "2x6 @ring:6:relay", "box-collision"} {
		o := orbitOf(t, text, 100)
		if panel := panelOf(Of(o, View{Step: o.Transient})); strings.Contains(panel, "to go") {
			t.Errorf("%s: %s", text, panel)
		}
	}
}

func TestAFactFitsItsWidth(t *testing.T) {
	for width := 20; width < 60; width++ {
		if name := Of(orbitOf(t, "marching:40", 1), View{Width: width}).Facts[1].Text; len(name) > width || len(name) < width-5 {
			t.Errorf("in %d columns: %s", width, name)
		}
	}
}

func TestANeverEndingMoveTellsItsTransientAndItsShiftOnlyIfItHasThem(t *testing.T) {
	o := orbitOf(t, "tiny-loop", 100)
	for _, o.Transient = range []int64{0, 17} {
		for _, o.Shift = range []int64{0, 1} {
			v := Of(o, View{Width: 40})
			tellsShift := strings.Contains(v.Predicate, fmt.Sprint("after ", o.Return(), " sowings"))
			if strings.Contains(v.Predicate, "after 17") != (o.Transient > 0) || strings.Contains(v.Predicate, "after 0") || tellsShift != (o.Shift > 0) {
				t.Errorf("with the transient %d and the shift %d: %s", o.Transient, o.Shift, v.Predicate)
			}
			if v.Headings[0] != v.State[:len(v.Headings[0])] || len(v.Headings) != 2 || !strings.Contains(v.Remarks[0], "hand") || !strings.Contains(v.Facts[1].Aside, "hand") {
				t.Errorf("the panel is %s, and the state %s", panelOf(v), v.State)
			}
		}
	}
}
