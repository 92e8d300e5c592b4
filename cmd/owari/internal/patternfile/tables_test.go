package patternfile

import (
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestTablesAreReadByTheirHeaders(t *testing.T) {
	for data, want := range map[string]string{
		",a,b,c\n0,4,2,2\n1,5,3,1":                       "4 2 2 | 5 3 1",
		"Unnamed: 0,a,b,c\n0,4,2,2\n1,5,3,1":             "4 2 2 | 5 3 1",
		",Unnamed: 0,a,b\n0,0,4,2\n1,1,5,3":              "4 2 | 5 3",
		`"","V1","V2","V3"` + "\n" + `"1",4,2,2`:         "4 2 2",
		`"V1" "V2" "V3"` + "\n" + `"1" 4 2 2`:            "4 2 2",
		`"V1","V2","V3"` + "\n4,NA,NA\n5,3,1":            "4 | 5 3 1",
		",pattern\n0,20\n1,30":                           "20 | 30",
		",0\n0,4 2 2\n1,30":                              "4 2 2 | 30",
		",1,2,3\n0,4,2,2":                                "4 2 2",
		",1,2,3\n,4,2,2":                                 "1 2 3 | 4 2 2",
		"#,Cup 1,Cup 2,Cup 3\n1,4,2,2":                   "4 2 2",
		"No.,Cup 1,Cup 2,Cup 3\n1,4,2,2":                 "4 2 2",
		"Trial #,pattern\n1,20":                          "20",
		"name,pattern\n\"#1\",4 2 2\nb,3 3":              "4 2 2 | 3 3",
		"name,pattern\n#1,4 2 2\n# a, b\n#\nb,3 3":       "4 2 2 | 3 3",
		"name,a,b\n#1,4,2\nb,3,3 # a, b":                 "4 2 | 3 3",
		"name,1,2,3\nx,4,2,2":                            "4 2 2",
		"name,pebbles\nAnn,20":                           "20",
		"cup1,cup2,cup3,pebbles\n3,4,2,9":                "3 4 2",
		"cup1,cup2,cup3,Total\n3,4,2,9":                  "3 4 2",
		"Pupil,cup1,cup2,period,board\nAnn,3,4,2,ring:3": "3 4 0 @ring:3",
		"rear,middle,front\n3,4,2\n#1,1,1":               "3 4 2",
		"pattern,note\n4 2 2,5\" wide\n5 3 1,ok":         "4 2 2 | 5 3 1",
		"My class, room 2\n4;2;2\n5,3,1":                 "4 2 2 | 5 3 1",
		"cup1,cup10,cup2\n4,1,2":                         "4 2 1",
		"Cups\n8 # so, then\n3 1":                        "8 | 3 1",
		"a,b\n\"4\",\"2\" # so\n3,1":                     "4 2 | 3 1",
		"Class 7B, room 2\nYear;2026\n4 2":               "4 2",
		"marching: 4\n2 1":                               "4 3 2 1 | 2 1",
		"###\n#TODO\n4 2#x\n#4,2,2\n3,1, # so":           "4 2 | 3 1",
		"0,1,2\n4,2,2":                                   "1 2 | 4 2 2",
		"[[4, 2, 2], [5,\n3, 1]]":                        "4 2 2 | 5 3 1",
		`["4 2 2", "lap"]`:                               "4 2 2 | 9 0 1 0 @ring:4",
		`[ {"start":[9,0,1],"cycle":[1],"board":"ring:3"}` + "\n" + `, {"pattern":"2 1","board":null}]`: "9 0 1 @ring:3 | 2 1",
	} {
		if got, _, err := read(data); got != want {
			t.Errorf("%q reads as %q (%v), want %s", data, got, err, want)
		}
	}
}

func TestWhatCannotBeReadIsReported(t *testing.T) {
	for data, want := range map[string]string{
		"pattern,note\n4 2 2,\"best\" so far\n5 3 1,ok": `line 2: a quote (")`,
		"pattern,note\n4 2 2,\"best\n5 3 1,\"ok\"":      `line 2: a quote (")`,
		"#DIV/0!,2,2\n5,3,1":                            `line 1: "#DIV/0!"`,
		"4;2;#NV\n5;3;###":                              `line 1: "#NV"`,
		"4;2\n5;3;###":                                  `line 2: "###"`,
		"###;2\n5;3":                                    `line 1: "###"`,
		"a;b;c\n4;2;1\n5;3;###":                         `line 3: "###"`,
		"a;b;c\n#WERT!;2;1":                             `line 2: "#WERT!"`,
		"a,b,c\n4,NA,2":                                 `line 2: "NA"`,
		"4,NA,NA\n5,3,1":                                `line 1: "NA"`,
		"2001-04-03":                                    `"2001-04-03" looks like a date`,
		"pattern,note\n04/03/01,a":                      "looks like a date",
		"cup1,cup2,score\n3,4,17":                       "line 1: cannot tell whether the column score",
		"name,pattern\n#1,4 2.5":                        `line 2: "2.5"`,
		"pair,3,4":                                      "name the columns in a header",
		"Ann,4 2 2\nBob,3 3":                            "line 1",
		"name,a,b\nAnn\nBob,3,3":                        "line 2: the row has no cups",
		"pebbles,cycles,longest_period\n9,1,6":          "would be read as a cup",
		"[[4, 2], [5, 2.5]]":                            `item 2: "2.5"`,
		"[[4, 2], [5":                                   "item 2: this is not one whole array",
		"[[4, 2]]\n[[5]]":                               "more follows",
		`[{"pebbles":8}]`:                               `no key "pattern"`,
	} {
		if got, _, err := read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q reads as %q (%v), want an error with %q", data, got, err, want)
		}
	}
}

func TestTheNoteSaysWhatIsRead(t *testing.T) {
	for data, want := range map[string]string{
		"4,2,2":                       "",
		"0,1,2\n4,2,2":                "line 1 is read as a pattern, but it may be a header",
		"No.,a,b,Total\n1,4,2,6":      "reading the cups from a, b",
		"Mine\nname,pattern\nx,4 2 2": `skipped 2 lines of title or header, from "Mine"; reading the column pattern`,
	} {
		if f, err := Open(data); err != nil || !strings.Contains(f.Note, want) || want == "" && f.Note != "" {
			t.Errorf("%q: %+v (%v), want the note %q", data, f, err, want)
		}
	}
}

// The files under testdata were written by the programs that they are named after.
func TestFilesAsProgramsSaveThem(t *testing.T) {
	names, err := filepath.Glob("testdata/*.*[vnt]")
	if err != nil || len(names) < 15 {
		t.Fatalf("%d files (%v)", len(names), err)
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if got, _, err := read(string(data)); got != "4 2 2 | 20 | 1 0 3 1" {
			t.Errorf("%s reads as %q (%v)", name, got, err)
		}
	}
}

// A saving is one way to lay a table of patterns out.
type saving struct {
	delimiter          rune
	whole              bool   // each pattern stands in one cell
	cup                string // the name of a cup's column, with %d for its number
	firstCup           int
	index, label, last string // the names of further columns; "-" leaves one out
	padding, decimals  string
	title              bool
}

func anySaving() *rapid.Generator[saving] {
	return rapid.Custom(func(t *rapid.T) saving {
		one := func(of ...string) string { return rapid.SampledFrom(of).Draw(t, "choice") }
		return saving{
			delimiter: rune(one(",", ";", "\t")[0]), whole: rapid.Bool().Draw(t, "whole"), title: rapid.Bool().Draw(t, "title"),
			cup: one("V%d", "Cup %d", "cup_%d", "X%d", "%d"), firstCup: rapid.IntRange(0, 1).Draw(t, "first"),
			index: one("-", "", "Unnamed: 0", "#", "No.", "id", "Trial #"), label: one("-", "name", "Pupil"),
			last: one("-", "Total", "pebbles", "note", "score"), padding: one("", "NA", "0"), decimals: one("", ".0"),
		}
	})
}

func (s saving) write(patterns [][]int, labels []string) (string, error) {
	width := len(slices.MaxFunc(patterns, func(a, b []int) int { return len(a) - len(b) }))
	var out strings.Builder
	w := csv.NewWriter(&out)
	w.Comma = s.delimiter
	row := func(index, label string, cups []string, last string) []string {
		cells := slices.Concat([]string{index, label}, cups, []string{last})
		if s.last == "-" {
			cells = cells[:len(cells)-1]
		}
		if s.label == "-" {
			cells = slices.Delete(cells, 1, 2)
		}
		if s.index == "-" {
			cells = cells[1:]
		}
		return cells
	}
	names := []string{"pattern"}
	if !s.whole {
		names = make([]string, width)
		for i := range names {
			names[i] = fmt.Sprintf(s.cup, s.firstCup+i)
		}
	}
	rows := [][]string{row(s.index, s.label, names, s.last)}
	if s.title {
		rows = slices.Insert(rows, 0, []string{"Class 7B"}, nil)
	}
	for i, p := range patterns {
		cups, total := slices.Repeat([]string{s.padding}, width), 0
		for j, held := range p {
			cups[j] = strconv.Itoa(held) + s.decimals
			total += held
		}
		if s.whole {
			cups = []string{strings.Join(cups[:len(p)], " ")}
		}
		rows = append(rows, row(strconv.Itoa(s.firstCup+i), labels[i], cups, strconv.Itoa(total)))
	}
	err := w.WriteAll(rows)
	return out.String(), err
}

// Bare numbers over the cups are a pattern like any other, unless a known label stands before them.
func (s saving) hasAHeader() bool {
	return s.whole || s.cup != "%d" || s.index != "-" || s.label == "name"
}

func TestATableGivesItsPatternsOrIsRefused(t *testing.T) {
	if err := errors.Join(flag.Set("rapid.seed", "1927"), flag.Set("rapid.checks", "3000"), flag.Set("rapid.nofailfile", "true")); err != nil {
		t.Fatal(err)
	}
	var tables, refused int
	rapid.Check(t, func(t *rapid.T) {
		patterns := rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(1, 300), 1, 5), 1, 4).Draw(t, "patterns")
		label := rapid.SampledFrom([]string{"Ann", "#1", "# 2", "7", "a, b; c", `say "hi"`, "two\nlines", "", "=1+1", "pattern"})
		labels := rapid.SliceOfN(label, len(patterns), len(patterns)).Draw(t, "labels")
		s := anySaving().Filter(saving.hasAHeader).Draw(t, "saving")
		data, err := s.write(patterns, labels)
		if err != nil {
			t.Fatal(err)
		}
		var want []string
		for _, p := range patterns {
			want = append(want, strings.Trim(fmt.Sprint(p), "[]"))
		}
		tables++
		got, _, err := read(data)
		if err != nil {
			refused++
		} else if got != strings.Join(want, " | ") {
			t.Fatalf("%q reads as %q, want %q", data, got, want)
		}
	})
	if refused > tables/3 {
		t.Errorf("%d of %d tables were refused", refused, tables)
	}
}
