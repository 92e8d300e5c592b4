package patternfile

import (
	"regexp"
	"strings"
	"testing"
)

// doubts are files that are refused for a cause, with what each --cups in the message then reads.
var doubts = []struct{ data, cause, withEachFlag string }{
	{"rear,middle,front\n4,3,2", "does not say which", "4 3 2"},
	{"rear middle front\n4 3 2", "does not say which", "4 3 2"},
	{"rear, middle, front\n4,3,2", "does not say which", "4 3 2"},
	{`[{"rear":4,"front":2},{"front":2,"rear":4}]`, "does not say which", "4 2 | 4 2"},
	{"X,rear,front\n1,4,3\n2,1,5", "does not say which", "4 3 | 1 5"},
	{"level_0,index,rear,front\n0,7,4,3\n1,9,1,5", "does not say which", "4 3 | 1 5"},
	{"Erste;Zweite;Summe\n4;3;7", "does not say which", "4 3"},
	{",rear,front\n5,4,3", "does not say which", "4 3"},
	{"#,rear (n),front (n)\n1,4,3", "does not say which", "4 3"},
	{`"rear" "front"` + "\n" + `"5" 4 3`, "does not say which", "4 3"},
	{"Name;Muster;Periode\nAnn;4 3 2;3", "does not say which", "4 3 2"},
	{"Name,Cups,,,\nAnn,3,4,2,1\nBob,1,200,,", "does not say which", "3 4 2 1 | 1 200"},
	{"strategy,moves\ngreedy,24", "does not say which", "24"},
	{"name,pattern\na,4,3", "does not say which", "4 3"},
	{"start,middle,end\n4,3,2", "does not say which", "4 3 2"},
	{"rear,cup 2,cup 3\n4,3,2", "does not say which", "4 3 2"},
	{"Cup A,Cup B,age\n4,2,\n3,1,12", "does not say which", "4 2 | 3 1"},
	{"Cup 2,n,Cup 1\n3,7,4", "does not say which", "4 3"},
	{"Cup 1,Cup 2,After 1,After 2\n4,3,2,1", "does not say which", "4 3"},
	{"group,a,b\n1,4,3\n1,2,2", "does not say which", "4 3 | 2 2"},
	{"Cycle,Cup 1,Cup 2,Board\n1,4,3,line", "does not say which", "4 3"},
	{"Name,Muster\nAnn,4 3 2", "does not say which", "4 3 2"},
	{`[{"position":[1,2]}]`, "does not say which", "1 2"},
	{"group,cup 1,cup 2\nred,4,3", "does not say which", "4 3"},

	{`"1",4,3,2` + "\n" + `"2",1,0,5`, "counts the rows", "4 3 2 | 1 0 5; 1 4 3 2 | 2 1 0 5"},
	{"0,4,3\n1,2\n2,1,0,5", "counts the rows", "4 3 | 2 | 1 0 5; 4 3 | 1 2 | 2 1 0 5"},
	{"rear front\n1 4 3\n2 1 5", "counts the rows", "4 3 | 1 5; 1 4 3 | 2 1 5"},
	{"1 4x2\n2 5x2", "counts the rows", "4 4 | 5 5; 1 4 4 | 2 5 5"},
	{"Ann,1,4,3\nBob,2,1,5", "counts the rows", "4 3 | 1 5; 1 4 3 | 2 1 5"},
	{"1 4 @ring:2\n2 1 @ring:2", "counts the rows", "4 0 @ring:2 | 1 0 @ring:2; 1 4 @ring:2 | 2 1 @ring:2"},
	{"[[1,4,3],[2,1,5]]", "counts the rows", "4 3 | 1 5; 1 4 3 | 2 1 5"},

	{"n/a,3,2\n5,0,5", "both words and numbers", "3 2 | 5"},
	{"Ann,4,3\n7,1,5", "both words and numbers", "4 3 | 1 5"},
	{"4,3,2\n5,1,1\nO,3,2", "both words and numbers", "3 2 | 1 1 | 3 2"},

	{"0,1,2\n4,3,2", "a header or a pattern", "4 3 2; 1 2 | 4 3 2"},
	{",1,2,3\n,4,2,2", "a header or a pattern", "4 2 2; 1 2 3 | 4 2 2"},
	{"Nom,1,2,3\nx,4,3,2", "a header or a pattern", "4 3 2; 1 2 3 | 4 3 2"},
	{"   0  1  2\n0  4  3  2", "a header or a pattern", "4 3 2; 1 2 | 4 3 2"},
}

var flagInMessage = regexp.MustCompile(`--cups (?:"([^"]+)"|([^ ,]+))`)

func TestTheFlagInARefusalSettlesIt(t *testing.T) {
	for _, d := range doubts {
		got, _, refusal := read(d.data)
		if refusal == nil || !strings.Contains(refusal.Error(), d.cause) {
			t.Errorf("%q reads as %q (%v), want an error with %q", d.data, got, refusal, d.cause)
			continue
		}
		var readings []string
		for _, flag := range flagInMessage.FindAllStringSubmatch(refusal.Error(), -1) {
			got, _, err := readCups(d.data, flag[1]+flag[2])
			if err != nil {
				t.Errorf("%q with %s: %v", d.data, flag[0], err)
			}
			readings = append(readings, got)
		}
		if got := strings.Join(readings, "; "); got != d.withEachFlag {
			t.Errorf("%q is refused with %q, which gives %q, want %q", d.data, refusal, got, d.withEachFlag)
		}
	}
}

func TestTheEditInARefusalSettlesIt(t *testing.T) {
	for _, d := range []struct{ data, advice, edited, want string }{
		{"a;b\n4;3\n8;2\nSumme;12", `"Summe" is not one whole number`, "a;b\n4;3\n8;2", "4 3 | 8 2"},
		{"Ann;4;3;2\nBob;8;2;7\nSumme;12;5;9", `line 3: "Summe;12;5;9" may be a total`, "Ann;4;3;2\nBob;8;2;7", "4 3 2 | 8 2 7"},
		{"Nr;a;b\n1;4;3\n2;8;\n合計;12;3", "remove the row", "Nr;a;b\n1;4;3\n2;8;", "4 3 | 8"},
		{"x,3,1\ny,2,1\nz,5,2", "move it up", "x,3,1\nz,5,2\ny,2,1", "3 1 | 5 2 | 2 1"},
		{`[{"name":"a","cups":3},{"name":"b","cups":4},{"cups":7,"name":"c"}]`, "item 3", `[{"cups":3},{"cups":4},{"cups":7}]`, "3 | 4 | 7"},
		{"No.,a,b\n1,4,3\nAverage:,4,3", "remove the row", "No.,a,b\n1,4,3", "4 3"},
		{"Heap\n20\n21", "put a # before a title", "#Heap\n20\n21", "20 | 21"},
		{"Year,2026\n4,3,2", "move the pattern further down", "4,3,2\nYear,2026", "4 3 2 | 2026"},
		{"Notes,Monday\n4,3", "put a # before it if it is a title", "#Notes,Monday\n4,3", "4 3"},
		{"Notes, Monday\n4,3,2\n2,1,1", "put a # before it if it is a title", "#Notes, Monday\n4,3,2\n2,1,1", "4 3 2 | 2 1 1"},
		{"Year,2026\nname,pattern\nx,4 3", "put a # before each title", "#Year,2026\nname,pattern\nx,4 3", "4 3"},
		{"Year,2026\nname,1,2\nx,4,3", "put a # before each title", "#Year,2026\nname,1,2\nx,4,3", "4 3"},
		{"Heap\nAnn,4,3", "put a # before a title", "#Heap\nAnn,4,3", "4 3"},
		{"a b\nAnn 4 3\nBob 8 2\nSumme 12 5", "remove the row", "a b\nAnn 4 3\nBob 8 2", "4 3 | 8 2"},
		{"5  4 3\n6  . 4 1 1 1", "--format csv", "step,pattern,board\n5,4 3,line\n6,4 1 1 1,line", "4 3 | 4 1 1 1"},
	} {
		checkRefusals(t, map[string]string{d.data: d.advice})
		checkReadings(t, map[string]string{d.edited: d.want})
	}
}

func TestATotalIsRefusedUnderTheFlagToo(t *testing.T) {
	got, _, err := readCups("Wer;Erste;Zweite\nAnn;4;3\nBob;8;2\nSumme;12;5", "erste..zweite")
	if err == nil || !strings.Contains(err.Error(), "may be a total") {
		t.Errorf("it reads as %q (%v)", got, err)
	}
}

func TestWhatRaisesNoDoubt(t *testing.T) {
	checkReadings(t, map[string]string{
		"1,4,3":                     "1 4 3",
		"0,1,2":                     "1 2",
		"Total,4,3":                 "4 3",
		"1\n2\n3":                   "1 | 2 | 3",
		"1 @ring:2\n2 @ring:2":      "1 0 @ring:2 | 2 0 @ring:2",
		"1,4,3\n2,1,":               "1 4 3 | 2 1",
		"1,4\n2,1\n4,4":             "1 4 | 2 1 | 4 4",
		",4,3\n,1,2":                "4 3 | 1 2",
		"2,4\n3,1":                  "2 4 | 3 1",
		"pattern\n1 3 3 2\n2 3 2 2": "1 3 3 2 | 2 3 2 2",
		"4,3\n8,2\n12,5":            "4 3 | 8 2 | 12 5",
		"x,4,3\ny,4,3":              "4 3 | 4 3",
		"x,4,3\ny,8,2\nz,12,6":      "4 3 | 8 2 | 12 6",
		"name,pattern,board\na,3,line\nb,4,line\nTotal,7,line": "3 | 4 | 7",
	})
}
