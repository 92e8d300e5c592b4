package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.org/owari/automaton"
	"example.org/owari/cmd/owari/internal/cli"
)

// keptNames returns the Kept of a parser. It reads the file only when a name is asked for, and tells of each
// pattern once. Of several with one name it takes the last, as the viewer does.
func keptNames(c *cli.Call, file string) func(name string) (automaton.Pattern, bool) {
	patterns := sync.OnceValue(func() []automaton.Named {
		all, err := (&keptFile{name: file}).patterns()
		if err != nil {
			c.Note("no kept name can be used, because of " + err.Error())
		}
		return all
	})
	told := map[string]bool{}
	return func(name string) (automaton.Pattern, bool) {
		name = strings.Join(strings.Fields(name), " ")
		for _, n := range slices.Backward(patterns()) {
			if name == "" || !strings.EqualFold(n.Name, name) {
				continue
			}
			if !told[n.Name] {
				told[n.Name] = true
				c.Note(fmt.Sprintf("%.40q is %s, from %s", n.Name, n.Pattern.Caption(60), file))
			}
			return n.Pattern, true
		}
		return automaton.Pattern{}, false
	}
}

// plainKeptNames returns the kept names that a shell can be given as they are, without quotes.
func plainKeptNames() (names []string) {
	all, _ := (&keptFile{name: usualKeptFile}).patterns() // a completion has nowhere to report a mistake
	for _, n := range all {
		if plainName.MatchString(n.Name) && !slices.Contains(names, n.Name) {
			names = append(names, n.Name)
		}
	}
	return names
}

var plainName = regexp.MustCompile(`^\pL[\pL\d._-]*$`)
