package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/plots"
	"example.org/owari/plots/figure"
)

func plotPeriodsCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "periods [A..B|FAMILY]",
		Short: "chart period against pebble count",
		Long: "By default it shows 1..100, or without a law what a search does in seconds.\n" +
			"A range of rings gets a panel each. Under a typed rule it marks the groups that\n" +
			"some gapless start ends in whole, and tells their speeds apart.\n" +
			"A family is a pattern with a range in it, such as 2x2..14. For that, or for\n" +
			"--file, it marks the period of each pattern against its pebbles. If all members\n" +
			"have as many, it takes k instead, the number of the family's first range.",
		Example: cli.Examples(
			"plot periods", "plot periods 1..300 -o periods.pdf --data periods.csv", "plot periods 1..36 --text",
			"plot periods 9..24 --board ring:12:relay", "plot periods 1..40 --board ring:4..9",
			"plot periods 1..14 --board line:sweep", "plot periods --board line:S1+/T3",
			"plot periods 2x2..14 @line:sweep --x k", "plot periods --file patterns.csv",
			"plot periods 1..52 --x-label cards --no-legend --scale log --grey",
		),
	}
	in := periodsFlags(cli.NewCall(console, cmd))
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		if err := cmp.Or(in.patterns.checkCups(in.file), in.checkOutputs()); err != nil {
			return err
		}
		hasPatterns := in.chartsPatterns(arguments)
		isFamily := hasPatterns && !in.file.Given
		if in.across.Value == plots.AcrossK && !isFamily {
			return errors.New("--x k is for a family, such as 2x2..14 @sweep: type one, or leave out --x")
		}
		if hasPatterns {
			return in.drawPatterns(arguments)
		}
		charts, err := in.chartsOfCounts(arguments)
		if err != nil {
			return err
		}
		return in.groups.conclude(in.write(charts, func(w io.Writer) error { return writePoints(in.Context(), w, charts) }))
	}
	return cmd
}

// A periodsInput is the flags of plot periods.
type periodsInput struct {
	*cli.Call
	boards     *cli.Option[boardRange]
	patterns   *patternInput
	file, data *cli.Option[string]
	out        chartOutput
	scale      *cli.Option[uint8] // an index into scales
	across     *cli.Option[plots.Across]
	asText     *bool
	groups     *groupSearch
}

var scales = []plots.Scale{plots.LinearScale, plots.LogScale}

func periodsFlags(c *cli.Call) periodsInput {
	boards := boardRangeFlag(c)
	patterns := patternFlagsOn(c, new(cli.Option[automaton.Board])).withPiles()
	return periodsInput{
		Call:     c,
		boards:   boards,
		patterns: patterns,
		file:     patterns.fileFlag("chart the patterns of a file"),
		out:      chartFlags(c, "periods"),
		scale:    cli.ChoiceFlag[uint8](c, "scale", "of the periods (default: to suit them)", "linear", "log"),
		across:   cli.ChoiceFlag[plots.Across](c, "x", "across, for a family (default: to suit it)", plots.AcrossPebbles.String(), plots.AcrossK.String()),
		data:     c.TextFlag(cli.Flag{Name: "data", Kind: "FILE", Usage: "also write the points, as CSV; - is standard output"}, ""),
		asText:   c.Switch("text", "draw it in the terminal instead"),
		groups:   groupSearchFlagsAs(c, "give up on a pattern, or a typed rule's start, after N"),
	}
}

// checkOutputs finds before the work what could not be written after it.
func (in periodsInput) checkOutputs() (err error) {
	picture := in.out.name
	switch {
	case *in.asText && picture.Given:
		return errors.New("--text draws in the terminal, and writes no picture: leave out --text or -o")
	case !*in.asText && filepath.Clean(in.data.Value) == filepath.Clean(picture.Value):
		return errors.New("--data and the picture have the same name: choose another for one of them")
	case in.file.Given && in.data.Value != "-" && isSameFile(in.file.Value, in.data.Value):
		return errors.New("--data would replace the patterns of --file: choose another name for it")
	}
	if !*in.asText {
		err = in.out.checkPanels(len(in.boards.Value))
	}
	if in.data.Given && in.data.Value != "-" {
		err = cmp.Or(err, checkOutput(in.data))
	}
	return err
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// write draws the charts, and gives --data their table.
func (in periodsInput) write(charts []plots.PeriodChart, writeTable func(io.Writer) error) error {
	if in.scale.Given {
		for i := range charts {
			charts[i].Scale = scales[in.scale.Value]
		}
	}
	files, err := in.dataFiles(writeTable)
	if err != nil {
		return err
	}
	if !*in.asText {
		return in.out.write(func(w io.Writer, page figure.Page) error { return plots.PeriodPanels(w, page, charts) }, files...)
	}
	if err := save(in.Call, files...); err != nil {
		return err
	}
	return drawAsText(in.Call, in.out.words(), charts)
}

func (in periodsInput) chartsOfCounts(arguments []string) ([]plots.PeriodChart, error) {
	if *in.patterns.digits || *in.patterns.piles {
		return nil, errors.New("a bare A..B is a range of counts, and --digits and --piles are for patterns: leave them out, or type a family such as 1..50x1")
	}
	boards := in.boards.Value
	counts, err := in.Range(arguments, fmt.Sprint("1..", periodsReach(boards.last())), lawLimits)
	if err != nil {
		return nil, err
	}
	if b := boards.last(); b.Motion() == automaton.TypedPasses {
		censuses, err := collect(in.groups.censuses(b, counts))
		if err != nil {
			return nil, err
		}
		return []plots.PeriodChart{plots.PeriodsOfGroups(censuses)}, nil
	}
	if len(boards) > plots.MaxPanels {
		return nil, fmt.Errorf("%d rings are past the limit of %d panels: ask for fewer", len(boards), plots.MaxPanels)
	}
	charts := make([]plots.PeriodChart, len(boards))
	for i, b := range slices.Backward(boards) { // the largest ring first, for if any ring is refused, that one is
		chart, err := plots.FindPeriods(in.Context(), b, counts.From, counts.To, in.Progress(b.String()))
		if err != nil {
			return nil, err
		}
		charts[i] = chart
	}
	return charts, nil
}

func drawAsText(c *cli.Call, page figure.Page, charts []plots.PeriodChart) error {
	columns, rows, _ := c.Size()
	for _, chart := range charts {
		if err := chart.DrawText(c.Console, page, columns, rows); err != nil {
			return err
		}
	}
	return nil
}

// dataFiles prints a table, or returns the file that is to hold it, as --data asks.
func (in periodsInput) dataFiles(writeTable func(io.Writer) error) ([]safefile.File, error) {
	switch {
	case !in.data.Given:
		return nil, nil
	case in.data.Value == "-":
		return nil, writeTable(in.Console)
	}
	f, err := draw(in.Call, in.data, writeTable)
	return []safefile.File{f}, err
}

func writePoints(ctx context.Context, w io.Writer, charts []plots.PeriodChart) error {
	type row struct {
		plots.PeriodPoint
		board automaton.Board
	}
	layout := table.Layout[row]{Columns: []table.Column[row]{
		table.IntColumn("pebbles", func(p row) int { return p.Pebbles }),
		table.IntColumn("period", func(p row) int { return p.Period }),
	}}
	if len(charts) > 1 {
		layout.Columns = append(layout.Columns, table.BoardColumn(func(p row) automaton.Board { return p.board }))
	}
	if charts[0].Board.Motion() == automaton.TypedPasses {
		layout.Columns = append(layout.Columns, table.IntColumn("shift", func(p row) int64 { return p.Shift }))
	}
	rows := func(yield func(row, error) bool) {
		for _, chart := range charts {
			for _, p := range chart.Points {
				if !yield(row{p, chart.Board}, nil) {
					return
				}
			}
		}
	}
	return table.Write(ctx, w, table.CSV, layout, rows)
}

// periodsReach returns the end of the default range.
func periodsReach(b automaton.Board) int {
	const usual, usualIfTyped = 100, 16
	switch {
	case b.HasLaw():
		return usual
	case b.Motion() == automaton.TypedPasses:
		return usualIfTyped
	}
	return max(automaton.SearchReach(b, usual), 1) // so that a board without a search gets to say why
}
