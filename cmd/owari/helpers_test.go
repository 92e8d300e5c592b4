package main

import (
	"encoding/csv"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"

	"example.org/owari/cmd/owari/internal/cli"
)

// TestMain puts owari on the PATH of all tests.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"owari": main}) }

const root = "../.."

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

var screenCommand = regexp.MustCompile(`^owari( watch| lab| \w+ play| life watch|$)`)

func opensAScreen(command string) bool { return screenCommand.MatchString(command) }

// checkExample runs a command, and returns its output. A screen must get as far as
// asking for a terminal.
func checkExample(t *testing.T, dir, command string) string {
	t.Helper()
	var words []string
	for _, word := range regexp.MustCompile(`'[^']*'|\S+`).FindAllString(command, -1) {
		words = append(words, strings.Trim(word, "'"))
	}
	stdout, stderr, code := owari(t, dir, words[1:]...)
	if code != 0 && (!opensAScreen(command) || !strings.Contains(stderr, "no terminal")) {
		t.Errorf("%s: exit code %d: %s", command, code, stderr)
	}
	return stdout
}

func exampleFolder(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "patterns.csv"), []byte("3,4,2,1\n4,2,2,\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

// csvRows returns the rows under the header.
func csvRows(text string) [][]string {
	return must(csv.NewReader(strings.NewReader(text)).ReadAll())[1:]
}
