package patternfile

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"example.org/owari/automaton"
)

func read(data string) (patterns string, skipped int, err error) {
	f, err := Open(data)
	if err != nil {
		return "", 0, err
	}
	var all []string
	for r, err := range f.Patterns(automaton.Parser{Limit: 10_000}) {
		if err != nil {
			return "", 0, err
		}
		all = append(all, r.Pattern.Notation())
	}
	_, _ = fmt.Sscanf(strings.Join(f.Notes, ""), "skipped %d", &skipped) // without such a note, none are
	return strings.Join(all, " | "), skipped, nil
}

func inUTF16(text string, bigEndian bool) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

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
