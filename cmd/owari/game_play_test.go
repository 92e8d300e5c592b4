//go:build unix

package main

import (
	"os"
	"strings"
	"testing"
)

func TestAGameResumesFromTheLineThatItPrints(t *testing.T) {
	const resume = "owari game play --moves Ff --variant abapa --opponent friend"
	term := newTerminal(t).start("owari game play --opponent friend --variant abapa").press("f", "f", "q").left(resume+"\n", 0)
	term.start(resume).sees("2. North sows f").press("b", "q").left("--moves FfB ", 0)
	term.start("owari nim play 1 2 --first opponent").sees("leaving 1 1").press("q").left("1 1\n", 0)
	term.start("owari life watch blinker --paused").press("Down", "q").left("1 1\n", 0)
}

func TestTheResumeLinesOfRelease1StillOpen(t *testing.T) {
	term := newTerminal(t)
	for line := range strings.Lines(string(must(os.ReadFile("testdata/release-1/games.txt")))) {
		term.start(strings.TrimSpace(line)).press("q").left(line, 0)
	}
}
