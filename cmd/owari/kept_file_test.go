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

func TestViewersThatBeginAFileAtOnceWriteOneHeader(t *testing.T) {
	folder, n := t.TempDir(), automaton.Named{Name: "a", Pattern: must(automaton.Parse("4 2"))}
	for try := range 50 {
		name := filepath.Join(folder, fmt.Sprint(try))
		var viewers sync.WaitGroup
		for range 4 {
			viewers.Go(func() { must((&keptFile{name: name}).keep(n)) })
		}
		viewers.Wait()
		if text := string(must(os.ReadFile(name))); text != "name,pattern,board\n"+strings.Repeat("a,4 2,line\n", 4) {
			t.Fatalf("the file holds\n%s", text)
		}
	}
}

func TestATableIsKeptUpAsASpreadsheetLeftIt(t *testing.T) {
	p := must(automaton.Parse("3 1 0 1 @ring:4:relay"))
	for _, text := range []string{
		"name;pattern;board\na;1;line\n", "Name,Pattern,Board\r\na,1,line\r\n", "name,pattern,board,note\na,1,line,fine\n",
		"My finds\n\nNo.\tboard\tpattern\tname\n1\tline\t1\ta\n", `"name","pattern","board"` + "\n" + `"a","1","line"`,
	} {
		k := keptFileOf(t, text)
		must(k.keep(automaton.Named{Name: "b; c, d", Pattern: p}))
		if all := must(k.patterns()); len(all) != 2 || all[0].Name != "a" || all[1].Name != "b; c, d" || !all[1].Pattern.Equal(p) {
			t.Errorf("%q now holds %v", text, all)
		}
	}
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	inUTF16 := "\xff\xfe" + strings.Join(strings.Split("name,pattern,board\na,1,line\n", ""), "\x00") + "\x00"
	for text, reason := range map[string]string{
		"Dear diary\n": "no column name", "4 2 2\n": "no column name", "name,pattern\na,1\n": "no column board",
		"name,pattern,board\n\"open,1,line\n": "line 2: a quote", "name,pattern,board\na,1,\"line": "line 2: a quote",
		"name,pattern,board\na,1,line\n\x1a": "line 3", "name,pattern,board\nZo\xeb,1,line\n": "UTF-8", inUTF16: "UTF-8",
	} {
		k := keptFileOf(t, text)
		_, err := k.keep(automaton.Named{Pattern: must(automaton.Parse("1"))})
		if now := string(must(os.ReadFile(k.name))); err == nil || !strings.Contains(err.Error(), reason) || now != text {
			t.Errorf("%q became %q, with the error %v", text, now, err)
		}
	}
}
