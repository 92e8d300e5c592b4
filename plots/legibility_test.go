package plots

import (
	"io"
	"slices"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/look"
)

func boardOf(text string) automaton.Board { return must(automaton.ParseBoard(text)) }

func spacetimeOf(t *testing.T, run Run) chart {
	return func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, run) }
}

func graphOf(t *testing.T, states States) chart {
	return func(w io.Writer, p figure.Page) error {
		_, err := states.Draw(t.Context(), w, p)
		return err
	}
}

func periodsOf(t *testing.T, b automaton.Board, from, to int) chart {
	return must(FindPeriods(t.Context(), b, from, to, nil)).Draw
}

func basinsChartOf(t *testing.T, s automaton.Survey) chart {
	censuses := survey(t, s)
	return func(w io.Writer, p figure.Page) error { return Basins(w, p, censuses) }
}

func transientsOf(t *testing.T, s automaton.Survey) chart {
	censuses := survey(t, s)
	return func(w io.Writer, p figure.Page) error { return Transients(w, p, censuses) }
}

func spreadOf(d automaton.Distribution) chart {
	return func(w io.Writer, p figure.Page) error { return Spread(w, p, d) }
}

func panelsOf(t *testing.T, boards ...string) chart {
	var all []PeriodChart
	for _, board := range boards {
		all = append(all, must(FindPeriods(t.Context(), boardOf(board), 1, 14, nil)))
	}
	return func(w io.Writer, p figure.Page) error { return PeriodPanels(w, p, all) }
}

func gallery(t *testing.T) map[string]chart {
	return map[string]chart{
		"periods":       must(FindPeriods(t.Context(), line, 1, 60, nil)).Draw,
		"relay periods": must(FindPeriods(t.Context(), boardOf("ring:4:relay"), 1, 30, nil)).Draw,
		"panels":        panelsOf(t, "ring:2", "ring:3", "ring:4", "ring:5", "ring:6"),
		"transients":    transientsOf(t, automaton.Survey{From: 1, To: 12}),
		"basins":        basinsChartOf(t, automaton.Survey{From: 1, To: 18}),
		"spread":        spreadOf(automaton.Distribution{Pebbles: 9, Tallies: []automaton.Tally{{Value: 2, Starts: 6}, {Value: 9, Starts: 4}}}),
		"pi":            func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 30) },
		"spacetime":     spacetimeOf(t, wholeRun("3 4 2 1")),
		"tree":          graphOf(t, States{Pebbles: 6}),
		"round graph":   graphOf(t, States{Pebbles: 5}),
		"two basins":    graphOf(t, States{Pebbles: 8}),
		"relay graph":   graphOf(t, States{Board: boardOf("ring:4:relay"), Pebbles: 5}),
		"row of cups":   Still{Pattern: wholeRun("4 2 2").Start}.Draw,
		"rows of cups":  Still{Pattern: wholeRun("random:150:1 @ring:60").Start}.Draw,
		"ring of cups":  Still{Pattern: wholeRun("opening").Start}.Draw,
	}
}

func TestEverythingIsOnThePageAndNoTextCoversAnother(t *testing.T) {
	for name, c := range gallery(t) {
		for _, page := range []figure.Page{{}, {Width: 85}} {
			s := c.sheet(t, page)
			paper := vg.Rectangle{Min: vg.Point{X: -0.1, Y: -0.1}, Max: s.size.Add(vg.Point{X: 0.1, Y: 0.1})}
			for _, o := range slices.Concat(s.fills, s.traces) {
				if box := o.box(); !boxHolds(paper, box.Min) || !boxHolds(paper, box.Max) {
					t.Fatalf("%s on %+v: something in %s leaves the page", name, page, o.colour)
				}
			}
			for i, text := range s.texts {
				if !boxHolds(paper, text.box.Min) || !boxHolds(paper, text.box.Max) {
					t.Fatalf("%s on %+v: %q leaves the page", name, page, text.words)
				}
				for _, other := range s.texts[:i] {
					if boxesMeet(text.box, other.box) {
						t.Fatalf("%s on %+v: %q covers %q", name, page, text.words, other.words)
					}
				}
			}
		}
	}
}

func TestEachMarkOfALegendIsOneOfTheChart(t *testing.T) {
	pictures := gallery(t)
	for name, labels := range map[string][]string{
		"periods":     {"longest period", "shorter periods", "marching group.*"},
		"transients":  {"exact census", ".*proved.*", "formula.*"},
		"spread":      {"exact.*", "mean.*", "longest.*"},
		"pi":          {"pit²/pebbles.*", "pi = 3.14159265.*"},
		"spacetime":   {"1", "2", "5", "the cycle begins"},
		"two basins":  {"on a cycle", "on the way", "Garden of Eden.*"},
		"row of cups": {"marching group", "extra"},
	} {
		s := pictures[name].sheet(t, figure.Page{Width: 120, Bare: true})
		data := s.under(s.find(t, labels[len(labels)-1]).box.Min.Y - 3)
		var colours []string
		for _, label := range labels {
			colour := s.keyOf(t, label).colour
			isAlike := func(o outline) bool { return o.colour == colour }
			if slices.Contains(colours, colour) || !slices.ContainsFunc(slices.Concat(data.fills, data.traces), isAlike) {
				t.Errorf("%s: the colour of %s is taken, or nothing has it", name, label)
			}
			colours = append(colours, colour)
		}
	}
}

func TestTheTitleIsOnTopAndASmallPageDropsTheExplanation(t *testing.T) {
	periods := gallery(t)["periods"]
	s := periods.sheet(t, figure.Page{}).says(t, "on the line", "Every pattern ends in a cycle", "triangular")
	title, legend := s.find(t, "The periods.*"), s.find(t, "longest period")
	if explanation := s.texts[1]; title.box.Min.Y < explanation.box.Max.Y || explanation.box.Min.Y < legend.box.Max.Y {
		t.Errorf("the title is at %v, the explanation at %v and the legend at %v", title.box, explanation.box, legend.box)
	}
	periods.sheet(t, figure.Page{Width: 85}).says(t, "The periods").omits(t, "Every pattern")
	periods.sheet(t, figure.Page{Bare: true}).says(t, "longest period").omits(t, "The periods", "Every pattern")
}

func TestTheAxesAreNamedAndTakeInAllTheMarks(t *testing.T) {
	pictures := gallery(t)
	for name, axes := range map[string][2]string{
		"periods": {"pebbles", "period, in sowings"}, "relay periods": {"pebbles", "period, on a logarithmic scale"},
		"transients": {"pebbles", "longest transient.*"}, "basins": {"pebbles", "share of the starts"},
		"spread": {"transient, in sowings", "starts"}, "pi": {"pit", "pit² / fewest pebbles"}, "spacetime": {"cup", "step"},
	} {
		s := pictures[name].sheet(t, figure.Page{Bare: true})
		across, up := s.find(t, axes[0]).box, s.find(t, axes[1]).box
		var frame outline
		for _, rule := range inColour(s.traces, look.Grey) {
			if isTick := gapBetween(rule.corners[0], rule.corners[1]) < 20; !isTick {
				frame.corners = append(frame.corners, rule.corners...)
			}
		}
		box := frame.box()
		if across.Max.Y > box.Min.Y || up.Max.X > box.Min.X || up.Size().Y < up.Size().X || box.Size().X < 0.8*s.size.X {
			t.Errorf("%s: the axes span %v, and their names are at %v and %v", name, box, across, up)
		}
		for _, mark := range s.under(box.Max.Y + 4).fills {
			if !boxHolds(box, mark.middle()) {
				t.Fatalf("%s: a mark at %v is outside the axes %v", name, mark.middle(), box)
			}
		}
	}
}

func TestPanelsStandInReadingOrderOverOneNameOfEachAxis(t *testing.T) {
	s := gallery(t)["panels"].sheet(t, figure.Page{}).says(t, "board by board")
	titles := s.matching(`ring:\d`)
	for i, title := range titles[1:] {
		before := titles[i].box
		follows := title.box.Min.Y == before.Min.Y && title.box.Min.X > before.Max.X
		if beginsRow := i+1 == 3; beginsRow {
			follows = title.box.Max.Y < before.Min.Y && title.box.Min.X == titles[0].box.Min.X
		}
		if !follows {
			t.Errorf("%s is at %v, after %v", title.words, title.box, before)
		}
	}
	if len(titles) != 5 || len(s.matching("pebbles")) != 1 || len(s.matching("period, in sowings")) != 1 {
		t.Errorf("the panels say: %s", s.words())
	}
	panelsOf(t, "ring:3").sheet(t, figure.Page{}).says(t, "3 cups").omits(t, "board by board")
}

func TestAChartSaysWhatItIsOf(t *testing.T) {
	relay := boardOf("ring:4:relay")
	tallies := []automaton.Tally{{Value: 2, Starts: 6}}
	for _, c := range []struct {
		chart       chart
		says, omits []string
	}{
		{transientsOf(t, automaton.Survey{From: 1, To: 6}), []string{"3k(k", "A177922"}, []string{"sorted", "to rest"}},
		{transientsOf(t, automaton.Survey{From: 1, To: 6, Sorted: true}), []string{"from sorted starts", "k² – k"}, []string{"A177922"}},
		{transientsOf(t, automaton.Survey{Board: relay, From: 1, To: 6}), []string{"4 cups", "or to rest"}, []string{"proved", "A177922"}},
		{spreadOf(automaton.Distribution{Pebbles: 9, Tallies: tallies}), []string{"9 pebbles", "longest 2", "Each bar"}, []string{"sorted", "rest", "unknown", "bars of"}},
		{spreadOf(automaton.Distribution{Board: relay, Sorted: true, Samples: 9, Unknown: 3, Tallies: tallies}), []string{"sorted", "to rest", "3 of unknown", "longest seen 2"}, nil},
		{must(FindPeriods(t.Context(), boardOf("ring:4"), 1, 9, nil)).Draw, []string{"marching group"}, []string{"triangular", "No law"}},
		{must(FindPeriods(t.Context(), relay, 1, 9, nil)).Draw, []string{"No law"}, []string{"marching group", "logarithmic"}},
		{graphOf(t, States{Pebbles: 8}), []string{"Every start of 8 pebbles", "one sowing", "4 3 1: period 4, 96 starts", "4 2 2: period 2, 32 starts"}, []string{"rest"}},
		{graphOf(t, States{Pebbles: 8, Sorted: true, Basin: wholeRun("4 2 2").Start}), []string{"One basin of the sorted starts", "period 2"}, []string{"period 4"}},
		{graphOf(t, States{Pebbles: 1}), []string{"on a cycle"}, []string{"on the way"}},
		{graphOf(t, States{Board: relay, Pebbles: 5}), []string{"at rest", "a step down", "come to rest, after up to"}, nil},
		{Still{Pattern: wholeRun("4 2 2").Start}.Draw, []string{"4 2 2 on the line", "order 3 with 2 extras", "period is 2"}, []string{"anticlockwise"}},
		{Still{Pattern: wholeRun("4 2 2 @ring:4").Start, Quiz: true}.Draw, []string{"anticlockwise"}, []string{"period", "extra"}},
		{spacetimeOf(t, wholeRun("3 4 2 1")), []string{"Sowing 3 4 2 1", "Transient 13"}, []string{"only the first", "rear one", "or more", "scooped"}},
		{spacetimeOf(t, wholeRun("300")), []string{"only the first 64 cups", "counted from the rear", "or more"}, nil},
		{spacetimeOf(t, wholeRun("tiny-loop")), []string{"to be scooped"}, nil},
	} {
		c.chart.sheet(t, figure.Page{DPI: 20}).says(t, c.says...).omits(t, c.omits...)
	}
}

func TestAChartOfSortedStartsNeverSpeaksOfAllStarts(t *testing.T) {
	sorted := automaton.Survey{From: 1, To: 8, Sorted: true}
	spread := automaton.Distribution{Pebbles: 3, Sorted: true, Tallies: []automaton.Tally{{Value: 2, Starts: 3}}}
	transientsOf(t, sorted).sheet(t, figure.Page{}).says(t, "all sorted starts").omits(t, "all starts", "every start")
	basinsChartOf(t, sorted).sheet(t, figure.Page{}).says(t, "all the sorted starts")
	spreadOf(spread).sheet(t, figure.Page{}).says(t, "all 3 sorted starts")
}

func TestThePeriodsOfSomeHundredCountsHaveMarksLargeEnoughToTellApart(t *testing.T) {
	s := chart(must(FindPeriods(t.Context(), line, 1, 300, nil)).Draw).sheet(t, figure.Page{})
	for _, kind := range periodMarks {
		for _, mark := range inColour(s.fills, kind.Colour) {
			if width := mark.box().Size().X; width < vg.Millimeter {
				t.Fatalf("a mark in %s is %.1f points wide", mark.colour, width)
			}
		}
	}
}
