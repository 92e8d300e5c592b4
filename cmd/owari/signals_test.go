//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"example.org/owari/cmd/owari/internal/cli"
)

// endless are commands that write for much longer than a test waits.
var endless = []string{
	"periods 1..1e6", "cycles 5000", "run 2 1 --steps 1e15", "orbit random:50:1 --samples 1e15", "census 1..85",
	"periods 9..60 --board ring:12:relay", "census 9..22 --board ring:12:relay", "run 4x16@ring:16:endless --steps 1e15",
	"predecessors 1e8 @ring:2:skip", "nim safe 1e15x3", "tchoukaillon board 1..1e6", "tchoukaillon least 1..1e5",
}

// begun starts a command, and returns once it has written a line.
func begun(t *testing.T, command string) (cmd *exec.Cmd, pipe io.Closer, out io.Reader, said *strings.Builder) {
	t.Helper()
	cmd, said = exec.CommandContext(t.Context(), "owari", strings.Fields(command+" --format json")...), new(strings.Builder)
	cmd.Stderr = said
	stdout := must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	rest := bufio.NewReader(stdout)
	return cmd, stdout, io.MultiReader(strings.NewReader(must(rest.ReadString('\n'))), rest), said
}

func TestAnInterruptKeepsTheFinishedRows(t *testing.T) {
	for _, command := range endless {
		cmd, _, out, _ := begun(t, command)
		if err := cmd.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		var rows []json.RawMessage
		err := json.Unmarshal(must(io.ReadAll(out)), &rows)
		if code := exitCode(cmd.Wait()); code != cli.ExitInterrupted || err != nil || len(rows) == 0 {
			t.Errorf("%s: exit code %d, with %d rows (%v)", command, code, len(rows), err)
		}
	}
}

// Each command first says its seed, and so shows that it is listening for signals.
func TestAnInterruptBeforeTheFirstRowLeavesAnEmptyTable(t *testing.T) {
	for _, command := range []string{"run random:640 @ring:160:endless --from 1e14 --max-steps 1e15", "orbit random:640 @ring:160:endless --max-steps 1e15"} {
		cmd := exec.CommandContext(t.Context(), "owari", strings.Fields(command+" --format json")...)
		var out strings.Builder
		cmd.Stdout = &out
		said := bufio.NewReader(must(cmd.StderrPipe()))
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		must(said.ReadString('\n'))
		if err := cmd.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		code := exitCode(cmd.Wait())
		var rows []json.RawMessage
		if err := json.Unmarshal([]byte(out.String()), &rows); code != cli.ExitInterrupted || err != nil || len(rows) > 0 {
			t.Errorf("%s: exit code %d, with %q (%v)", command, code, out.String(), err)
		}
	}
}

func TestAClosedPipeEndsACommandQuietly(t *testing.T) {
	for _, command := range endless {
		cmd, pipe, _, said := begun(t, command)
		if err := pipe.Close(); err != nil {
			t.Fatal(err)
		}
		if code := exitCode(cmd.Wait()); code != 0 || said.Len() > 0 && !strings.Contains(said.String(), "the seed is") {
			t.Errorf("%s: exit code %d, with %q", command, code, said)
		}
	}
}

// The test only waits for the end, which without a second signal would never come.
func TestASignalEndsACommandWhoseOutputNoOneReads(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		cmd, _, _, _ := begun(t, "run 1x100000 --steps 1e9")
		if err := cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		if code := exitCode(cmd.Wait()); code != cli.ExitInterrupted {
			t.Errorf("%v: exit code %d", signal, code)
		}
	}
}
