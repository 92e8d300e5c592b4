//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"

	"example.org/owari/cmd/owari/internal/cli"
)

// A terminal is a shell in a real terminal of 80 by 24, run by tmux.
type terminal struct {
	*testing.T
	dir string
}

func newTerminal(t *testing.T) terminal {
	t.Helper()
	if _, err := exec.LookPath("tmux"); err != nil {
		t.Skip("needs tmux")
	}
	t.Parallel()
	const noHistory = "HISTFILE=" // bash would write it while the folder is being removed
	term := terminal{t, t.TempDir()}
	term.tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", term.dir,
		"env", "LC_ALL=C.UTF-8", "PS1=ready ", "ENV=", noHistory, "PATH="+os.Getenv("PATH"), "sh", "-i")
	t.Cleanup(func() { term.tmux("kill-server") })
	return term.sees("ready")
}

func (t terminal) tmux(args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(context.Background(), "tmux", append([]string{"-S", "./socket", "-f", os.DevNull, "-u"}, args...)...)
	cmd.Dir = t.dir // so that the socket's name is short enough
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("tmux %v: %v: %s", args, err, out)
	}
	return string(out)
}

// start runs a screen, and waits for its footer.
func (t terminal) start(command string) terminal {
	t.Helper()
	return t.enter(command).sees("q quit")
}

func (t terminal) enter(command string) terminal {
	t.Helper()
	return t.press(`printf '\033[H\033[2J'; `+command+"; echo code $?.", "Enter")
}

func (t terminal) press(keys ...string) terminal {
	t.Helper()
	t.tmux(append([]string{"send-keys", "--"}, keys...)...)
	return t
}

func (t terminal) screen() string { return t.tmux("capture-pane", "-p", "-J") }

// until waits for something. The deadline only ends a test that would hang.
func (t terminal) until(what string, happened func() bool) terminal {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %q:\n%s", what, t.screen())
		}
	}
	return t
}

func (t terminal) sees(text string) terminal {
	t.Helper()
	return t.until(text, func() bool { return strings.Contains(t.screen(), text) })
}

// left checks the last line and the exit code, and that the terminal is as it was.
func (t terminal) left(lastLine string, code int) terminal {
	t.Helper()
	t.sees(fmt.Sprintf("code %d.", code)).sees(lastLine)
	if modes := t.tmux("display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}"); modes != "0 0 1\n" {
		t.Errorf("the terminal's modes are %q", modes)
	}
	return t.enter("stty -a").sees(" icanon")
}

// pid returns that of a program started by startKnown.
func (t terminal) pid() int {
	return must(strconv.Atoi(strings.TrimSpace(string(must(os.ReadFile(filepath.Join(t.dir, "pid")))))))
}

func (t terminal) startKnown(command string) terminal {
	t.Helper()
	return t.start("sh -c 'echo $$ >pid; exec " + command + "'")
}

func TestBareOwariSettlesIntoAMarchingGroup(t *testing.T) {
	newTerminal(t).start("owari").press("+", "+", "+", "+").sees("A marching group").press("C-c").left("4 3 2 1\n", 0)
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

func TestRunFitsTheTerminal(t *testing.T) {
	term := newTerminal(t).enter("owari run 100 --steps 5").sees("code 0.")
	if screen := term.screen(); strings.Count(screen, " ...") != 5 || regexp.MustCompile(`(?m)^ ?\d  .{78}`).MatchString(screen) {
		t.Errorf("the rows are not cut at the edge:\n%s", screen)
	}
}

func TestAGameResumesFromTheLineThatItPrints(t *testing.T) {
	const resume = "owari game play --moves Ff --variant abapa --opponent friend"
	term := newTerminal(t).start("owari game play --opponent friend --variant abapa").press("f", "f", "q").left(resume+"\n", 0)
	term.start(resume).sees("2. North sows f").press("b", "q").left("--moves FfB ", 0)
	term.start("owari nim play 1 2 --first opponent").sees("leaving 1 1").press("q").left("1 1\n", 0)
	term.start("owari life watch blinker --paused").press("Down", "q").left("1 1\n", 0)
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

func TestTheResumeLinesOfRelease1StillOpen(t *testing.T) {
	term := newTerminal(t)
	for line := range strings.Lines(string(must(os.ReadFile("testdata/release-1/games.txt")))) {
		term.start(strings.TrimSpace(line)).press("q").left(line, 0)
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
