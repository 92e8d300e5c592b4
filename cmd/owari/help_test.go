package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.org/owari/cmd/owari/internal/cli"
)

func TestTheHelpOfEveryCommand(t *testing.T) {
	if testing.Short() {
		t.Skip("runs every example")
	}
	dir, manual := exampleFolder(t), string(must(os.ReadFile(filepath.Join(root, "docs/commands.md"))))
	for _, cmd := range allCommands() {
		name := cli.Name(cmd)
		help := checkExample(t, dir, "owari "+name+" --help")
		for example := range strings.SplitSeq(cmd.Example, "\n") {
			example = strings.TrimSpace(example)
			checkExample(t, dir, example)
			if !strings.Contains(help, example) || !strings.HasPrefix(example, "owari "+name) {
				t.Errorf("%s: the help lacks %s", name, example)
			}
		}
		if wide := regexp.MustCompile(`.{81,}`).FindString(help); wide != "" {
			t.Errorf("%s: wider than 80 columns: %s", name, wide)
		}
		if !strings.Contains(manual, "`"+name) {
			t.Errorf("the manual lacks %s", name)
		}
	}
}
