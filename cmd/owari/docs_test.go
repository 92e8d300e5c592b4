package main

import (
	"cmp"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.org/owari/automaton"
)

func docPages() []string {
	return append(must(filepath.Glob(filepath.Join(root, "docs/*.md"))), filepath.Join(root, "README.md"))
}

// In a console block, a line that begins with "$ " is run, and the lines under it are
// its output. A line "..." stands for any lines.
func TestTheExamplesInTheDocs(t *testing.T) {
	if testing.Short() {
		t.Skip("runs every example")
	}
	dir, examples := exampleFolder(t), 0
	for _, page := range docPages() {
		for _, block := range regexp.MustCompile("(?s)```console(\n.*?)\n```").FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
			for _, example := range strings.Split(block[1], "\n$ ")[1:] {
				command, shown, _ := strings.Cut(example+"\n", "\n")
				want := `\A` + strings.ReplaceAll(regexp.QuoteMeta(shown), `\.\.\.`+"\n", `(?s:.*)`) + `\z`
				if got := checkExample(t, dir, command); !regexp.MustCompile(want).MatchString(got) {
					t.Errorf("%s: %s prints\n%s", page, command, got)
				}
				examples++
			}
		}
	}
	if examples < 20 {
		t.Errorf("only %d examples were found", examples)
	}
}

func TestLinksLeadSomewhereAndPicturesCanBeRemade(t *testing.T) {
	recipes := string(must(os.ReadFile("pictures.go")))
	for _, page := range docPages() {
		for _, link := range regexp.MustCompile(`(!?)\[[^\]]*\]\(([^)#:]+)[)#]`).FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[2])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
			if link[1] == "!" && !strings.Contains(recipes, "/"+filepath.Base(link[2])+"\n") {
				t.Errorf("%s: go generate does not make %s", page, link[2])
			}
		}
	}
}

// Each cell is held to something other than the census: 2^(n-1), the law, the formula,
// and the orbit of the slowest start.
func TestTheKeptCensusIsRight(t *testing.T) {
	kept := must(filepath.Abs(filepath.Join(root, "docs/census-line.csv")))
	rows := csvRows(string(must(os.ReadFile(kept))))
	orbits, _, _ := owari(t, "", "orbit", "--file", kept, "--format", "csv")
	if len(rows) != 100 || len(csvRows(orbits)) != 100 {
		t.Fatalf("%d rows", len(rows))
	}
	for i, orbit := range csvRows(orbits) {
		n := i + 1
		starts := new(big.Int).Lsh(big.NewInt(1), uint(n-1))
		cycles := len(slices.Collect(must(automaton.Cycles(automaton.Board{}, n))))
		want := fmt.Sprint(n, starts, cycles, must(automaton.LongestTransientFormula(n)))
		if strings.Join(rows[i][:4], " ") != want || orbit[1] != rows[i][0] || orbit[2] != rows[i][3] {
			t.Errorf("the row %v should begin %s; its slowest start has %s pebbles and takes %s sowings", rows[i], want, orbit[1], orbit[2])
		}
	}
	for i, fresh := range csvRows(checkExample(t, "", "owari census 1..50 --summary --format csv")) {
		if !slices.Equal(fresh, rows[i]) {
			t.Errorf("the census gives %v, not %v", fresh, rows[i])
		}
	}
}

// The first counts are run again, and all are held to those of a separate program.
func TestTheKeptRelayCyclesAreRight(t *testing.T) {
	reference := map[string]string{}
	for _, row := range csvRows(string(must(os.ReadFile(filepath.Join(root, "automaton/testdata/relay-cycles.csv"))))) {
		reference[row[0]+" "+row[1]] = row[2] + " " + row[3]
	}
	for name, board := range map[string]string{"relay-cycles.csv": "ring:12:relay", "relay-cycles-skip.csv": "ring:12:skip:relay"} {
		kept := string(must(os.ReadFile(filepath.Join(root, "docs", name))))
		if fresh := checkExample(t, "", "owari periods 1..24 --summary --format csv --board "+board); !strings.HasPrefix(kept, fresh) {
			t.Errorf("%s does not begin with\n%s", name, fresh)
		}
		compared := 0
		for _, row := range csvRows(kept) {
			if want, known := reference[row[3]+" "+row[0]]; known && row[1]+" "+cmp.Or(row[2], "0") == want {
				compared++
			}
		}
		if len(csvRows(kept)) != 48 || compared != len(reference)/2 {
			t.Errorf("%s has %d rows, of which %d agree with the reference", name, len(csvRows(kept)), compared)
		}
	}
}
