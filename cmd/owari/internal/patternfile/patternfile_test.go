package patternfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.org/owari/automaton"
)

// good are ways to save the same two patterns, with the last line that is skipped.
var good = map[string]int{
	"3 4 2 1\n1 200\n":                               0,
	"3,4,2,1\r\n1,200,,\r\n,,,\r\n":                  0,
	"\ufeff3;4;2;1\r1;200;;":                         0,
	"3\t4\t2\t1\n\t\t\n1\t200\t\t\n\x1a":             0,
	",3,4,2,1\n,1,200\n":                             0,
	"\t3\u00a04 2 1 \n  1 200":                       0,
	"3\xa04\xa02\xa01\n1 200":                        0,
	`"3","4","2","1"` + "\n" + `"1", "200", "", ""`:  0,
	"\"3,4,2,1\"\n'1 200'":                           0,
	"[3, 4, 2, 1],\n(1,200)":                         0,
	"3.0,4.0,2.0,1.0,0.0\n1.0,2.0E+02,,":             0,
	"# mine\n3-4-2-1 # slow\n\n\"# a, b\",,\n1 200":  0,
	"3,4,2,1\n\ufeff1,200\n\u200b\n":                 0,
	"3 4 2 1\n1 200 @line":                           0,
	inUTF16("\ufeff3\t4\t2\t1\r\n1\t200\r\n", false): 0,
	inUTF16("3 4 2 1\n1 200", true):                  0,

	"sep=;\nR\xe9sultats 2026\n\ncup 1;cup 2;cup 3;cup 4\n3;4;2;1\n1;200": 4,
	"7B class results\n-----\n3 4 2 1\n1 200":                             2,
	",0,1,2,3\n0,3,4,2.0,1.0\n1,1,200,,":                                  1,
	"# mine\n[[3, 4, 2, 1], [1, 200]]":                                    0,
	"{{3, 4, 2, 1}, {1, 200}}\n":                                          0,
	"Mine\n[(3, 4, 2, 1),\n (1, 200,)]":                                   1,
	"# Heap\n3 4 2 1 . .\n. 1 200":                                        0,
	"Results 2026-03-12\nWeek 3 2026\n3 4 2 1\n1 200":                     2,
	"Bao\nStones\n3 4 2 1\n1 200":                                         2,
	"stones,pattern\n10,3 4 2 1\n201,1 200":                               1,
	"Pattern,,,\n3,4,2,1\n1,200,,":                                        1,
	"Title\nNote; START ;Cycle\n\"a\nb\";3 4 2 1;2\n#\n;;\n;1 200":        2,
	"cycle,pattern\n2,\"3,4,2,1\"\ncycle,pattern\n2,1 200\n":              1,
	"name\tpattern\tboard\n\t3 4 2 1\tLINE\nb\t1 200\t\n":                 1,
}

var bad = map[string]string{
	"cycle  period  extras\n3 1   3  100": "--format csv",
	"NaN,4,2\n2,1":                        `line 1: "NaN"`,
	"2,1\n4,#DIV/0!,2":                    `line 2: "#DIV/0!"`,
	"pattern,note\n#N/A,a":                `line 2: "#N/A"`,
	"4,,2":                                `line 1: empty cell after "4"`,
	"Title\n\n4 2\n2.5 1":                 `line 4: "2.5"`,
	"-3 4\n2 1":                           "negative",
	"4 3 x 1\n2 1":                        `line 1: "x"`,
	"marching:0\n2 1":                     "line 1",
	"2 1\nTotal":                          `line 2: "Total"`,
	"4;2,5":                               `"2,5" is not one whole number`,
	"1,000":                               "thousands",
	`"1,200"`:                             "type 1200",
	"1\u00a0200":                          "type 1200",
	"4 1\u202f200":                        "type 1200",
	"1\xa0200\xa0300":                     "type 1200300",
	"4 3 2 1,10":                          "--cups",
	"4,-,2":                               `"-" is not one whole number`,
	"name,pattern\na,":                    "line 2: the pattern has no pebbles",
	"pattern,board\n1 1 1,ring:2":         "more cups",
	"pattern,board\n1 @ring:3,ring:2":     "own board",
	"PK\x03\x04\x14\x00":                  "not a text file",
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for data, wantSkipped := range good {
		if got, skipped, err := read(data); got != "3 4 2 1 | 1 200" || skipped != wantSkipped {
			t.Errorf("%q reads as %q, skipping %d (%v)", data, got, skipped, err)
		}
	}
	if got, _, err := read("slowest,board\n9 0 1,ring:4\n2,line\n"); got != "9 0 1 0 @ring:4 | 2" {
		t.Errorf("with boards: %q (%v)", got, err)
	}
	checkRefusals(t, bad)
}

func FuzzRead(f *testing.F) {
	for data := range good {
		f.Add(data)
	}
	for data := range bad {
		f.Add(data)
	}
	f.Add("name,pattern_piles\nslow,1 2 1 2\n")
	for _, d := range doubts {
		f.Add(d.data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		_, _, _ = readCups(data, "2..3") // it must not panic
		first, _, err := read(data)
		if err != nil {
			return
		}
		if again, _, err := read("pattern\n" + strings.ReplaceAll(first, " | ", "\n")); again != first {
			t.Fatalf("%q reads as %q, and that as %q (%v)", data, first, again, err)
		}
	})
}

func TestWhatCannotBeReadIsReported(t *testing.T) {
	checkRefusals(t, map[string]string{
		"pebbles,period\n8,2":  "no column holds cups",
		"a,b\n4,3\n4,3,two":    `line 3: "two" stands past`,
		"1,Ann,4,3\n2,Bob,1,5": `line 1: "Ann" is not one whole number`,
		"1,4 3\n2,1 5":         "say with --cups which columns",
		"1,050":                "thousands",
		"name,pattern,board\na,typo,line\nb,4 3,line":   `line 2: "typo"`,
		"pattern,note\n4 2 2,\"best\" so far\n5 3 1,ok": `line 2: a quote (")`,
		"pattern,note\n4 2 2,\"best\n5 3 1,\"ok\"":      `line 2: a quote (")`,
		"#DIV/0!,2,2\n5,3,1":                            `line 1: "#DIV/0!"`,
		"4;2;#NV\n5;3;###":                              `line 1: "#NV"`,
		"4;2\n5;3;###":                                  `line 2: "###"`,
		"###;2\n5;3":                                    `line 1: "###"`,
		"a;b;c\n4;2;1\n5;3;###":                         `line 3: "###"`,
		"a;b;c\n#WERT!;2;1":                             `line 2: "#WERT!"`,
		"a,b,c\n4,NA,2":                                 `line 2: "NA"`,
		"2001-04-03":                                    `"2001-04-03" looks like a date`,
		"pattern,note\n04/03/01,a":                      "looks like a date",
		"name,pattern\n#1,4 2.5":                        `line 2: "2.5"`,
		"pair,3,4":                                      "--cups",
		"name,a,b\nAnn\nBob,3,3":                        "line 2: the pattern has no pebbles",
		"[[4, 2], [5, 2.5]]":                            `item 2: "2.5"`,
		"O 3 2 1\n4 3 2 1":                              `line 1: "O 3 2 1"`,
		"l 3\n4 3":                                      `line 1: "l 3"`,
		"four 3 2 1\n4 3":                               `line 1: "four 3 2 1"`,
		"a,b\n\"4\",\"2\" # so\n3,1":                    `line 2: a quote`,
	})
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

// A long row takes no allocation for each cell, which is what made it slow.
func TestALongRowIsReadInFewPieces(t *testing.T) {
	const cups = 100_000
	for _, data := range []string{strings.Repeat("1,", cups), strings.Repeat("12\t", cups), "[[" + strings.Repeat("1,", cups-1) + "1]]"} {
		allocations := testing.AllocsPerRun(1, func() {
			f, _ := Open(data, Span{})
			for row, err := range f.Patterns(automaton.Parser{}) {
				if err != nil || row.Pattern.Len() != cups {
					t.Errorf("%.20q: %v", data, err)
				}
			}
		})
		if allocations > cups/100 {
			t.Errorf("%.20q takes %v allocations", data, allocations)
		}
	}
}

// BenchmarkALongRow sets a row of cells against the same pattern as the notation reads it.
func BenchmarkALongRow(b *testing.B) {
	const cups = 1_000_000
	typed, saved := strings.Repeat("1 ", cups), strings.Repeat("1,", cups)
	b.Run("typed", func(b *testing.B) {
		for b.Loop() {
			_, _ = automaton.Parse(typed)
		}
	})
	b.Run("file", func(b *testing.B) {
		for b.Loop() {
			f, _ := Open(saved, Span{})
			for _, err := range f.Patterns(automaton.Parser{}) {
				if err != nil {
					b.Fatal(err)
				}
			}
		}
	})
}
