// Package cli is what all commands share: dispatch, help and completion, the values
// of flags, the console and the exit codes. It knows no command.
package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/pflag"
)

// A Program is all the commands, and what the help says about them as a whole.
type Program struct {
	Release      string
	Introduction string
	Notation     string // of patterns; it also stands in the help of each command that takes one
	Sections     []Section
}

// A command is one row of the list that drives dispatch, help and completion.
type Command struct {
	Name      string // one word, or a group and a word
	Arguments string
	Summary   string
	Details   string
	Examples  []string
	// words are what its arguments can be completed to.
	Words []string
	// setup declares the flags, and returns what to do once they have been read.
	Setup func(c *Call) Action
}

type Action func(arguments []string) error

type Section struct {
	Title    string
	Commands []Command
}

// commandsUnder returns the commands of a group, or all for "".
func (p Program) commandsUnder(group string) (all []Command) {
	for _, s := range p.sections() {
		for _, cmd := range s.Commands {
			if group == "" || strings.HasPrefix(cmd.Name, group+" ") {
				all = append(all, cmd)
			}
		}
	}
	return all
}

// wordsUnder returns what may follow a group's name, or for "" the program's.
func (p Program) wordsUnder(group string) (words []string) {
	for _, cmd := range p.commandsUnder(group) {
		if word := strings.Fields(cmd.Name)[len(strings.Fields(group))]; !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

func (p Program) sections() []Section {
	return append(slices.Clip(p.Sections), Section{"Shell", []Command{p.completionCommand()}})
}

// Commands returns every command.
func (p Program) Commands() []Command { return p.commandsUnder("") }

// Flags returns the flags of cmd.
func (cmd Command) Flags() *pflag.FlagSet {
	c, _ := cmd.prepare(context.Background(), nil)
	return c.Flags
}
