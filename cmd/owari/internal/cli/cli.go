// Package cli is what all commands share: their tree on cobra, help and completion,
// the values of flags, the console and the exit codes. It knows no command.
package cli

import (
	"slices"
	"strings"
)

// A Program is all the commands, and what the help says about them as a whole.
type Program struct {
	Release      string
	Introduction string
	Notation     string // of patterns; it also stands in the help of each command that takes one
	Examples     []string
	Sections     []Section
	// Bare is the command that the program's name alone stands for, on a terminal.
	Bare string
}

// A Section is commands that the help lists together.
type Section struct {
	Title    string
	Commands []Command
	// Groups, if any, stand for their commands in the help of the program, with one line each.
	Groups []Group
}

// A Group is the commands whose names have the same first word.
type Group struct{ Name, Summary string }

// A Command is one row of the list that drives dispatch, help and completion.
type Command struct {
	Name      string // one word, or a group and a word
	Arguments string
	Summary   string
	Details   string
	Examples  []string
	Complete  Completer // of its arguments; may be nil
	// Setup declares the flags, and returns what to do once they have been read.
	Setup func(c *Call) Action
}

// An Action carries out a command.
type Action func(arguments []string) error

func (p Program) sections() []Section {
	return append(slices.Clip(p.Sections), Section{Title: "Shell", Commands: []Command{completionCommand()}})
}

// Commands returns every command, in the order of the help.
func (p Program) Commands() []Command {
	var all []Command
	for _, s := range p.sections() {
		all = append(all, s.Commands...)
	}
	return all
}

// group returns the first of two words in the name, or "".
func (cmd Command) group() string {
	first, _, twoWords := strings.Cut(cmd.Name, " ")
	if !twoWords {
		return ""
	}
	return first
}
