package cli

import (
	"fmt"
	"runtime/debug"
	"slices"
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
	var out strings.Builder
	examples := []string{"", "orbit 3 4 2 1", "periods 1..20", "plot periods"}
	if group == "" {
		out.WriteString(p.Introduction + "\n")
	} else {
		examples = nil
	}
	fmt.Fprintf(&out, "Usage: %s COMMAND [ARGUMENTS] [FLAGS]\n", strings.TrimSpace("owari "+group))
	for _, s := range p.sections() {
		heading := "\n" + s.Title + ":\n"
		for _, cmd := range s.Commands {
			if group != "" && !strings.HasPrefix(cmd.Name, group+" ") {
				continue
			}
			fmt.Fprintf(&out, "%s  %-25s%s\n", heading, cmd.Name+" "+cmd.Arguments, cmd.Summary)
			if heading = ""; group != "" {
				examples = append(examples, cmd.Examples[0])
			}
		}
	}
	if group == "" {
		out.WriteString("\n" + p.Notation)
	}
	out.WriteString(exampleHelp(examples))
	out.WriteString("\nAdd --help to a command for its flags and examples; --version names the release.\n")
	return out.String()
}

func exampleHelp(examples []string) string {
	text := "\nExamples:\n"
	for _, example := range examples {
		text += strings.TrimRight("  owari "+example, " ") + "\n"
	}
	return text
}

// help is the help of one command.
func (c *Call) help(p Program) string {
	cmd := c.command
	usage := slices.DeleteFunc([]string{"Usage: owari", cmd.Name, cmd.Arguments, "[FLAGS]"}, func(s string) bool { return s == "" })
	text := fmt.Sprintf("%s\n\n%s.\n", strings.Join(usage, " "), strings.ToUpper(cmd.Summary[:1])+cmd.Summary[1:])
	if cmd.Details != "" {
		text += cmd.Details + "\n"
	}
	text += "\nFlags:\n" + c.flagHelp()
	if strings.Contains(cmd.Arguments, "PATTERN") {
		text += "\n" + p.Notation
	}
	return text + exampleHelp(cmd.Examples)
}

// flagHelp stands in for pflag's listing, which puts [=true|false] after each switch.
func (c *Call) flagHelp() (text string) {
	c.Flags.VisitAll(func(f *pflag.Flag) {
		name := "--" + f.Name
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		if f.NoOptDefVal == "" {
			name += " " + f.Value.Type()
		}
		text += fmt.Sprintf("  %-19s%s\n", name, f.Usage)
	})
	return text
}
