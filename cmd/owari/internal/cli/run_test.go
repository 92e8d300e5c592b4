//go:build unix

package cli

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"example.org/owari/cmd/owari/internal/table"
)

// stall writes one row, interrupts itself, and then works on without noticing.
func stall(c *Call) Action {
	c.WritesTable()
	layout := table.Layout[int]{Columns: []table.Column[int]{table.IntColumn("n", func(n int) int { return n })}}
	return func([]string) error {
		return WriteFallible(c, layout, func(yield func(int, error) bool) {
			if yield(7, nil) && syscall.Kill(os.Getpid(), syscall.SIGINT) == nil {
				time.Sleep(time.Hour)
			}
		})
	}
}

func TestATableIsClosedThoughItsWorkDoesNotNoticeAnInterrupt(t *testing.T) {
	const isChild = "OWARI_TEST_STALL"
	if os.Getenv(isChild) != "" {
		program := Program{Sections: []Section{{Title: "Tests", Commands: []Command{{Name: "stall", Setup: stall}}}}}
		os.Exit(program.Run([]string{"stall", "--format", "json"}))
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	var said strings.Builder
	child.Env, child.Stderr = append(os.Environ(), isChild+"=1"), &said
	out, err := child.Output()
	if child.ProcessState.ExitCode() != ExitInterrupted || string(out) != "[ {\"n\":7}\n]\n" || said.String() != "owari: interrupted\n" {
		t.Errorf("it wrote %q, said %q, and ended with %v", out, said.String(), err)
	}
}
