package main

import (
	"errors"
	"flag"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
)

var update = flag.Bool("update", false, "add new flags to their list")

// TestMain puts owari on the PATH of all tests.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"owari": main}) }

func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"refuses": failsWith(cli.ExitWrongCall), "fails": failsWith(cli.ExitFailure)},
	})
}

// failsWith makes the command "NAME WORDS ARGUMENTS...": owari must exit with that
// code, print no result, and write one line that holds the words.
func failsWith(code int) func(*testscript.TestScript, bool, []string) {
	return func(ts *testscript.TestScript, _ bool, args []string) {
		got := exitCode(ts.Exec("owari", args[1:]...))
		if said := ts.ReadFile("stderr"); got != code || ts.ReadFile("stdout") != "" || strings.Count(said, "\n") != 1 || !strings.Contains(said, args[0]) {
			ts.Fatalf("exit code %d, with %s", got, strconv.Quote(said))
		}
	}
}

func exitCode(err error) int {
	var exit *exec.ExitError
	switch {
	case err == nil:
		return 0
	case errors.As(err, &exit):
		return exit.ExitCode()
	}
	return -1
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// owari runs the program in a folder, with no terminal.
func owari(t *testing.T, dir string, args ...string) (stdout, stderr string, code int) {
	t.Helper()
	var out, said strings.Builder
	cmd := exec.CommandContext(t.Context(), "owari", args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, append(cmd.Environ(), "TERM=dumb"), &out, &said
	code = exitCode(cmd.Run())
	return out.String(), said.String(), code
}

// allCommands returns every command that does work of its own.
func allCommands() (all []*cobra.Command) {
	for _, cmd := range rootCommand(cli.NewConsole()).Commands() {
		if cmd.HasSubCommands() {
			all = append(all, cmd.Commands()...)
		} else {
			all = append(all, cmd)
		}
	}
	return all
}
