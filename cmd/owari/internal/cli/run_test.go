//go:build unix

package cli

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/table"
)

// stall writes one row, interrupts itself, and then works on without noticing.
func stall(console *Console) *cobra.Command {
	cmd := &cobra.Command{Use: "stall"}
	c := NewCall(console, cmd)
	c.WritesTable()
	layout := table.Layout[int]{Columns: []table.Column[int]{table.IntColumn("n", func(n int) int { return n })}}
	cmd.RunE = func(*cobra.Command, []string) error {
		return WriteFallible(c, layout, func(yield func(int, error) bool) {
			if yield(7, nil) && syscall.Kill(os.Getpid(), syscall.SIGINT) == nil {
				time.Sleep(time.Hour)
			}
		})
	}
	return cmd
}

func TestATableIsClosedThoughItsWorkDoesNotNoticeAnInterrupt(t *testing.T) {
	const isChild = "OWARI_TEST_STALL"
	if os.Getenv(isChild) != "" {
		console, root := NewConsole(), &cobra.Command{Use: "owari"}
		root.AddCommand(stall(console))
		os.Exit(Run(console, root, []string{"stall", "--format", "json"}))
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	var said strings.Builder
	child.Env, child.Stderr = append(os.Environ(), isChild+"=1"), &said
	out, err := child.Output()
	if child.ProcessState.ExitCode() != ExitInterrupted || string(out) != "[ {\"n\":7}\n]\n" || said.String() != "owari: interrupted\n" {
		t.Errorf("it wrote %q, said %q, and ended with %v", out, said.String(), err)
	}
}
