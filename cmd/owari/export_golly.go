package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"example.org/owari/automaton/local"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
)

func exportGollyCommand(console *cli.Console) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "golly PATTERN",
		Short: "write it and a rule table, for Golly",
		Long: "It writes Owari.rule and pattern.rle. The pattern must be on the line, and no\n" +
			fmt.Sprintf("cup may ever hold more than %d pebbles.", local.MaxCup),
		Example:           cli.Examples("export golly 3 4 2 1 -o golly"),
		ValidArgsFunction: cli.Offer(completePattern),
	}
	c := cli.NewCall(console, cmd)
	in := patternFlags(c)
	folder := outputFlag(c, "DIR", "the folder to make or reuse", "")
	cmd.RunE = func(_ *cobra.Command, arguments []string) error {
		if !folder.Given {
			return c.Missing("a folder")
		}
		r, err := in.reading(arguments)
		if err != nil {
			return err
		}
		cells, err := local.Encode(c.Context(), r.Pattern)
		if err != nil {
			return err
		}
		in.remark(r)
		if err := os.MkdirAll(folder.Value, 0o777); err != nil {
			return outputError(err)
		}
		inFolder := func(name, text string) safefile.File {
			return safefile.File{Name: filepath.Join(folder.Value, name), Data: []byte(text), IsDefaultName: true}
		}
		return save(c, inFolder(local.RuleName+".rule", local.GollyRule()), inFolder("pattern.rle", local.GollyRLE(cells)))
	}
	return cmd
}
