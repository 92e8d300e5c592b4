package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

func (p Program) completionCommand() Command {
	shells := []string{"bash", "zsh", "fish"}
	return Command{
		Name: "completion", Arguments: "SHELL", Summary: "print a completion script for bash, zsh or fish",
		Details: "Load it from the shell's start-up file:\n" +
			"  bash   source <(owari completion bash)\n" +
			"  zsh    source <(owari completion zsh)      after compinit\n" +
			"  fish   owari completion fish | source",
		Examples: []string{"completion bash"},
		Words:    shells,
		Setup: func(c *Call) Action {
			return func(arguments []string) error {
				shell, err := c.One(arguments, OneOf(shells), "")
				if err != nil {
					return err
				}
				script, known := map[string]func() string{"bash": p.bashScript, "zsh": p.zshScript, "fish": p.fishScript}[strings.ToLower(shell)]
				if !known {
					return fmt.Errorf("there is no completion for %.40q: type %s", shell, OneOf(shells))
				}
				return c.Print(script())
			}
		},
	}
}

// An offer is what to complete to when the line so far begins with a command and,
// unless it is empty, ends with a flag.
type offer struct {
	command, flag string
	exact         bool // nothing may follow the command
	words         []string
	files         bool
}

// offers returns them in the order in which they are to be tried.
func (p Program) offers() []offer {
	all := []offer{{exact: true, words: append(p.wordsUnder(""), "--help", "--version")}}
	for _, group := range p.wordsUnder("") {
		if words := p.wordsUnder(group); words != nil {
			all = append(all, offer{command: group, exact: true, words: words})
		}
	}
	for _, cmd := range p.commandsUnder("") {
		c, _ := cmd.prepare(context.Background(), nil)
		words := slices.Clone(cmd.Words)
		c.Flags.VisitAll(func(f *pflag.Flag) {
			if words = append(words, "--"+f.Name); f.NoOptDefVal != "" {
				return
			}
			value := offer{command: cmd.Name, flag: "--" + f.Name, words: f.Annotations[completions], files: f.Value.Type() == "FILE" || f.Value.Type() == "DIR"}
			if all = append(all, value); f.Shorthand != "" {
				value.flag = "-" + f.Shorthand
				all = append(all, value)
			}
		})
		all = append(all, offer{command: cmd.Name, words: words})
	}
	return all
}

// cases writes each offer as a branch. All three shells match the words before the
// cursor, each followed by a space, against a pattern of quoted text and stars.
func (p Program) cases(branch func(pattern string, o offer) string) string {
	var out strings.Builder
	for _, o := range p.offers() {
		pattern := "'" + strings.TrimSpace("owari "+o.command) + " '"
		if !o.exact {
			pattern += "*"
		}
		if o.flag != "" {
			pattern += "'" + o.flag + " '"
		}
		out.WriteString(branch(pattern, o))
	}
	return out.String()
}

func (p Program) bashScript() string {
	return "_owari() {\n" +
		"  local line=owari word words= current=${COMP_WORDS[COMP_CWORD]}\n" +
		"  for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do line=\"$line $word\"; done\n" +
		"  case \"$line \" in\n" +
		p.cases(func(pattern string, o offer) string {
			if o.files {
				return "    " + pattern + ") compopt -o default 2>/dev/null ;;\n"
			}
			return "    " + pattern + ") words='" + strings.Join(o.words, " ") + "' ;;\n"
		}) +
		"  esac\n  COMPREPLY=($(compgen -W \"$words\" -- \"$current\"))\n}\ncomplete -F _owari owari\n"
}

func (p Program) zshScript() string {
	return "#compdef owari\n_owari() {\n" +
		"  local -a line=(owari ${words[2,CURRENT-1]})\n" +
		"  case \"$line \" in\n" +
		p.cases(func(pattern string, o offer) string {
			if o.files {
				return "    " + pattern + ") _files ;;\n"
			}
			return "    " + pattern + ") compadd -- " + strings.Join(o.words, " ") + " ;;\n"
		}) +
		"  esac\n}\nif [ \"$funcstack[1]\" = _owari ]; then _owari \"$@\"; else compdef _owari owari; fi\n"
}

func (p Program) fishScript() string {
	return "function __owari_offers\n" +
		"  switch (string join ' ' -- owari (commandline -opc)[2..] '')\n" +
		p.cases(func(pattern string, o offer) string {
			pattern = "    case '" + strings.ReplaceAll(pattern, "'", "") + "'\n"
			if o.files {
				return pattern + "      __fish_complete_path (commandline -ct)\n"
			}
			return pattern + "      printf '%s\\n' " + strings.Join(o.words, " ") + "\n"
		}) +
		"  end\nend\ncomplete -c owari -f -a '(__owari_offers)'\n"
}
