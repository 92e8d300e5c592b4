package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/table"
)

func groupsCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "groups PATTERN",
		Short: "tally the groups that starts end in",
		Long: "Each kind of group gets a row, the commonest first, with the first start that\n" +
			"ends in it. The starts are a pattern, a family or a file. A family has up to\n" +
			"three ranges: over seeds, gaps, repeats, or the digits of a rule.\n" +
			"Ctrl-C writes the tally so far.",
		Example: cli.Examples(
			"groups random:200:1..2000 @S3+/T4", "groups 2 0 2 0x1..40 2 @S1+/T3",
			"groups random:100:1..500 @S1..4+/T2..9 --summary", "groups --file patterns.csv --format csv",
		),
		ValidArgsFunction: cli.Offer(completePattern),
	}
	c := cli.NewCall(console, cmd)
	in := patternFlags(c)
	file := in.fileFlag("read one pattern a line")
	summary := c.Switch("summary", "a row for each rule, to compare them")
	maxSteps := c.CountFlag("max-steps", "give up on a start after N (default: about a second)", 0, 1, automaton.MaxStep)
	c.WritesTable()
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		starts, err := tallyStarts(in, arguments, file)
		tally := automaton.GroupTally{MaxSteps: maxSteps.Value}
		if err == nil {
			progress := c.CountedProgress("sowing", "start")
			err = tally.Add(c.Context(), starts.members, func(done, _ int64) { progress(done, starts.total) })
			c.EndProgress()
		}
		if err != nil && !errors.Is(err, context.Canceled) {
			return err
		}
		return cmp.Or(writeTally(c, tally.Rules(), *summary, starts.total), err)
	}
	return cmd
}

// tallyStarts refuses a ring in a file before any work. That of a family is in its first member.
func tallyStarts(in *patternInput, arguments []string, file *cli.Option[string]) (patternStream, error) {
	in.checkBoard = automaton.Board.CheckTally
	if starts, areSeveral, err := in.starts(arguments, file); areSeveral || err != nil {
		return starts, err
	}
	r, err := in.reading(arguments)
	if err != nil {
		return patternStream{}, err
	}
	in.remark(r)
	start := r.Member(strings.Join(arguments, " "))
	return patternStream{total: 1, members: func(yield func(automaton.Member, error) bool) { yield(start, nil) }}, nil
}

// A kindRow is one kind of group under one rule.
type kindRow struct {
	automaton.TalliedKind
	board automaton.Board
}

// writeTally writes all of its table after an interrupt too.
func writeTally(c *cli.Call, rules []automaton.RuleTally, isSummary bool, total int64) (err error) {
	var kinds []kindRow
	var done int64
	for _, rule := range rules {
		done += rule.Starts
		for _, kind := range rule.Kinds {
			kinds = append(kinds, kindRow{kind, rule.Board})
		}
	}
	nameOf := memberNamer(c.Format.Value)
	ctx := context.WithoutCancel(c.Context())
	if isSummary {
		err = table.Write(ctx, c, c.Format.Value, summaryOfRules(nameOf), table.WithoutErrors(slices.Values(rules)))
	} else {
		err = table.Write(ctx, c, c.Format.Value, tableOfKinds(rules, nameOf), table.WithoutErrors(slices.Values(kinds)))
	}
	for _, rule := range rules {
		if hasNoColumn := !isSummary && c.Format.Value != table.ForPeople; hasNoColumn && rule.Unknown > 0 {
			c.Note(unknownInWords(rule, memberNamer(table.ForPeople)))
		}
	}
	if done < total {
		c.Note(fmt.Sprintf("this is the tally of %s of the %s", words.Grouped(done), words.GroupedCount(total, "start")))
	}
	return err
}

// memberNamer abridges for people the long cups of a start that has no name.
func memberNamer(format table.Format) func(automaton.Member) string {
	const width = 50
	return func(m automaton.Member) string {
		if m.Name == "" && format == table.ForPeople {
			return m.Pattern.Caption(width)
		}
		return m.String()
	}
}

func tableOfKinds(rules []automaton.RuleTally, nameOf func(automaton.Member) string) table.Layout[kindRow] {
	return table.Layout[kindRow]{
		Columns: []table.Column[kindRow]{
			table.CupsColumn("group", func(r kindRow) automaton.Pattern { return r.Cycle }),
			table.IntColumn("pebbles", func(r kindRow) int { return r.Pebbles }),
			table.IntColumn("period", func(r kindRow) int64 { return r.Period }),
			table.IntColumn("shift", func(r kindRow) int64 { return r.Shift }),
			table.IntColumn("count", func(r kindRow) int64 { return r.Count }),
			table.TextColumn("first", func(r kindRow) string { return nameOf(r.First) }),
			table.BoardColumn(func(r kindRow) automaton.Board { return r.board }).ObviousIf(len(rules) == 1),
		},
		Foot: func() (foot string) {
			for _, rule := range rules {
				foot += "\n" + ruleInWords(rule, nameOf)
			}
			return foot
		},
	}
}

func ruleInWords(r automaton.RuleTally, nameOf func(automaton.Member) string) string {
	text := fmt.Sprintf("On %v: %s, and %s of group.\n", r.Board, words.Count(r.Starts, "start"), words.Count(len(r.Kinds), "kind"))
	if r.HasKnown() {
		text += fmt.Sprintf("The longest period is %d. The longest transient is %d, that of %s.\n", r.LongestPeriod(), r.LongestTransient, nameOf(r.Slowest))
	}
	if r.Unknown > 0 {
		text += "The" + strings.TrimPrefix(unknownInWords(r, nameOf), "the") + ".\n"
	}
	return text
}

func unknownInWords(r automaton.RuleTally, nameOf func(automaton.Member) string) string {
	return "the fate of " + startsInWords(nameOf(r.FirstUnknown), r.Unknown) + " is unknown: orbit tells how far a search of its own gets"
}

func summaryOfRules(nameOf func(automaton.Member) string) table.Layout[automaton.RuleTally] {
	type row = automaton.RuleTally
	return table.Layout[row]{Columns: []table.Column[row]{
		table.BoardColumn(func(r row) automaton.Board { return r.Board }).ObviousIf(false),
		table.IntColumn("starts", func(r row) int64 { return r.Starts }),
		table.IntColumn("kinds", func(r row) int { return len(r.Kinds) }),
		table.IntColumn("longest_period", row.LongestPeriod).Only(row.HasKnown),
		table.IntColumn("longest_transient", func(r row) int64 { return r.LongestTransient }).Only(row.HasKnown),
		table.TextColumn("slowest", func(r row) string { return nameOf(r.Slowest) }).Only(row.HasKnown),
		table.IntColumn("unknown", func(r row) int64 { return r.Unknown }),
		table.TextColumn("first_unknown", func(r row) string { return nameOf(r.FirstUnknown) }).Only(func(r row) bool { return r.Unknown > 0 }),
	}}
}
