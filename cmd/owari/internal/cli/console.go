package cli

import (
	"fmt"
	"os"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"example.org/owari/automaton"
	"example.org/owari/automaton/words"
)

const (
	progressDelay = 400 * time.Millisecond // how long work must have taken before it counts as slow
	progressPause = 100 * time.Millisecond // between two drawings of the progress
)

// A Console is standard output, for results, and standard error, for notes and
// progress. It keeps the two from writing over each other on a terminal.
type Console struct {
	outIsTerminal, errIsTerminal bool

	// cutShort closes the table that is being written, if there is one.
	cutShort atomic.Pointer[func() error]

	bar     *progressbar.ProgressBar
	total   int64 // the work that the bar stands for
	midLine bool  // the terminal's last line holds part of a result
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// NewConsole returns the console of the process.
func NewConsole() *Console {
	return &Console{outIsTerminal: isTerminal(os.Stdout), errIsTerminal: isTerminal(os.Stderr)}
}

// IsInteractive reports whether a person types the input and sees the results.
func (c *Console) IsInteractive() bool { return c.outIsTerminal && isTerminal(os.Stdin) }

// Write writes results to standard output.
func (c *Console) Write(p []byte) (int, error) {
	if c.outIsTerminal && len(p) > 0 {
		c.clearProgress()
		c.midLine = p[len(p)-1] != '\n'
	}
	n, err := os.Stdout.Write(p)
	if err != nil {
		return n, failure{err}
	}
	return n, nil
}

// Print is Write for a string.
func (c *Console) Print(text string) error {
	_, err := c.Write([]byte(text))
	return err
}

// Note writes one line to standard error.
func (c *Console) Note(text string) {
	c.clearProgress()
	fmt.Fprintln(os.Stderr, "owari:", oneLine(text))
}

// Size returns the size of the terminal which shows the results, if one does.
func (c *Console) Size() (columns, rows int, known bool) {
	columns, rows, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil || columns == 0 {
		return 80, 24, false
	}
	return columns, rows, true
}

// Progress returns a reporter that draws on the terminal once the work proves slow:
// a bar with the time left if the total is known, and else a spinner.
func (c *Console) Progress(what string) automaton.Progress { return c.CountedProgress(what, "") }

// CountedProgress is Progress for work that is done in a unit, such as "start". It also says how many are done.
func (c *Console) CountedProgress(what, unit string) automaton.Progress {
	c.EndProgress()
	nextDrawing := time.Now().Add(progressDelay)
	return func(done, total int64) {
		if !c.errIsTerminal || c.midLine || time.Now().Before(nextDrawing) {
			return
		}
		nextDrawing = time.Now().Add(progressPause)
		if total != c.total { // another part of the work has begun
			c.EndProgress()
		}
		if c.bar == nil {
			c.total = total
			if total == 0 {
				total = -1 // which asks for a spinner
			}
			c.bar = progressbar.NewOptions64(total,
				progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(what),
				progressbar.OptionSetWidth(20), progressbar.OptionSetTheme(progressbar.ThemeASCII),
				progressbar.OptionSpinnerType(9), progressbar.OptionSetSpinnerChangeInterval(0),
				progressbar.OptionClearOnFinish())
		}
		description := what
		if unit != "" && done > 0 {
			description += ": " + words.GroupedCount(done, unit) + " so far"
		}
		_ = c.bar.Set64(done)       // progress that cannot be shown is no reason to stop
		c.bar.Describe(description) // which always draws, whereas Set64 waits for the next whole per cent
	}
}

func (c *Console) clearProgress() {
	if c.bar != nil && !c.midLine {
		_ = c.bar.Clear()
	}
}

// EndProgress takes any bar or spinner off the terminal.
func (c *Console) EndProgress() {
	c.clearProgress()
	c.bar = nil
}
