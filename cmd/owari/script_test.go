package main

import (
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.org/owari/cmd/owari/internal/cli"
)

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

func TestAMessageCannotDriveTheTerminal(t *testing.T) {
	_, said, _ := owari(t, "", "orbit", "--file", "a\x1b[2J\nb")
	if !strings.HasPrefix(said, "owari: a [2J b:") {
		t.Errorf("it says %q", said)
	}
}
