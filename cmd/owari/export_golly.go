package main

import (
	"fmt"
	"os"
	"path/filepath"

	"example.org/owari/automaton/local"
	"example.org/owari/cmd/owari/internal/cli"
	"example.org/owari/cmd/owari/internal/safefile"
)

func exportGollyCommand() cli.Command {
	return cli.Command{
		Name: "export golly", Arguments: "PATTERN", Summary: "write it and a rule table, for Golly",
		Details: "It writes Owari.rule and pattern.rle. The pattern must be on the line, and no\n" +
			fmt.Sprintf("cup may ever hold more than %d pebbles.", local.MaxCup),
		Examples: []string{"export golly 3 4 2 1 -o golly"},
		Complete: completePattern,
		Setup: func(c *cli.Call) cli.Action {
			in := patternFlags(c)
			folder := outputFlag(c, "DIR", "the folder to make or reuse", "")
			return func(arguments []string) error {
				if !folder.Given {
					return c.Missing("a folder")
				}
				r, err := in.reading(arguments)
				if err != nil {
					return err
				}
				cells, err := local.Encode(c.Ctx, r.Pattern)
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
		},
	}
}
