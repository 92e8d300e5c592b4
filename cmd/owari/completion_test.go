//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// Each shell is started bare, loads the script as the help says, and is sent real Tabs. The usual
// Tab of zsh expands the word under the cursor before it asks any script, so here it only completes.
func TestCompletionInRealShells(t *testing.T) {
	const bashCompletion = "/usr/share/bash-completion/bash_completion"
	const loadInBash = `eval "$(owari completion bash)"` // the bash 3.2 of macOS cannot source a pipe
	for name, shell := range map[string]struct{ start, load, needs string }{
		"bash":                 {"bash --norc", loadInBash, ""},
		"with bash-completion": {"bash --norc", "source " + bashCompletion + "; " + loadInBash, bashCompletion},
		"zsh":                  {"zsh -f", "autoload compinit; compinit -D -u; bindkey '^I' complete-word; source <(owari completion zsh)", ""},
		"fish":                 {"fish -N", "set fish_autosuggestion_enabled 0; owari completion fish | source", ""},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath(strings.Fields(shell.start)[0]); err != nil {
				t.Skip("needs", name)
			}
			if _, err := os.Stat(cmp.Or(shell.needs, ".")); err != nil {
				t.Skip("needs", shell.needs)
			}
			term := newTerminal(t).press("mkdir 'our dir'; touch my-patterns.csv 'two words.csv' 'our dir/inner.csv'; HOME=$PWD "+shell.start, "Enter")
			term.press(shell.load+` && echo it is' 'loaded`, "Enter").sees("it is loaded")
			if screen := term.screen(); regexp.MustCompile(`(?i)not found|unknown|error`).MatchString(screen) {
				t.Errorf("the script does not load cleanly:\n%s", screen)
			}
			for _, c := range [][2]string{
				{"orbit 3 --board ring:12:s", "orbit 3 --board ring:12:skip"},
				{"orbit 3 --board=ring:7:s", "orbit 3 --board=ring:7:skip"},
				{"orbit 3 --format=c", "orbit 3 --format=csv"},
				{"orbit 3 @ring:5:skip:r", "orbit 3 @ring:5:skip:relay"},
				{"help cen", "help census"},
				{"plot spa", "plot spacetime"},
				{"game play --les", "game play --lesson"},
				{"watch avala", "watch avalanche"},
				{`orbit --file two\ w`, `orbit --file two\ words.csv`},
				{`orbit --file "two w`, `orbit --file "two words.csv"`},
				{`orbit --file 'two w`, `orbit --file 'two words.csv'`},
				{`orbit --file our\ dir/`, `orbit --file our\ dir/inner.csv`},
				{`orbit --file "our dir/in`, `orbit --file "our dir/inner.csv"`},
				{`orbit --file=two\ w`, `orbit --file=two\ words.csv`},
				{`orbit 3 > two\ w`, `orbit 3 > two\ words.csv`},
				{`orbit --file "a b" --form`, `orbit --file "a b" --format`},
				{"plot periods --title '' --sc", "plot periods --title '' --scale"},
				{`plot periods  --title ""  --x-l`, `plot periods  --title ""  --x-label`},
				{"orbit 3 --board swe", "orbit 3 --board sweep"},
				{"orbit --file ~/my-", "orbit --file ~/my-patterns.csv"},
				{"orbit --file my-", "orbit --file my-patterns.csv"},
			} {
				term.press("C-u", "owari "+c[0], "Tab").sees("owari " + c[1])
			}
			term.press("C-u", "owari orbit 3 > my-", "Tab").sees("> my-patterns.csv")
			term.press("C-u", "owari orbit --file=my-", "Tab").sees("--file=my-patterns.csv")
			completesWithoutRunning(term)
		})
	}
}

func completesWithoutRunning(term terminal) {
	term.Helper()
	results := filepath.Join(term.dir, "results.csv")
	if err := os.WriteFile(results, []byte("precious"), 0o600); err != nil {
		term.Fatal(err)
	}
	for i, line := range []string{
		"census 1..9 > results.csv", "census 1..9 >results.csv ", "census 9 2>results.csv --for", "census 9 >>results.csv --for",
		"census 9 >made ", "orbit $(touch made) --for", "orbit `touch made` --for", `orbit "$(touch made)" --for`, "orbit (touch made) --for",
		"orbit 3 | touch made ", "orbit <(touch made) --for", `orbit '$(touch made) `, `orbit --file "$(touch made)/`, "plot periods -o made.png --dp",
	} {
		mark := fmt.Sprint("mark", i)
		term.press("C-u", "owari "+line, "Tab", "Tab", "C-e", " "+mark).sees(mark)
		made, _ := filepath.Glob(filepath.Join(term.dir, "made*"))
		if now := string(must(os.ReadFile(results))); now != "precious" || made != nil {
			term.Fatalf("after Tab on %q the results are %q, and it made %q", line, now, made)
		}
	}
}
