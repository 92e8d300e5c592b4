package main

import (
	"iter"
	"math/big"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
	"example.org/owari/plots"
)

var lawLimits = cli.RangeLimits{Alone: automaton.MaxLawPebbles, End: plots.MaxRange}

func periodsCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "periods A..B",
		Short: "the law: the periods that A to B pebbles can have",
		Long: "A count can have several periods. One count may be up to 1e9, a range up to 1e6.\n" +
			"Without a law it searches, and a count whose starts all rest has no rows.\n" +
			"Under line:sweep it takes the linked patterns: those that are one group.\n" +
			"Under a typed rule it takes the groups that some gapless start ends in whole.",
		Example: cli.Examples(
			"periods 1..20", "periods 128", "periods 48 --board ring:12:skip --format json",
			"periods 9..24 --board ring:12:relay --summary", "periods 12 --board ring:4..8",
			"periods 1..14 --board line:sweep --summary", "periods 1..14 --board line:S1+/T3",
		),
	}
	c := cli.NewCall(console, cmd)
	boards := boardRangeFlag(c)
	summary := c.Switch("summary", "a row for each count, with the longest period")
	groups := groupSearchFlags(c)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		counts, err := c.Range(arguments, "", lawLimits)
		if err != nil {
			return err
		}
		spectra, err := inTurn(boards.Value, func(b automaton.Board) (iter.Seq2[spectrum, error], error) {
			if b.Motion() == automaton.TypedPasses {
				return groups.spectra(b, counts)
			}
			return spectraOn(c, b, counts)
		})
		if err != nil {
			return err
		}
		if *summary {
			return groups.conclude(cli.WriteFallible(c, spectrumLayout(boards.Value), spectra))
		}
		return groups.conclude(writeFamilies(c, boards.Value, spectra))
	}
	return cmd
}

// A spectrum is the families of one pebble count, shortest period first.
type spectrum struct {
	board     automaton.Board
	pebbles   int
	families  []automaton.Family
	isPartial bool // the fate of some start is unknown, so cycles may be missing
}

func spectraOn(c *cli.Call, b automaton.Board, counts cli.Range) (iter.Seq2[spectrum, error], error) {
	if b.HasLaw() {
		return lawfulSpectra(c, b, counts)
	}
	found, err := automaton.SearchPeriods(c.Context(), b, counts.From, counts.To, c.Progress("searching"))
	return func(yield func(spectrum, error) bool) {
		for s, err := range found {
			if !yield(spectrum{board: b, pebbles: s.Pebbles, families: s.Families}, err) {
				return
			}
		}
	}, err
}

func (g *groupSearch) spectra(b automaton.Board, counts cli.Range) (iter.Seq2[spectrum, error], error) {
	censuses, err := g.censuses(b, counts)
	return func(yield func(spectrum, error) bool) {
		for c, err := range censuses {
			if !yield(spectrum{board: b, pebbles: c.Pebbles, families: c.Families(), isPartial: !isExact(c)}, err) {
				return
			}
		}
	}, err
}

func lawfulSpectra(c *cli.Call, b automaton.Board, counts cli.Range) (iter.Seq2[spectrum, error], error) {
	families, err := automaton.Law(b, counts.From, counts.To)
	return func(yield func(spectrum, error) bool) {
		s := spectrum{board: b, pebbles: counts.From}
		for f := range cli.WithProgress(c, counts, families, func(f automaton.Family) int { return f.Pebbles }) {
			if f.Pebbles != s.pebbles {
				if !yield(s, nil) {
					return
				}
				s = spectrum{board: b, pebbles: f.Pebbles}
			}
			s.families = append(s.families, f)
		}
		yield(s, nil)
	}, err
}

func (s spectrum) isExact() bool      { return !s.isPartial }
func (s spectrum) hasCycles() bool    { return len(s.families) > 0 }
func (s spectrum) longestPeriod() int { return s.families[len(s.families)-1].Period }

func (s spectrum) cycles() string {
	total := new(big.Int)
	for _, f := range s.families {
		total.Add(total, f.Cycles)
	}
	return total.String()
}

func spectrumLayout(boards boardRange) table.Layout[spectrum] {
	layout := table.Layout[spectrum]{Columns: []table.Column[spectrum]{
		table.IntColumn("pebbles", func(s spectrum) int { return s.pebbles }),
		table.DigitsColumn("cycles", spectrum.cycles).Only(spectrum.isExact),
		table.IntColumn("longest_period", spectrum.longestPeriod).Only(func(s spectrum) bool { return s.isExact() && s.hasCycles() }),
		boardsColumn(boards, func(s spectrum) automaton.Board { return s.board }),
	}}
	if !boards.last().HasLaw() {
		layout.Pause = func(spectrum) bool { return true }
	}
	return layout
}

type familyRow = part[spectrum, automaton.Family]

func writeFamilies(c *cli.Call, boards boardRange, spectra iter.Seq2[spectrum, error]) error {
	var found bool
	err := cli.WriteFallible(c, familyLayout(boards), partsOf(spectra, func(s spectrum) []automaton.Family {
		found = found || s.hasCycles()
		return s.families
	}))
	if err == nil && !found && boards.last().Motion() != automaton.TypedPasses {
		c.Note("there is no cycle: every start comes to rest")
	}
	return err
}

func familyLayout(boards boardRange) table.Layout[familyRow] {
	layout := table.Layout[familyRow]{Columns: []table.Column[familyRow]{
		table.IntColumn("pebbles", func(f familyRow) int { return f.part.Pebbles }),
		table.IntColumn("period", func(f familyRow) int { return f.part.Period }),
		table.DigitsColumn("cycles", func(f familyRow) string { return f.part.Cycles.String() }).Only(func(f familyRow) bool { return f.whole.isExact() }),
		boardsColumn(boards, func(f familyRow) automaton.Board { return f.whole.board }),
	}}
	if !boards.last().HasLaw() {
		layout.Columns[1].Width = len("13066860")
		layout.Pause = func(f familyRow) bool { return f.last }
	}
	return layout
}
