package main

import (
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

const release = "1.0.0"

// version names the release, and the commit if the build knows it.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("owari %s (commit %.10s)", release, setting.Value)
			}
		}
	}
	return "owari " + release
}

const introduction = `owari explores sowing games as cellular automata. Scoop the rear cup, drop one
pebble in each cup ahead, repeat: 3 4 2 1 > 5 3 2 > ... > 4 3 2 1 > 4 3 2 1.
`

const notationHelp = `Patterns:
  4 3 2 1   4,3,2,1   4-3-2-1     cups, from the one to be scooped
  4x12   1e8                      twelve cups of 4; one cup of 100000000
  marching:4   augmented:0101     4 3 2 1; the group of order 3 with extras
  random:20   random:20:7         a random start of 20 pebbles; with its seed
  opening                         a name from owari patterns
  9 0 1 @ring:4                   on a board: line, ring:M or ring:M:skip
`

// overview is the help of a group of commands, or for "" of the program.
func overview(group string) string {
	var out strings.Builder
	examples := []string{"", "orbit 3 4 2 1", "periods 1..20", "plot periods"}
	if group == "" {
		out.WriteString(introduction + "\n")
	} else {
		examples = nil
	}
	fmt.Fprintf(&out, "Usage: %s COMMAND [ARGUMENTS] [FLAGS]\n", strings.TrimSpace("owari "+group))
	for _, s := range sections() {
		heading := "\n" + s.title + ":\n"
		for _, cmd := range s.commands {
			if group != "" && !strings.HasPrefix(cmd.name, group+" ") {
				continue
			}
			fmt.Fprintf(&out, "%s  %-25s%s\n", heading, cmd.name+" "+cmd.arguments, cmd.summary)
			if heading = ""; group != "" {
				examples = append(examples, cmd.examples[0])
			}
		}
	}
	if group == "" {
		out.WriteString("\n" + notationHelp)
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
func (c *call) help() string {
	cmd := c.command
	usage := slices.DeleteFunc([]string{"Usage: owari", cmd.name, cmd.arguments, "[FLAGS]"}, func(s string) bool { return s == "" })
	text := fmt.Sprintf("%s\n\n%s.\n", strings.Join(usage, " "), strings.ToUpper(cmd.summary[:1])+cmd.summary[1:])
	if cmd.details != "" {
		text += cmd.details + "\n"
	}
	text += "\nFlags:\n" + c.flagHelp()
	if strings.Contains(cmd.arguments, "PATTERN") {
		text += "\n" + notationHelp
	}
	return text + exampleHelp(cmd.examples)
}

// flagHelp stands in for pflag's listing, which puts [=true|false] after each switch.
func (c *call) flagHelp() (text string) {
	c.flags.VisitAll(func(f *pflag.Flag) {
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
