package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"
)

// version names the release, and the commit if the build knows it.
func (p Program) version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("owari %s (commit %.10s)", p.Release, setting.Value)
			}
		}
	}
	return "owari " + p.Release
}

// overview is the help of a group of commands, or for "" of the program.
func (p Program) overview(group string) string {
	const advice = "\nAdd --help to a command for its flags and examples; --version names the release.\n"
	usage := "Usage: " + joinWords("owari", group, "COMMAND [ARGUMENTS] [FLAGS]") + "\n"
	var list string
	var examples []string
	for _, s := range p.sections() {
		var rows string
		for _, cmd := range s.Commands {
			if group == "" || cmd.group() == group {
				rows += listRow(joinWords(cmd.Name, cmd.Arguments), cmd.Summary)
				examples = append(examples, cmd.Examples[0])
			}
		}
		if group == "" && s.Groups != nil {
			rows = s.groupRows()
		}
		if rows != "" {
			list += "\n" + s.Title + ":\n" + rows
		}
	}
	if group != "" {
		return usage + list + exampleHelp(examples) + advice
	}
	return p.Introduction + "\n" + usage + list + "\n" + p.Notation + exampleHelp(p.Examples) + advice
}

func listRow(name, summary string) string { return fmt.Sprintf("  %-25s%s\n", name, summary) }

// groupRows names the second words of each group.
func (s Section) groupRows() (rows string) {
	for _, group := range s.Groups {
		var secondWords []string
		for _, cmd := range s.Commands {
			if word, isInGroup := strings.CutPrefix(cmd.Name, group.Name+" "); isInGroup {
				secondWords = append(secondWords, word)
			}
		}
		rows += listRow(group.Name+" COMMAND", group.Summary+": "+strings.Join(secondWords, ", "))
	}
	return rows
}

func exampleHelp(examples []string) string {
	text := "\nExamples:\n"
	for _, example := range examples {
		text += "  " + joinWords("owari", example) + "\n"
	}
	return text
}

// help is the help of one command.
func (p Program) help(cmd Command, flags *pflag.FlagSet) string {
	text := joinWords("Usage: owari", cmd.Name, cmd.Arguments, "[FLAGS]") + "\n\n"
	text += strings.ToUpper(cmd.Summary[:1]) + cmd.Summary[1:] + ".\n"
	if cmd.Details != "" {
		text += cmd.Details + "\n"
	}
	text += "\nFlags:\n" + flagHelp(flags)
	if strings.Contains(cmd.Arguments, "PATTERN") {
		text += "\n" + p.Notation
	}
	return text + exampleHelp(cmd.Examples)
}

// flagHelp stands in for pflag's listing, which puts [=true|false] after each switch.
func flagHelp(flags *pflag.FlagSet) (text string) {
	flags.VisitAll(func(f *pflag.Flag) {
		name := "--" + f.Name
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		if !isSwitch(f) {
			name += " " + f.Value.Type()
		}
		text += fmt.Sprintf("  %-19s%s\n", name, f.Usage)
	})
	return text
}
