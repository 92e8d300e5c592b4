//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// A terminal is a shell in a real terminal of 80 by 24, run by tmux.
type terminal struct {
	*testing.T
	dir string
}

func newTerminal(t *testing.T) terminal {
	t.Helper()
	if _, err := exec.LookPath("tmux"); err != nil || testing.Short() {
		t.Skip("needs tmux, and its time")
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
