package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
)

// helpOf returns the help of the program or of a command. It uses no template of cobra's, for
// with one the linker keeps every exported method, and the program grows by a third.
func helpOf(cmd *cobra.Command) string {
	const advice = "Add --help to a command for its flags and examples; --version names the release."
	var paragraphs []string
	switch {
	case !cmd.HasParent():
		paragraphs = []string{cmd.Long, "Usage: owari COMMAND [ARGUMENTS] [FLAGS]", commandList(cmd), notationHelp, "Examples:\n" + cmd.Example, advice}
	case cmd.HasSubCommands():
		examples := "Examples:"
		for _, under := range cmd.Commands() {
			examples += "\n  " + cli.FirstExample(under)
		}
		paragraphs = []string{"Usage: owari " + cli.Usage(cmd) + " [ARGUMENTS] [FLAGS]", commandList(cmd), examples, advice}
	default:
		about := strings.ToUpper(cmd.Short[:1]) + cmd.Short[1:] + ".\n" + cmd.Long
		paragraphs = []string{"Usage: owari " + cli.Usage(cmd) + " [FLAGS]", about, "Flags:\n" + cli.FlagLines(cmd)}
		if strings.Contains(cmd.Use, "PATTERN") {
			paragraphs = append(paragraphs, notationHelp)
		}
		paragraphs = append(paragraphs, "Examples:\n"+cmd.Example)
	}
	for i, paragraph := range paragraphs {
		paragraphs[i] = strings.TrimSpace(paragraph) + "\n"
	}
	return strings.Join(paragraphs, "\n")
}

// commandList returns the commands under a parent, group by group.
func commandList(parent *cobra.Command) string {
	var list strings.Builder
	for _, group := range parent.Groups() {
		fmt.Fprintf(&list, "\n%s\n", group.Title)
		for _, cmd := range listedUnder(parent, group) {
			fmt.Fprintf(&list, "  %-24s %s", cli.Usage(cmd), cmd.Short)
			if cmd.HasSubCommands() {
				list.WriteString(": " + strings.Join(cli.NamesUnder(cmd), ", "))
			}
			list.WriteString("\n")
		}
	}
	return list.String()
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
  256 @sweep                      every group moves at once: ` + cli.OneOf(lineRuleNames()) + `
  3 1 0 1 @S1+/T3                 a typed rule: Scoop 1 or more, Take 3s along
  2x2..14   random:20:1..9        a family, for orbit, groups and plot periods`
