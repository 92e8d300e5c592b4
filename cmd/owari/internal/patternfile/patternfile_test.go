package patternfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// good are ways to save the same two patterns, with the lines that are skipped.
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
	"3 4 2 1\n1 200 @line":                           0,
	inUTF16("\ufeff3\t4\t2\t1\r\n1\t200\r\n", false): 0,
	inUTF16("3 4 2 1\n1 200", true):                  0,

	"sep=;\nR\xe9sultats 2026\n\ncup 1;cup 2;cup 3;cup 4\n3;4;2;1\n1;200": 3,
	"7B class results\n-----\n3 4 2 1\n1 200":                             2,
	"Name,Cups,,,\nAnn,3,4,2,1\n7,1,200,,":                                1,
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
	"pebbles,period,cycles\n8,2,1":        "leaves out period, cycles",
	"cycle  period  extras\n3 1   3  100": "--format csv",
	"Who,Cups\nAnn,3,4":                   `line 2: "4" stands past`,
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
	"4 3 2 1,10":                          "head its column name or pattern",
	"4,-,2":                               "type 0",
	"name,pattern\na,4,3":                 `line 2: "3" stands past`,
	"name,pattern\na,":                    "line 2: the column pattern is empty",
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
	for data, want := range bad {
		if got, _, err := read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q reads as %q (%v), want an error with %q", data, got, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for data := range good {
		f.Add(data)
	}
	for data := range bad {
		f.Add(data)
	}
	f.Add("name,pattern_piles\nslow,1 2 1 2\n")
	f.Fuzz(func(t *testing.T, data string) {
		first, _, err := read(data)
		if err != nil {
			return
		}
		if again, _, err := read(strings.ReplaceAll(first, " | ", "\n")); again != first {
			t.Fatalf("%q reads as %q, and that as %q (%v)", data, first, again, err)
		}
	})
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
		"2001-04-03":                                    `"2001-04-03" looks like a date`,
		"pattern,note\n04/03/01,a":                      "looks like a date",
		"cup1,cup2,score\n3,4,17":                       "or under score:",
		"name,pattern\n#1,4 2.5":                        `line 2: "2.5"`,
		"pair,3,4":                                      "head its column name",
		"Ann,4 2 2\nBob,3 3":                            "line 1",
		"name,a,b\nAnn\nBob,3,3":                        "line 2: the column a is empty",
		"pebbles,cycles,longest_period\n9,1,6":          "leaves out cycles",
		"[[4, 2], [5, 2.5]]":                            `item 2: "2.5"`,
		"[[4, 2], [5":                                   "item 2: this is not one whole array",
		"[[4, 2]]\n[[5]]":                               `goes wrong at "]\n[[5]]"`,
		`[{"pebbles":8,"period":2}]`:                    "or under period:",
		`[{"name":"a"}]`:                                "no column holds cups",
		`{"pattern":[4,2]}` + "\n" + `{"pattern":`:      "item 2: this is not one whole array",
		"cup 1,cup 2,cup 3,hospital\n4,2,2,7":           "or under hospital:",
		"cup 1,cup 2,cup 3,Week 1\n4,2,2,7":             "or under week 1:",
		"cup 1,cup 2,cup 3,last step\n4,2,2,7":          "or under last step:",
		"cup 1,cup 2,cup 3,Score /10\n4,2,2,7":          "or under score /10:",
		"cup 1,cup 2,cup 3,Class 7b\n4,2,2,7":           "or under class 7b:",
		"Cup A,Cup B,age\n4,2,\n3,1,12":                 "or under age:",
		"n,cup 1,cup 2,cup 3\n9,4,3,2":                  "or under n:",
		"cup 1,cup 2,age\n4,2,12 # so":                  "or under age:",
		"Name, Ama, class 7\n4,3,2":                     "leaves out name",
		"n,a,b,c\n9,4,3,2":                              "or under n:",
		"n,first,second\n7,4,3":                         "leaves out n",
		"name,cup 1,cup 2\nAnn,4,3\nBob,2,1\nTotal,6,4": "line 4: this row is a total",
		"No.,a,b\n1,4,3\nAverage:,4,3":                  "line 3: this row is a total",
		"Notes,Monday\n4,3":                             `whether "Notes,Monday" is a title, or a header that leaves out notes`,
		"Notes, Monday\n4,3\n2,1":                       "is a title, or a header",
		"Index,Monday\n1,3\n4,3":                        "is a title, or a header",
		"Index,Monday,\n1,3,2":                          "is a title, or a header",
		"Trial, week 2, room 3\n4,3,2":                  "is a title, or a header",
		",Class 7B,,\n4,3,2,1":                          "is a title, or a header",
		",size\n0,20\n1,30":                             "is a title, or a header",
		"id,rear,middle,front\n1,4,3\n2,4,3,2":          "is a title, or a header",
		"Pattern,Cup 1,Cup 2\n1,4,3\n2,3,3":             "only under pattern, or under cup 1, cup 2:",
		"Cycle,Cup 1,Cup 2,Board\n1,4,3,line":           "only under cycle, or under cup 1, cup 2:",
		"start,middle,end\n4,3,2":                       "only under start, or under middle, end:",
		`{"start":4,"middle":3,"end":2}`:                "only under start, or under middle, end:",
		"Cup 1,Cup 2,After 1,After 2\n4,3,2,1":          "or under after 1, after 2:",
		"rear,cup 2,cup 3\n4,3,2":                       "or under rear:",
		"l,m,n\n4,3,2":                                  "or under n:",
		"Heap\n20\n21":                                  `line 1: cannot tell whether "Heap" is a title or the pattern of that name: put a # before a title`,
		"Class 7\nheap,,\n4,3,2":                        `line 2: cannot tell whether "heap,," is a title`,
		"0,1,2\n4,2,2":                                  "is a header or a pattern",
		"O 3 2 1\n4 3 2 1":                              `line 1: "O 3 2 1"`,
		"l 3\n4 3":                                      `line 1: "l 3"`,
		"O,3\n4,3":                                      `line 1: "O"`,
		"four 3 2 1\n4 3":                               `line 1: "four 3 2 1"`,
		"id,cups\n7,4,3,2":                              "stands past the header's last column",
		"V1\tV2\n1\t4\t3":                               "stands past the header's last column",
		"a,b\n\"4\",\"2\" # so\n3,1":                    `line 2: a quote`,
		"# mine\n[[4, 2], [5, x]]":                      "item 2: this is not one whole array",
	} {
		if got, _, err := read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q reads as %q (%v), want an error with %q", data, got, err, want)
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
