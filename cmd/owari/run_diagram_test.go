//go:build unix

package main

import (
	"regexp"
	"strings"
	"testing"
)

func TestRunFitsTheTerminal(t *testing.T) {
	term := newTerminal(t).enter("owari run 100 --steps 5").sees("code 0.")
	if screen := term.screen(); strings.Count(screen, " ...") != 5 || regexp.MustCompile(`(?m)^ ?\d  .{78}`).MatchString(screen) {
		t.Errorf("the rows are not cut at the edge:\n%s", screen)
	}
}
