package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"example.org/owari/automaton"
)

func keptFileOf(t *testing.T, text string) *keptFile {
	t.Helper()
	k := &keptFile{name: filepath.Join(t.TempDir(), "kept.csv")}
	if err := os.WriteFile(k.name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return k
}

func TestKeptPatternsComeBackWithTheirNames(t *testing.T) {
	k := keptFileOf(t, "\ufeffname,pattern,board\r\nold,2 1,line")
	names := []string{"=1+1", "@home", "-", "Ada's, and more", "#1", "Zoë", "4 2 2", "name", "", "# mine", `say "hi"`, "'tis the pupils'", "'=1", "می\u200cخواهم"}
	p := must(automaton.Parse("3 1 0 1 @ring:4:relay"))
	for _, name := range names {
		must(k.keep(automaton.Named{Name: name, Pattern: p}))
	}
	all := must(k.patterns())
	if len(all) != 1+len(names) || all[0].Name != "old" {
		t.Fatalf("the file holds %v", all)
	}
	for i, n := range all[1:] {
		if n.Name != names[i] || !n.Pattern.Equal(p) {
			t.Errorf("%q came back as %q, %s", names[i], n.Name, n.Pattern.Notation())
		}
	}
	if text := string(must(os.ReadFile(k.name))); !strings.Contains(text, "\n'=1+1,3 1 0 1,ring:4:relay\n") {
		t.Errorf("a spreadsheet would work out a name:\n%s", text)
	}
}

func TestTwoViewersLoseNoRows(t *testing.T) {
	const each = 20
	name := filepath.Join(t.TempDir(), "kept.csv")
	var viewers sync.WaitGroup
	for viewer := range 2 {
		viewers.Go(func() {
			k := &keptFile{name: name}
			for i := range each {
				must(k.keep(automaton.Named{Name: fmt.Sprint("find ", viewer, i), Pattern: must(automaton.Parse("4 2 2"))}))
			}
		})
	}
	viewers.Wait()
	if all := must((&keptFile{name: name}).patterns()); len(all) != 2*each {
		t.Errorf("%d rows are left", len(all))
	}
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	inUTF16 := "\xff\xfe" + strings.Join(strings.Split("name,pattern,board\na,1,line\n", ""), "\x00") + "\x00"
	for _, text := range []string{
		"Dear diary\n", "4 2 2\n", "name;pattern;board\na;1;line\n", "name,pattern,board\n\"open,1,line\n",
		"name,pattern,board\nZo\xeb,1,line\n", inUTF16,
	} {
		k := keptFileOf(t, text)
		_, err := k.keep(automaton.Named{Pattern: must(automaton.Parse("1"))})
		if now := string(must(os.ReadFile(k.name))); err == nil || now != text {
			t.Errorf("%q became %q, with the error %v", text, now, err)
		}
	}
}
