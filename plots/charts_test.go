package plots

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/internal/look"
	"example.org/owari/plots/stategraph"
)

func charts(t *testing.T) map[string]charttest.Chart {
	t.Helper()
	ring, all := must(automaton.Ring(4)), map[string]charttest.Chart{}
	for _, n := range []int{1, 9} {
		for _, b := range []automaton.Board{line, ring, must(automaton.ParseBoard("ring:4:relay")), must(automaton.ParseBoard("ring:3:skip:endless"))} {
			if must(automaton.New(b, n)).IsAtRest() {
				continue // TestChartsOfNothingButRest has it
			}
			censuses := survey(t, automaton.Survey{Board: b, From: 1, To: n})
			run := Run{Start: must(automaton.New(b, n*n*n)), Steps: -1}
			all[fmt.Sprint("periods ", n, b)] = periodsOf(t, b, 1, n)
			all[fmt.Sprint("transients ", n, b)] = func(w io.Writer, p figure.Page) error { return Transients(w, p, censuses) }
			all[fmt.Sprint("basins ", n, b)] = func(w io.Writer, p figure.Page) error { return Basins(w, p, censuses) }
			all[fmt.Sprint("graph ", n, b)] = graphOf(t, stategraph.States{Board: b, Pebbles: n})
			all[fmt.Sprint("spacetime ", n, b)] = func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, run) }
		}
		all[fmt.Sprint("pi ", n)] = func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, n*n*n) }
	}
	return all
}

func gallery(t *testing.T) map[string]charttest.Chart {
	return map[string]charttest.Chart{
		"periods":       must(FindPeriods(t.Context(), line, 1, 60, nil)).Draw,
		"relay periods": must(FindPeriods(t.Context(), boardOf("ring:4:relay"), 1, 30, nil)).Draw,
		"panels":        panelsOf(t, "ring:2", "ring:3", "ring:4", "ring:5", "ring:6"),
		"transients":    transientsOf(t, automaton.Survey{From: 1, To: 12}),
		"basins":        basinsChartOf(t, automaton.Survey{From: 1, To: 18}),
		"spread":        spreadOf(automaton.Distribution{Pebbles: 9, Tallies: []automaton.Tally{{Value: 2, Starts: 6}, {Value: 9, Starts: 4}}}),
		"pi":            func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 30) },
		"spacetime":     spacetimeOf(t, wholeRun("3 4 2 1")),
		"tree":          graphOf(t, stategraph.States{Pebbles: 6}),
		"round graph":   graphOf(t, stategraph.States{Pebbles: 5}),
		"two basins":    graphOf(t, stategraph.States{Pebbles: 8}),
		"relay graph":   graphOf(t, stategraph.States{Board: boardOf("ring:4:relay"), Pebbles: 5}),
		"row of cups":   Still{Pattern: wholeRun("4 2 2").Start}.Draw,
		"rows of cups":  Still{Pattern: wholeRun("random:150:1 @ring:60").Start}.Draw,
		"ring of cups":  Still{Pattern: wholeRun("opening").Start}.Draw,
	}
}

func TestEveryChartInEveryFormat(t *testing.T) {
	charttest.SkipIfShort(t)
	for name, c := range charts(t) {
		img := must(png.Decode(bytes.NewReader(c.On(t, figure.Page{Width: 127, Height: 76.2, DPI: 60}))))
		const oneMark = 9 // pixels
		if coloured := charttest.Pixels(img, func(c color.RGBA) bool { return c.R != c.B }); img.Bounds().Max != image.Pt(300, 180) || len(coloured) < oneMark {
			t.Errorf("%s: %v, with %d coloured pixels", name, img.Bounds(), len(coloured))
		}
		if text := charttest.SVGText(t, c.On(t, figure.Page{Format: figure.SVG, Title: "<a> & b", DPI: 40})); !strings.Contains(text, "<a> & b") {
			t.Errorf("%s: the SVG says %q", name, text)
		}
		tiny := figure.Page{Format: figure.PDF, Width: figure.MinSide, Height: figure.MinSide}
		if pdf := c.On(t, tiny); !bytes.HasPrefix(pdf, []byte("%PDF")) || !bytes.Equal(pdf, c.On(t, tiny)) {
			t.Errorf("%s: no PDF, or a different one each time", name)
		}
	}
}

func TestEachEndingGetsItsFormat(t *testing.T) {
	pi := charttest.Chart(func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 3) })
	for name, signature := range map[string]string{"a.png": "\x89PNG", "a.SVG": "<?xml", "a.pdf": "%PDF"} {
		if file := pi.On(t, figure.Page{Format: must(figure.FormatOf(name)), DPI: 20}); !bytes.HasPrefix(file, []byte(signature)) {
			t.Errorf("%s begins with %q", name, file[:8])
		}
	}
}

func TestPDFKeepsAccentsAndHasImagesUpright(t *testing.T) {
	charttest.SkipIfShort(t)
	heap := spacetimeOf(t, Run{Start: wholeRun("1000").Start, Steps: -1, Quiz: true})
	pdf := heap.On(t, figure.Page{Format: figure.PDF, Title: "Aualé – π²"})
	if text := string(charttest.Filtered(t, pdf, "pdftotext", "-", "-")); !strings.Contains(text, "Aualé – π²") {
		t.Errorf("the PDF says %q", text)
	}
	// The long tail of 1s is at the top, and shrinks.
	img := must(png.Decode(bytes.NewReader(charttest.Filtered(t, pdf, "pdftoppm", "-png", "-r", "50", "-"))))
	ones := charttest.Pixels(img, func(c color.RGBA) bool { return c == shades{}.shade(1) })
	if middle := ones[len(ones)/2].Y; middle-ones[0].Y >= ones[len(ones)-1].Y-middle {
		t.Errorf("the 1s lie in rows %d to %d, half of them above %d", ones[0].Y, ones[len(ones)-1].Y, middle)
	}
}

func TestAPNGRecordsItsSize(t *testing.T) {
	file := charttest.Chart(func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 3) }).On(t, figure.Page{Width: 25.4, DPI: 600})
	_, chunk, _ := bytes.Cut(file, []byte("pHYs"))
	// 600 dots an inch are 23622 a metre. The decoder checks the chunk's sum.
	if img := must(png.Decode(bytes.NewReader(file))); img.Bounds().Dx() != 600 || !bytes.HasPrefix(chunk, []byte{0, 0, 0x5c, 0x46, 0, 0, 0x5c, 0x46, 1}) {
		t.Errorf("%v, with the chunk %x", img.Bounds(), chunk[:min(len(chunk), 9)])
	}
}

func TestEveryChartSaysTheTypedWordsInAnSVGAndAPDF(t *testing.T) {
	charttest.SkipIfShort(t)
	for name, c := range gallery(t) {
		page := figure.Page{Width: 85, Title: "Cafe\u0301 pe\u00adriod\nИгра", XLabel: new("from α to β"), YLabel: new("π(n) ≤ λ")}
		want := []string{"Caf\u00e9 period\nИгра"}
		if !strings.Contains(name, "graph") && !strings.Contains(name, "cups") && name != "tree" && name != "two basins" {
			want = append(want, "from α to β", "π(n) ≤ λ")
		}
		page.Format = figure.SVG
		svg := charttest.SVGText(t, c.On(t, page))
		page.Format = figure.PDF
		pdf := string(charttest.Filtered(t, c.On(t, page), "pdftotext", "-", "-"))
		for _, words := range want {
			if !strings.Contains(svg, words) || !strings.Contains(pdf, words) {
				t.Errorf("%s lacks %q: the SVG says %q, and the PDF %q", name, words, svg, pdf)
			}
		}
	}
}

func TestEverythingIsOnThePageAndNoTextCoversAnother(t *testing.T) {
	charttest.SkipIfShort(t)
	for name, c := range gallery(t) {
		lines := "a line of some length\nand a second\nand a third"
		wordy := figure.Page{Width: 85, Title: lines, XLabel: &lines, YLabel: new("one\ntwo\nthree")}
		for _, page := range []figure.Page{{}, {Width: 85}, {Width: 100}, {Width: 40}, {Width: 180, Height: 60}, wordy} {
			s := c.Sheet(t, page)
			paper := vg.Rectangle{Min: vg.Point{X: -0.1, Y: -0.1}, Max: s.Size.Add(vg.Point{X: 0.1, Y: 0.1})}
			for _, o := range slices.Concat(s.Fills, s.Traces) {
				if box := o.Box(); !charttest.BoxHolds(paper, box.Min) || !charttest.BoxHolds(paper, box.Max) {
					t.Fatalf("%s on %+v: something in %s leaves the page", name, page, o.Colour)
				}
			}
			for i, text := range s.Texts {
				if !charttest.BoxHolds(paper, text.Box.Min) || !charttest.BoxHolds(paper, text.Box.Max) {
					t.Fatalf("%s on %+v: %q leaves the page", name, page, text.Words)
				}
				for _, other := range s.Texts[:i] {
					if charttest.BoxesMeet(text.Box, other.Box) {
						t.Fatalf("%s on %+v: %q covers %q", name, page, text.Words, other.Words)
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
		"spacetime":   {"as in the staircase", "extra", "the cycle begins"},
		"two basins":  {"on a cycle", "on the way", "Garden of Eden.*"},
		"row of cups": {"marching group", "extra"},
	} {
		s := pictures[name].Sheet(t, figure.Page{Width: 120, Bare: true})
		data := s.Under(s.Find(t, labels[len(labels)-1]).Box.Min.Y - 3)
		var colours []string
		for _, label := range labels {
			colour := s.KeyOf(t, label).Colour
			isAlike := func(o charttest.Outline) bool { return o.Colour == colour }
			if slices.Contains(colours, colour) || !slices.ContainsFunc(slices.Concat(data.Fills, data.Traces), isAlike) {
				t.Errorf("%s: the colour of %s is taken, or nothing has it", name, label)
			}
			colours = append(colours, colour)
		}
	}
}

func TestTheTitleIsOnTopAndASmallPageDropsTheExplanation(t *testing.T) {
	periods := gallery(t)["periods"]
	s := periods.Sheet(t, figure.Page{}).Says(t, "on the line", "Every pattern ends in a cycle", "triangular")
	title, legend := s.Find(t, "The periods.*"), s.Find(t, "longest period")
	if explanation := s.Texts[1]; title.Box.Min.Y < explanation.Box.Max.Y || explanation.Box.Min.Y < legend.Box.Max.Y {
		t.Errorf("the title is at %v, the explanation at %v and the legend at %v", title.Box, explanation.Box, legend.Box)
	}
	periods.Sheet(t, figure.Page{Width: 85}).Says(t, "The periods").Omits(t, "Every pattern")
	periods.Sheet(t, figure.Page{Bare: true}).Says(t, "longest period").Omits(t, "The periods", "Every pattern")
}

func TestTheAxesAreNamedAndTakeInAllTheMarks(t *testing.T) {
	pictures := gallery(t)
	for name, axes := range map[string][2]string{
		"periods": {"pebbles", "period, in sowings"}, "relay periods": {"pebbles", "period, on a logarithmic scale"},
		"transients": {"pebbles", "longest transient.*"}, "basins": {"pebbles", "share of the starts"},
		"spread": {"transient, in sowings", "starts"}, "pi": {"pit", "pit² / fewest pebbles"}, "spacetime": {"cup", "step"},
	} {
		s := pictures[name].Sheet(t, figure.Page{Bare: true})
		across, up := s.Find(t, axes[0]).Box, s.Find(t, axes[1]).Box
		var frame charttest.Outline
		for _, rule := range charttest.InColour(s.Traces, look.Grey) {
			if isTick := charttest.GapBetween(rule.Corners[0], rule.Corners[1]) < 20; !isTick {
				frame.Corners = append(frame.Corners, rule.Corners...)
			}
		}
		box := frame.Box()
		if across.Max.Y > box.Min.Y || up.Max.X > box.Min.X || up.Size().Y < up.Size().X || box.Size().X < 0.8*s.Size.X {
			t.Errorf("%s: the axes span %v, and their names are at %v and %v", name, box, across, up)
		}
		for _, mark := range s.Under(box.Max.Y + 4).Fills {
			if !charttest.BoxHolds(box, mark.Middle()) {
				t.Fatalf("%s: a mark at %v is outside the axes %v", name, mark.Middle(), box)
			}
		}
	}
}

func TestTheTypeOfAChartGrowsWithItsPage(t *testing.T) {
	for _, name := range []string{"periods", "panels"} {
		c := gallery(t)[name]
		usual, large := c.Sheet(t, figure.Page{}), c.Sheet(t, figure.Page{Width: 540})
		if len(usual.Texts) != len(large.Texts) {
			t.Fatalf("%s has %d texts, and enlarged %d", name, len(usual.Texts), len(large.Texts))
		}
		for i, text := range usual.Texts {
			if other := large.Texts[i].Box; charttest.GapBetween(text.Box.Min.Scale(3), other.Min) > 1 || charttest.GapBetween(text.Box.Max.Scale(3), other.Max) > 1 {
				t.Fatalf("%s: %q takes %v, and three times as large %v", name, text.Words, text.Box, other)
			}
		}
	}
}

func TestAChartSaysWhatItIsOf(t *testing.T) {
	charttest.SkipIfShort(t)
	relay := boardOf("ring:4:relay")
	tallies := []automaton.Tally{{Value: 2, Starts: 6}}
	for _, c := range []struct {
		chart       charttest.Chart
		says, omits []string
	}{
		{transientsOf(t, automaton.Survey{From: 1, To: 6}), []string{"3k(k", "A177922"}, []string{"sorted", "to rest"}},
		{transientsOf(t, automaton.Survey{From: 1, To: 6, Sorted: true}), []string{"from sorted starts", "k² – k"}, []string{"A177922"}},
		{transientsOf(t, automaton.Survey{Board: relay, From: 1, To: 6}), []string{"4 cups", "or to rest"}, []string{"proved", "A177922"}},
		{spreadOf(automaton.Distribution{Pebbles: 9, Tallies: tallies}), []string{"9 pebbles", "longest 2", "Each bar"}, []string{"sorted", "rest", "unknown", "bars of"}},
		{spreadOf(automaton.Distribution{Board: relay, Sorted: true, Samples: 9, Unknown: 3, Tallies: tallies}), []string{"sorted", "to rest", "3 of unknown", "longest seen 2"}, nil},
		{must(FindPeriods(t.Context(), boardOf("ring:4"), 1, 9, nil)).Draw, []string{"marching group"}, []string{"triangular", "No law"}},
		{must(FindPeriods(t.Context(), relay, 1, 9, nil)).Draw, []string{"No law"}, []string{"marching group", "logarithmic"}},
		{graphOf(t, stategraph.States{Pebbles: 8}), []string{"Every start of 8 pebbles", "one sowing", "4 3 1: period 4, 96 starts", "4 2 2: period 2, 32 starts"}, []string{"rest"}},
		{graphOf(t, stategraph.States{Pebbles: 8, Sorted: true, Basin: wholeRun("4 2 2").Start}), []string{"One basin of the sorted starts", "period 2"}, []string{"period 4"}},
		{graphOf(t, stategraph.States{Pebbles: 1}), []string{"period 1"}, []string{"on a cycle", "on the way"}},
		{graphOf(t, stategraph.States{Board: relay, Pebbles: 5}), []string{"at rest", "a step down", "come to rest, after up to"}, nil},
		{Still{Pattern: wholeRun("4 2 2").Start}.Draw, []string{"4 2 2 on the line", "order 3 with 2 extras", "period is 2"}, []string{"anticlockwise"}},
		{Still{Pattern: wholeRun("4 2 2 @ring:4").Start, Quiz: true}.Draw, []string{"anticlockwise"}, []string{"period", "extra"}},
		{spacetimeOf(t, wholeRun("3 4 2 1")), []string{"Sowing 3 4 2 1", "Transient 13"}, []string{"only the first", "rear one", "or more", "scooped"}},
		{spacetimeOf(t, wholeRun("300")), []string{"only the first 64 cups", "counted from the rear", "the staircase ends"}, nil},
		{spacetimeOf(t, Run{Start: wholeRun("300").Start, Steps: -1, Quiz: true}), []string{"only the first 64 cups", "or more"}, nil},
		{spacetimeOf(t, wholeRun("tiny-loop")), []string{"to be scooped"}, nil},
	} {
		c.chart.Sheet(t, figure.Page{DPI: 20}).Says(t, c.says...).Omits(t, c.omits...)
	}
}

func TestAChartOfSortedStartsNeverSpeaksOfAllStarts(t *testing.T) {
	sorted := automaton.Survey{From: 1, To: 8, Sorted: true}
	spread := automaton.Distribution{Pebbles: 3, Sorted: true, Tallies: []automaton.Tally{{Value: 2, Starts: 3}}}
	transientsOf(t, sorted).Sheet(t, figure.Page{}).Says(t, "all sorted starts").Omits(t, "all starts", "every start")
	basinsChartOf(t, sorted).Sheet(t, figure.Page{}).Says(t, "all the sorted starts")
	spreadOf(spread).Sheet(t, figure.Page{}).Says(t, "all 3 sorted starts")
}

func TestChartsOfNothingButRest(t *testing.T) {
	rests := wholeRun("1 @ring:4:relay")
	b := rests.Start.Board()
	censuses := survey(t, automaton.Survey{Board: b, From: 1, To: 1})
	for name, c := range map[string]charttest.Chart{
		"periods":    periodsOf(t, b, 1, 4),
		"transients": func(w io.Writer, p figure.Page) error { return Transients(w, p, censuses) },
		"basins":     func(w io.Writer, p figure.Page) error { return Basins(w, p, censuses) },
		"graph":      graphOf(t, stategraph.States{Board: b, Pebbles: 1}),
		"spacetime":  func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, rests) },
	} {
		if svg := c.On(t, figure.Page{Format: figure.SVG}); !strings.Contains(charttest.SVGText(t, svg), "to rest") || bytes.Contains(svg, []byte("NaN")) {
			t.Errorf("%s says %q", name, charttest.SVGText(t, svg))
		}
	}
}

func TestAChartOfNothingIsRefused(t *testing.T) {
	_, noPebbles := FindPeriods(t.Context(), line, 0, 5, nil)
	for name, err := range map[string]error{
		"no census":  Basins(io.Discard, figure.Page{}, []automaton.Census{{}}),
		"no pattern": Spacetime(t.Context(), io.Discard, figure.Page{}, Run{}),
		"no pit":     Pi(t.Context(), io.Discard, figure.Page{}, 0),
		"no pebbles": noPebbles,
	} {
		if err == nil {
			t.Errorf("%s accepted", name)
		}
	}
}

func TestChartsRefuseWhatTheyCannotShow(t *testing.T) {
	small := figure.Page{Format: figure.SVG}
	withPoint := func(pebbles, period int) PeriodChart {
		return PeriodChart{From: 3, To: 5, Points: []PeriodPoint{{Pebbles: pebbles, Period: period}}}
	}
	for i, err := range []error{
		withPoint(2, 1).Draw(io.Discard, small), withPoint(6, 1).Draw(io.Discard, small), withPoint(4, 0).Draw(io.Discard, small),
		PeriodPanels(io.Discard, small, nil),
		PeriodPanels(io.Discard, small, slices.Repeat([]PeriodChart{withPoint(4, 3)}, MaxPanels+1)),
		Spacetime(t.Context(), io.Discard, small, Run{Start: wholeRun("3").Start, Steps: automaton.MaxStep + 1}),
	} {
		if err == nil {
			t.Errorf("chart %d was drawn", i)
		}
	}
}

func TestEveryChartInGreyHasNoColour(t *testing.T) {
	all := gallery(t)
	all["groups"] = PeriodsOfGroups(survey(t, automaton.Survey{Board: boardOf("line:S1+/T3"), From: 1, To: 12})).Draw
	all["holes and strays in an image"] = spacetimeOf(t, wholeRun("random:300:1"))
	all["shades in an image"] = spacetimeOf(t, wholeRun("glider-race"))
	all["tracks"] = func(w io.Writer, p figure.Page) error { return Tracks(t.Context(), w, p, usualTracks("random:300:1")) }
	all["profile"] = Still{Pattern: wholeRun("random:30000:1").Start}.Draw
	for name, c := range all {
		img := must(png.Decode(bytes.NewReader(c.On(t, figure.Page{Grey: true, DPI: 40}))))
		if coloured := charttest.Pixels(img, func(c color.RGBA) bool { return c.R != c.G || c.G != c.B }); coloured != nil {
			t.Errorf("%s has %d coloured pixels, the first at %v", name, len(coloured), coloured[0])
		}
	}
}

// Converted, blue, orange and green would all lie between 90 and 130.
func TestTheThreeKindsOfAChartAreFarApartInGrey(t *testing.T) {
	charts := map[string]charttest.Chart{"periods": periodsOf(t, line, 6, 8), "basins": basinsChartOf(t, automaton.Survey{From: 6, To: 8})}
	for name, c := range charts {
		var levels []int
		for _, fill := range c.Sheet(t, figure.Page{Grey: true}).Fills {
			levels = append(levels, int(must(strconv.ParseUint(fill.Colour[1:3], 16, 8))))
		}
		slices.Sort(levels)
		levels = slices.DeleteFunc(slices.Compact(levels), func(level int) bool { return level == 0xff })
		if len(levels) != 3 || levels[1]-levels[0] < 64 || levels[2]-levels[1] < 64 {
			t.Errorf("the greys of the %s are %v", name, levels)
		}
	}
}
