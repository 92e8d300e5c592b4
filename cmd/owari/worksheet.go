package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/plots/worksheet"
)

func worksheetCommand(console *cli.Console) *cobra.Command {
	topics := []string{worksheet.Sowing.String(), worksheet.Law.String(), worksheet.Nim.String(), worksheet.Chase.String()}
	cmd := &cobra.Command{
		Use:   "worksheet " + strings.Join(topics, "|"),
		Short: "a page for pupils, and a page of answers",
		Long: "It is a PDF for pupils of about twelve. sowing has grids to sow on, chase has\n" +
			"a hole and an extra to follow, law has necklaces of extras, and nim has winning\n" +
			"moves. The seed, which decides the questions, is printed at the foot of both\n" +
			"pages.",
		Example:           cli.Examples("worksheet sowing", "worksheet chase --seed 7 -o chase.pdf", "worksheet nim --paper letter"),
		ValidArgsFunction: cli.Words(topics...),
	}
	c := cli.NewCall(console, cmd)
	name := outputFlag(c, "FILE", "the file to write (default worksheet.pdf)", "worksheet.pdf")
	seed := seedFlag(c, "makes the same questions again")
	paper := cli.ChoiceFlag[worksheet.Paper](c, "paper", "its size", "a4", "letter")
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		word, err := c.One(arguments, cli.OneOf(topics), "")
		topic := slices.Index(topics, strings.ToLower(word))
		switch {
		case err != nil:
			return err
		case topic < 0:
			return fmt.Errorf("there is no worksheet %.40q: type %s", word, cli.OneOf(topics))
		case hasOtherEnding(name.Value, ".pdf"):
			return fmt.Errorf("%q is no name for a worksheet: end it in .pdf", name.Value)
		}
		sheet := worksheet.Sheet{Topic: worksheet.Topic(topic), Seed: uint64(seed.Value), Paper: paper.Value}
		for !seed.Given && sheet.GivesAnAnswerAway() {
			sheet.Seed = newSeed()
		}
		f, err := draw(c, name, sheet.PDF)
		if err != nil {
			return err
		}
		if !seed.Given {
			c.Note(fmt.Sprintf("the seed is %d: type --seed %[1]d for the same again", sheet.Seed))
		}
		return save(c, f)
	}
	return cmd
}
