//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"example.org/owari/cmd/owari/internal/cli"
)

func TestBareOwariSettlesIntoAMarchingGroup(t *testing.T) {
	newTerminal(t).start("owari").press("+", "+", "+", "+").sees("It has settled").press("C-c").left("4 3 2 1\n", 0)
}

func TestQuittingUnderAFloodOfKeys(t *testing.T) {
	newTerminal(t).start("owari watch --paused").press("Down", "Right", "q"+strings.Repeat("x", 400)).left("5 3 2\n", 0)
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	term := newTerminal(t)
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT} {
		if err := syscall.Kill(term.startKnown("owari watch lap --paused").pid(), signal); err != nil {
			t.Fatal(err)
		}
		term.left("9 0 1 0 @ring:4\n", cli.ExitInterrupted)
	}
}

func TestSuspendingAndResuming(t *testing.T) {
	term := newTerminal(t).start("owari watch --paused").press("C-z").left("", 128+int(syscall.SIGTSTP))
	term.start("fg").press("Down").sees("step 1").press("q").left("5 3 2\n", 0)
}

func TestPasteClickResizeAndSave(t *testing.T) {
	term := newTerminal(t).start("echo 2 1 | owari watch --file - --paused")
	term.tmux("set-buffer", "q 4 2 2", ";", "paste-buffer", "-p")
	term.sees("pattern: q 4 2 2").press("Home", "DC", "Enter").sees("period 2").press("a").sees("unit")
	term.tmux("send-keys", "-l", "\x1b[<0;16;11M\x1b[<0;16;11m")
	term.sees("9 pebbles").press("s").sees("Saved spacetime.png").press("s").sees("Saved spacetime-2.png")
	term.tmux("resize-window", "-x", "30", "-y", "6")
	term.sees("Enlarge")
	term.tmux("resize-window", "-x", "140", "-y", "44")
	term.sees("▄███▄").press("q").left("4 3 2\n", 0)
}

func TestBesideTakesAPatternWithSpaces(t *testing.T) {
	newTerminal(t).start("owari watch 4 2 2 --beside 4 3 1 --paused").sees("period 4").press("q").left("4 3 1\n4 2 2\n", 0)
}

func TestPlainTerminals(t *testing.T) {
	term := newTerminal(t)
	for _, command := range []string{"LC_ALL=C owari lab", "LC_ALL=de_DE.ISO-8859-1 owari lab", "TERM=unheard-of owari lab --ascii"} {
		if screen := term.start(command).screen(); strings.ContainsFunc(screen, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("%s:\n%s", command, screen)
		}
		term.press("q").left("3 2 1\n", 0)
	}
	term.start("NO_COLOR=1 owari watch 4 2 2")
	if screen := term.tmux("capture-pane", "-p", "-e"); regexp.MustCompile(`[\[;](7|[34][0-8])[;m]`).MatchString(screen) {
		t.Errorf("there is colour or reverse video: %q", screen)
	}
}

// The tutorial's tables have the keys in their first column, and in their second, in
// bold, what the screen then says. A line "$ owari lab" starts a screen.
func TestTheTutorialsKeys(t *testing.T) {
	term, rows := newTerminal(t), 0
	keys, bold := regexp.MustCompile("`([^`]+)`"), regexp.MustCompile(`\*\*([^*]+)\*\*`)
	tmuxNames := map[string]string{"→": "Right", "←": "Left", "↓": "Down", "↑": "Up", "Esc": "Escape"}
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(root, "docs/tutorial.md"))))) {
		if command, ok := strings.CutPrefix(strings.TrimSpace(line), "$ "); ok && opensAScreen(command) {
			term.start(command)
		}
		if cells := strings.Split(line, "|"); strings.HasPrefix(line, "| `") {
			for _, key := range keys.FindAllStringSubmatch(cells[1], -1) {
				if name, special := tmuxNames[key[1]]; special {
					key[1] = name
				}
				term.press(key[1])
				if key[1] == "q" {
					term.sees("code 0.")
				}
			}
			for _, text := range bold.FindAllStringSubmatch(cells[2], -1) {
				term.sees(text[1])
			}
			rows++
		}
	}
	if rows < 10 {
		t.Errorf("only %d rows of keys were found", rows)
	}
}

func TestAStopFromOutsideGivesTheTerminalBack(t *testing.T) {
	term := newTerminal(t).startKnown("owari watch --paused")
	if err := syscall.Kill(term.pid(), syscall.SIGTSTP); err != nil {
		t.Fatal(err)
	}
	term.left("", 128+int(syscall.SIGTSTP)).start("fg").press("Down").sees("step 1").press("q").left("5 3 2\n", 0)
}

func TestASuspendedJobCanBeKilled(t *testing.T) {
	term := newTerminal(t).startKnown("owari watch --paused").press("C-z").left("", 128+int(syscall.SIGTSTP))
	// That is what kill %1 does in bash.
	term.enter("kill $(cat pid); kill -CONT $(cat pid)").sees("3 4 2 1\n").sees("interrupted").left("", 0)
}

func TestQuittingTellsWhatBecameOfASave(t *testing.T) {
	term := newTerminal(t).start("owari watch 1000 --paused").press("sq").left("wrote spacetime.png", 0)
	term.start("mkdir gone; (cd gone; rmdir ../gone; owari watch --paused)").press("sq").left("cannot write spacetime.png", cli.ExitFailure)
}

func TestAFindOutlivesTheViewer(t *testing.T) {
	term := newTerminal(t).start("owari watch 1 2 1 2 1 1 2 --paused").press("c", "w", "slow", "Enter").sees("Kept in")
	term.press("q").sees("the run started from 1 2 1 2 1 1 2").left("4 3 2 1\n", 0)
	term.start("owari watch --paused").press("o").sees("slow            1 2 1 2 1 1 2").press("q").sees("code 0")
	term.enter("owari orbit --file kept-patterns.csv --format csv").sees("1 2 1 2 1 1 2,10,18,1")
}
