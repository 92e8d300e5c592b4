package main

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/owari/cmd/owari/internal/cli"
)

// checkList compares what is promised with a list. -update adds to the list, and
// never takes from it.
func checkList(t *testing.T, name string, now []string) {
	t.Helper()
	promised := slices.DeleteFunc(strings.Split(string(must(os.ReadFile(name))), "\n"), func(line string) bool { return line == "" })
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("a promise is broken: %s", line)
		}
	}
	for _, line := range now {
		if slices.Contains(promised, line) {
			continue
		}
		promised = append(promised, line)
		if !*update {
			t.Errorf("new, and promised for good if it is released (-update accepts it): %s", line)
		}
	}
	slices.Sort(promised)
	if *update {
		if err := os.WriteFile(name, []byte(strings.Join(promised, "\n")+"\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// offered returns what completion offers after those words.
func offered(t *testing.T, words ...string) (offers []string) {
	t.Helper()
	out, _, _ := owari(t, "", append([]string{"__completeNoDesc"}, words...)...)
	return slices.DeleteFunc(strings.Fields(out), func(word string) bool { return word[0] == ':' })
}

var flagInHelp = regexp.MustCompile(`(?m)^  (?:(-\w), )?(--[\w-]+)( WORD| BOARD)?`)

func TestCommandsAndFlags(t *testing.T) {
	var all []string
	for _, cmd := range allCommands() {
		name := cli.Name(cmd)
		for _, flag := range flagInHelp.FindAllStringSubmatch(checkExample(t, "", "owari help "+name), -1) {
			short, long, takesWords := flag[1], flag[2], flag[3] != ""
			all = append(all, name+" "+long)
			if short != "" {
				all = append(all, name+" "+short)
			}
			if takesWords {
				for _, word := range offered(t, append(strings.Fields(name), long, "")...) {
					all = append(all, name+" "+long+" "+word)
				}
			}
		}
	}
	for _, name := range patternNames() {
		all = append(all, "pattern "+name)
	}
	checkList(t, "testdata/flags.txt", all)
}

// Each file of a release has beside it the starts that it must give, with their boards.
func TestTheFilesOfEachReleaseStillOpen(t *testing.T) {
	wants := must(filepath.Glob("testdata/release-*/*.want"))
	for _, want := range wants {
		out, said, _ := owari(t, "", "orbit", "--format", "csv", "--file", strings.TrimSuffix(want, ".want"))
		var got strings.Builder
		for row := range strings.Lines(out) {
			cells := strings.Split(row, ",")
			got.WriteString(cells[0] + "," + cells[6] + "\n")
		}
		if got.String() != "start,board\n"+string(must(os.ReadFile(want))) {
			t.Errorf("%s: got\n%s%s", want, &got, said)
		}
	}
	if len(wants) < 30 {
		t.Errorf("only %d files were found", len(wants))
	}
}

var update = flag.Bool("update", false, "add new flags to their list")
