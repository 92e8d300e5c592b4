package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// onOneTerminal runs a test on a clock of its own. Its second argument returns the lines that a terminal would show.
func onOneTerminal(t *testing.T, test func(c *Console, shown func() string)) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "terminal")
	terminal, err := os.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	stdout, stderr := os.Stdout, os.Stderr
	os.Stdout, os.Stderr = terminal, terminal
	defer func() {
		os.Stdout, os.Stderr = stdout, stderr
		if err := terminal.Close(); err != nil {
			t.Error(err)
		}
	}()
	synctest.Test(t, func(t *testing.T) {
		test(&Console{outIsTerminal: true, errIsTerminal: true}, func() string {
			written, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			return overwritten(string(written))
		})
	})
}

// overwritten lets the text after each carriage return cover the beginning of its line.
func overwritten(written string) string {
	lines := strings.Split(written, "\n")
	for i, line := range lines {
		shown := ""
		for part := range strings.SplitSeq(line, "\r") {
			shown = part + shown[min(len(part), len(shown)):]
		}
		lines[i] = strings.TrimRight(shown, " ")
	}
	return strings.Join(lines, "\n")
}

func TestProgressShowsOnlyForSlowWorkAndNeverCoversAResult(t *testing.T) {
	onOneTerminal(t, func(c *Console, shown func() string) {
		progress := c.Progress("counting")
		report := func(done, total int64) {
			time.Sleep(progressDelay)
			progress(done, total)
		}
		show := func(text string) {
			if err := c.Print(text); err != nil {
				t.Error(err)
			}
		}
		for i, step := range []struct {
			do           func()
			above, inBar string
		}{
			{func() { progress(10, 100) }, "", ""},
			{func() { report(25, 100) }, "", "25%"},
			{func() { show("one\n") }, "one\n", ""},
			{func() { report(30, 100) }, "one\n", "30%"},
			{func() { show("tw") }, "one\ntw", ""},
			{func() { report(40, 100) }, "one\ntw", ""},
			{func() { show("o\n") }, "one\ntwo\n", ""},
			{func() { report(5, 10) }, "one\ntwo\n", "50%"},
			{func() { c.Note("so") }, "one\ntwo\nowari: so\n", ""},
			{func() { report(7, 0) }, "one\ntwo\nowari: so\n", "counting"},
			{c.EndProgress, "one\ntwo\nowari: so\n", ""},
		} {
			step.do()
			bar, hasAbove := strings.CutPrefix(shown(), step.above)
			if !hasAbove || !strings.Contains(bar, step.inBar) || (bar == "") != (step.inBar == "") {
				t.Errorf("after step %d the terminal shows %q", i, shown())
			}
		}
	})
}

func TestProgressShowsBeforeItsFirstPerCentAndWithoutATotalHasNoShare(t *testing.T) {
	onOneTerminal(t, func(c *Console, shown func() string) {
		plain := c.Progress("counting")
		time.Sleep(progressDelay)
		if plain(1, 1000); !strings.Contains(shown(), " 0%") {
			t.Errorf("the terminal shows %q", shown())
		}
		counted := c.CountedProgress("walking", "start")
		time.Sleep(progressDelay)
		if counted(12_345, 0); !strings.Contains(shown(), "walking: 12,345 starts so far") || strings.Contains(shown(), "%") {
			t.Errorf("the terminal shows %q", shown())
		}
	})
}

func TestProgressStaysOutOfAFile(t *testing.T) {
	onOneTerminal(t, func(c *Console, shown func() string) {
		c.errIsTerminal = false
		progress := c.Progress("counting")
		time.Sleep(progressDelay)
		if progress(25, 100); shown() != "" {
			t.Errorf("the file has %q", shown())
		}
	})
}

// A new terminal has no size until someone gives it one, as on a serial line.
func TestATerminalWithoutASizeCountsAsTheUsualOne(t *testing.T) {
	terminal, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		t.Skip(err)
	}
	stdout := os.Stdout
	os.Stdout = terminal
	columns, rows, known := new(Console).Size()
	os.Stdout = stdout
	if err := terminal.Close(); err != nil || columns != 80 || rows != 24 || known {
		t.Errorf("it has %d columns and %d rows, known %v, with %v", columns, rows, known, err)
	}
}
