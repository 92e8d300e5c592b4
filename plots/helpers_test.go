package plots

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"io"
	"regexp"
	"testing"

	"example.org/owari/automaton"
	"example.org/owari/plots/figure"
	"example.org/owari/plots/internal/charttest"
	"example.org/owari/plots/stategraph"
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

func boardOf(text string) automaton.Board { return must(automaton.ParseBoard(text)) }

func spacetimeOf(t *testing.T, run Run) charttest.Chart {
	return func(w io.Writer, p figure.Page) error { return Spacetime(t.Context(), w, p, run) }
}

func graphOf(t *testing.T, states stategraph.States) charttest.Chart {
	return func(w io.Writer, p figure.Page) error {
		_, err := states.Draw(t.Context(), w, p)
		return err
	}
}

func periodsOf(t *testing.T, b automaton.Board, from, to int) charttest.Chart {
	return must(FindPeriods(t.Context(), b, from, to, nil)).Draw
}

func basinsChartOf(t *testing.T, s automaton.Survey) charttest.Chart {
	censuses := survey(t, s)
	return func(w io.Writer, p figure.Page) error { return Basins(w, p, censuses) }
}

func transientsOf(t *testing.T, s automaton.Survey) charttest.Chart {
	censuses := survey(t, s)
	return func(w io.Writer, p figure.Page) error { return Transients(w, p, censuses) }
}

func spreadOf(d automaton.Distribution) charttest.Chart {
	return func(w io.Writer, p figure.Page) error { return Spread(w, p, d) }
}

func panelsOf(t *testing.T, boards ...string) charttest.Chart {
	var all []PeriodChart
	for _, board := range boards {
		all = append(all, must(FindPeriods(t.Context(), boardOf(board), 1, 14, nil)))
	}
	return func(w io.Writer, p figure.Page) error { return PeriodPanels(w, p, all) }
}

// shadedArea returns the image that a chart has between its axes.
func shadedArea(t *testing.T, c charttest.Chart, dpi int) image.Image {
	t.Helper()
	encoded := regexp.MustCompile(`image/png;base64,([^"]+)`).FindSubmatch(c.On(t, figure.Page{Format: figure.SVG, DPI: dpi}))[1]
	return must(png.Decode(bytes.NewReader(must(base64.StdEncoding.DecodeString(string(encoded))))))
}

func isColour(want color.RGBA) func(color.RGBA) bool {
	return func(c color.RGBA) bool { return c == want }
}
