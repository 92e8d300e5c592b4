package main

import (
	_ "embed"
	"strings"
	"text/template"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
)

// usageTemplate is the help of every command, and of the program.
//
//go:embed help.tmpl
var usageTemplate string

func init() {
	cobra.AddTemplateFuncs(template.FuncMap{
		"usage":        cli.Usage,
		"firstExample": cli.FirstExample,
		"flagLines":    cli.FlagLines,
		"listed":       listedUnder,
		"names":        func(cmd *cobra.Command) string { return strings.Join(cli.NamesUnder(cmd), ", ") },
		"sentence":     func(text string) string { return strings.ToUpper(text[:1]) + text[1:] + "." },
		"takesPattern": func(cmd *cobra.Command) bool { return strings.Contains(cmd.Use, "PATTERN") },
		"notation":     func() string { return notationHelp },
	})
}

// listedUnder returns the commands that the help of a parent lists in a group.
// A command that is in no group gives way to the commands under it.
func listedUnder(parent *cobra.Command, group *cobra.Group) (listed []*cobra.Command) {
	for _, cmd := range parent.Commands() {
		switch cmd.GroupID {
		case group.ID:
			listed = append(listed, cmd)
		case "":
			listed = append(listed, listedUnder(cmd, group)...)
		}
	}
	return listed
}

var notationHelp = `Patterns:
  4 3 2 1   4,3,2,1   4-3-2-1     cups, from the one to be scooped
  4x12   1e8   1 . 1              twelve cups of 4; 100000000; a dot is 0
  marching:4   augmented:0101     4 3 2 1; the group of order 3 with extras
  random:20   random:20:7         a random start of 20 pebbles; with its seed
  opening                         a name from owari patterns
  parade 0x5 marching:2           parts, joined into one row
  9 0 1 @ring:4                   on a board: line, ring:M or ring:M:skip
  3 1 0 1 @ring:4:relay           by another rule: ` + cli.OneOf(automaton.RuleNames()) + `
  256 @line:sweep                 every group moves at once: ` + cli.OneOf(lineRuleNames())
