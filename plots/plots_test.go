package plots

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
)

var line automaton.Board

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func survey(t *testing.T, s automaton.Survey) (all []automaton.Census) {
	t.Helper()
	for c, err := range must(s.Run(t.Context(), nil)) {
		all = append(all, must(c, err))
	}
	return all
}

func wholeRun(text string) Run { return Run{Start: must(automaton.Parse(text)), Steps: -1} }

type chart func(io.Writer, figure.Page) error

func (c chart) on(t *testing.T, page figure.Page) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := c(&out, page); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func charts(t *testing.T) map[string]chart {
	t.Helper()
	ring, all := must(automaton.Ring(4)), map[string]chart{}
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
			all[fmt.Sprint("graph ", n, b)] = graphOf(t, States{Board: b, Pebbles: n})
			all[fmt.Sprint("spacetime ", n, b)] = func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, run) }
		}
		all[fmt.Sprint("pi ", n)] = func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, n*n*n) }
	}
	return all
}

func pixels(img image.Image, matches func(color.RGBA) bool) (at []image.Point) {
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			if matches(color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)) {
				at = append(at, image.Pt(x, y))
			}
		}
	}
	return at
}

func svgText(t *testing.T, svg []byte) (text string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text
		}
		if words, ok := must(token, err).(xml.CharData); ok {
			text += string(words)
		}
	}
}

func TestEveryChartInEveryFormat(t *testing.T) {
	for name, c := range charts(t) {
		img := must(png.Decode(bytes.NewReader(c.on(t, figure.Page{Width: 127, Height: 76.2, DPI: 60}))))
		if coloured := pixels(img, func(c color.RGBA) bool { return c.R != c.B }); img.Bounds().Max != image.Pt(300, 180) || len(coloured) < 10 {
			t.Errorf("%s: %v, with %d coloured pixels", name, img.Bounds(), len(coloured))
		}
		if text := svgText(t, c.on(t, figure.Page{Format: figure.SVG, Title: "<a> &\x1b b", DPI: 40})); !strings.Contains(text, "<a> & b") {
			t.Errorf("%s: the SVG says %q", name, text)
		}
		tiny := figure.Page{Format: figure.PDF, Width: figure.MinSide, Height: figure.MinSide}
		if pdf := c.on(t, tiny); !bytes.HasPrefix(pdf, []byte("%PDF")) || !bytes.Equal(pdf, c.on(t, tiny)) {
			t.Errorf("%s: no PDF, or a different one each time", name)
		}
	}
}

func filtered(t *testing.T, input []byte, program string, arguments ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("needs %s", program)
	}
	cmd := exec.CommandContext(t.Context(), program, arguments...)
	cmd.Stdin = bytes.NewReader(input)
	return must(cmd.Output())
}

func TestPDFKeepsAccentsAndHasImagesUpright(t *testing.T) {
	heap := chart(func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, wholeRun("1000")) })
	pdf := heap.on(t, figure.Page{Format: figure.PDF, Title: "Aualé – π²"})
	if text := string(filtered(t, pdf, "pdftotext", "-", "-")); !strings.Contains(text, "Aualé – pi²") {
		t.Errorf("the PDF says %q", text)
	}
	// The long tail of 1s is at the top, and shrinks.
	img := must(png.Decode(bytes.NewReader(filtered(t, pdf, "pdftoppm", "-png", "-r", "50", "-"))))
	ones := pixels(img, func(c color.RGBA) bool { return c == shade(1) })
	if middle := ones[len(ones)/2].Y; middle-ones[0].Y >= ones[len(ones)-1].Y-middle {
		t.Errorf("the 1s lie in rows %d to %d, half of them above %d", ones[0].Y, ones[len(ones)-1].Y, middle)
	}
}

func TestPeriodPoints(t *testing.T) {
	c := must(FindPeriods(t.Context(), line, 6, 10, nil))
	if want := []PeriodPoint{{6, 1}, {7, 4}, {8, 2}, {8, 4}, {9, 4}, {10, 1}}; c.highest() != 4 || !slices.Equal(c.Points, want) {
		t.Fatalf("got %v up to %d", c.Points, c.highest())
	}
	for i, want := range []periodKind{marchingGroup, longestPeriod, shorterPeriod, longestPeriod, longestPeriod, marchingGroup} {
		if c.kindOf(i) != want {
			t.Errorf("%v is marked as %d", c.Points[i], c.kindOf(i))
		}
	}
}

func TestAMillionCountsStaySmall(t *testing.T) {
	var svg bytes.Buffer
	if err := periodsOf(t, line, 1, MaxRange)(&svg, figure.Page{Format: figure.SVG}); err != nil || svg.Len() > 2<<20 {
		t.Errorf("%d bytes (%v)", svg.Len(), err)
	}
}

func TestSharesAndKnownTransients(t *testing.T) {
	want := []share{{period: 4, percent: 75}, {period: 2, percent: 25}}
	sameShare := func(a, b share) bool { return a.period == b.period && a.percent == b.percent }
	if got := shares(survey(t, automaton.Survey{From: 8, To: 8})[0]); !slices.EqualFunc(got, want, sameShare) {
		t.Errorf("the shares of 8 pebbles are %v", got)
	}
	for _, sorted := range []bool{false, true} {
		var marked []int
		for _, c := range survey(t, automaton.Survey{From: 1, To: 21, Sorted: sorted}) {
			if transient, _, known := provedTransient(c); known && int64(transient) == c.LongestTransient {
				marked = append(marked, c.Pebbles)
			}
		}
		if !slices.Equal(marked, []int{1, 3, 6, 10, 15, 21}) {
			t.Errorf("sorted %v: the known values are met at %v", sorted, marked)
		}
	}
}

func TestSpacetimeCells(t *testing.T) {
	for text, want := range map[string]string{
		"3 4 2 1":       "[[3 4 2 1 0 0 0] [0 5 3 2 0 0 0] [0 0 4 3 1 1 1]]",
		"9 0 1 @ring:4": "[[9 0 1 0] [2 3 3 2] [3 0 4 3]]",
	} {
		run := wholeRun(text)
		run.Steps = 2
		if got := fmt.Sprint(must(sample(t.Context(), must(run.Trace(t.Context(), nil)))).cells); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
	}
	far := Run{Start: wholeRun("1e4").Start, From: automaton.MaxStep, Steps: automaton.MaxStep}
	if d := must(sample(t.Context(), must(far.Trace(t.Context(), nil)))); !d.fromRear || d.cups != 141 {
		t.Errorf("a long march spans %d cups", d.cups)
	}
}

func TestGraphHasEveryStartOnce(t *testing.T) {
	var got []string
	cycles, _ := basinsOf(must(States{Pebbles: 8}.visit(t.Context(), maxGraphStarts, nil)))
	for _, b := range cycles {
		got = append(got, fmt.Sprint(b.roots[0].pattern, ": ", len(b.roots), ", ", len(b.nodes)))
	}
	if want := []string{"4 3 1: 4, 96", "4 2 2: 2, 32"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	labelled := graphOf(t, States{Pebbles: 5})
	if text := svgText(t, labelled.on(t, figure.Page{Format: figure.SVG})); !strings.Contains(text, "1 1 1 2") {
		t.Errorf("5 pebbles are not labelled: %q", text)
	}
}

func TestTooManyStartsAreRefused(t *testing.T) {
	if graphOf(t, States{Pebbles: 16})(io.Discard, figure.Page{}) == nil {
		t.Error("16 pebbles in a picture accepted")
	}
	if (States{Pebbles: 22}).Dot(t.Context(), io.Discard, nil) == nil {
		t.Error("22 pebbles in dot accepted")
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

func TestChartsOfNothingButRest(t *testing.T) {
	rests := wholeRun("1 @ring:4:relay")
	b := rests.Start.Board()
	censuses := survey(t, automaton.Survey{Board: b, From: 1, To: 1})
	for name, c := range map[string]chart{
		"periods":    periodsOf(t, b, 1, 4),
		"transients": func(w io.Writer, p figure.Page) error { return Transients(w, p, censuses) },
		"basins":     func(w io.Writer, p figure.Page) error { return Basins(w, p, censuses) },
		"graph":      graphOf(t, States{Board: b, Pebbles: 1}),
		"spacetime":  func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, rests) },
	} {
		if svg := c.on(t, figure.Page{Format: figure.SVG}); !strings.Contains(svgText(t, svg), "to rest") || bytes.Contains(svg, []byte("NaN")) {
			t.Errorf("%s says %q", name, svgText(t, svg))
		}
	}
}

func TestAPNGRecordsItsSize(t *testing.T) {
	file := chart(func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 3) }).on(t, figure.Page{Width: 25.4, DPI: 600})
	_, chunk, _ := bytes.Cut(file, []byte("pHYs"))
	// 600 dots an inch are 23622 a metre. The decoder checks the chunk's sum.
	if img := must(png.Decode(bytes.NewReader(file))); img.Bounds().Dx() != 600 || !bytes.HasPrefix(chunk, []byte{0, 0, 0x5c, 0x46, 0, 0, 0x5c, 0x46, 1}) {
		t.Errorf("%v, with the chunk %x", img.Bounds(), chunk[:min(len(chunk), 9)])
	}
}

func TestATitleOfBrokenBytesLeavesTheSVGWellFormed(t *testing.T) {
	svg := chart(func(w io.Writer, p figure.Page) error { return Pi(t.Context(), w, p, 3) }).on(t, figure.Page{Format: figure.SVG, Title: "a\xffb\uffffc"})
	if text := svgText(t, svg); !strings.Contains(text, "a?b c") {
		t.Errorf("the SVG says %q", text)
	}
}

func TestAHeapIsDrawnWithoutItsTail(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	d := must(sample(t.Context(), must(Run{Start: wholeRun("1e8").Start, From: 1, Steps: 20}.Trace(t.Context(), nil))))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; !d.cropped || d.cups > 2*14142 || allocated > 100<<20 {
		t.Errorf("%d cups, in %d bytes", d.cups, allocated)
	}
}

func TestGraphvizTakesTheNamesOfALongRing(t *testing.T) {
	var dot bytes.Buffer
	if err := (States{Board: must(automaton.Ring(8192)), Pebbles: 1}).Dot(t.Context(), &dot, nil); err != nil {
		t.Fatal(err)
	}
	if plain := filtered(t, dot.Bytes(), "dot", "-Tplain"); !bytes.Contains(plain, []byte(`node "1 0x8191"`)) {
		t.Errorf("Graphviz says %.200s", plain)
	}
}
