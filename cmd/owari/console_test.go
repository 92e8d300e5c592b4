//go:build unix

package main

import (
	"regexp"
	"testing"
)

// Each row is more than a pipe holds, so the work waits for its reader. That is slow
// enough for a bar to be drawn, and stops for good after four of the seven rows.
func TestABarShowsTheShareOfTheRowsThatIsWritten(t *testing.T) {
	const reader = "{ read header; for n in 1 2 3 4; do sleep 0.25; head -n 1; done; cat /dev/tty; }"
	sevenths := regexp.MustCompile(`boards +(14|28|42|57)%`)
	term := newTerminal(t).enter("owari tchoukaillon board 200001..200007 --format csv | " + reader + " >/dev/null")
	term.until("a bar of sevenths", func() bool { return sevenths.MatchString(term.screen()) })
}
