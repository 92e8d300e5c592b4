package patternfile

import (
	"strings"
	"testing"

	"example.org/owari/automaton"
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
		"Class 7B, room 2\nYear;2026\n4 2":               "4 2",
		"marching: 4\n2 1":                               "4 3 2 1 | 2 1",
		"###\n#TODO\n4 2#x\n#4,2,2\n3,1, # so":           "4 2 | 3 1",
		"Notes, Monday\n4,3,2\n2,1,1":                    "4 3 2 | 2 1 1",
		"Trial, week 2\n1,3,2\n2,1,1":                    "1 3 2 | 2 1 1",
		"Trial;week 2\n4;3;2":                            "4 3 2",
		"Notes, Monday\n4 3 2":                           "4 3 2",
		"Owari, class 7\n4,3\n2,1":                       "4 3 | 2 1",
		"Owari, class 1\n4,3\n2,1":                       "4 3 | 2 1",
		"Name,Ama\nYear,2026\n4,3,2":                     "4 3 2",
		"First name,Last name,cup 1,cup 2\nAma,Osei,4,3": "4 3",
		"No.,left,right,total\n1,4,3,7":                  "4 3",
		"name,pattern\nTotal,4 3":                        "4 3",
		"Pebbles, day 1\n,0,1,2\n0,2,6,3":                "2 6 3",
		"#,rear,front\n1,4,3":                            "4 3",
		",rear,middle,front\n5,4,3,2\n9,2,1,1":           "4 3 2 | 2 1 1",
		"index,rear,middle,front\n5,4,3,2":               "4 3 2",
		`"","rear","front"` + "\n" + `"5",4,3`:           "4 3",
		"Index,Monday\n1,3,2\n4,3,2":                     "1 3 2 | 4 3 2",
		"4,NA,NA\n5,3,1":                                 "4 | 5 3 1",
		"settler\nwaltz\n3 1":                            "3 4 2 1 | 2 1 1 | 3 1",
		"Pattern,Cup 1,Cup 2\n4 3,4,3\n7,7,":             "4 3 | 7",
		"name,pattern,board,score\na,7,line,3":           "7",
		"start,pebbles,transient\n7,7,3":                 "7",
		"piles\n5 1":                                     "2 1 1 1 1",
		`{"piles":[5,1]}`:                                "2 1 1 1 1",
		"Piles\n[[5,1]]":                                 "2 1 1 1 1",
		"id,Pile 1,Pile 2\n1,1,5":                        "2 1 1 1 1",
		"Piles of pebbles\n5 1":                          "5 1",
		",0.0,1.0\n0,4,3":                                "4 3",
		" # , Name , a , b \n1,Ann,4,3":                  "4 3",
		"Cup 2,Cup 1,#\n3,4,1":                           "4 3",
		"b,m,f\n4,3,2":                                   "4 3 2",
		"Pupil,Cup 1\n#1,4\nAnn,3":                       "4 | 3",
		",Pattern,,\n,4,3,2":                             "4 3 2",
		"x,y,z\n4,3,2":                                   "4 3 2",
		"x,a,b\n1,4,3":                                   "4 3",
		`[{"pattern":[3,1,0,1],"Board":"ring:4:relay"}]`: "3 1 0 1 @ring:4:relay",
		`["10","21"]`:                                    "10 | 21",
		`["4","2"]` + "\n" + `["3","1"]`:                 "4 2 | 3 1",
		`{"Pattern": [4,` + "\n\t" + `2]}`:               "4 2",
		`{"start":"4 2"}` + "\n" + `{"id":7,"cup 1":3,"cup 2":1,"cup 3":null}`: "4 2 | 3 1",
		"[[4, 2, 2], [5,\n3, 1]]": "4 2 2 | 5 3 1",
		`["4 2 2", "lap"]`:        "4 2 2 | 9 0 1 0 @ring:4",
		`[ {"start":[9,0,1],"cycle":[1],"board":"ring:3"}` + "\n" + `, {"pattern":"2 1","board":null}]`: "9 0 1 @ring:3 | 2 1",
	} {
		if got, _, err := read(data); got != want {
			t.Errorf("%q reads as %q (%v), want %s", data, got, err, want)
		}
	}
}

func TestTheNoteNamesEachColumn(t *testing.T) {
	for data, want := range map[string]string{
		"4,2,2":                            "",
		"No.,a,b,Total\n1,4,2,6":           "reading a, b as the pattern, and leaving out no., total",
		"Mine\nname,pattern\nx,4 2 2":      `skipped 2 lines of title or header, from "Mine"; reading pattern as cups, and leaving out name`,
		"pupil,rear,middle,front\n1,4,3,2": "reading pupil, rear, middle, front as the pattern",
		",rear,front\n5,4,3":               "reading rear, front as the pattern, and leaving out column 1",
		"Index,Monday\n1,3,2":              "reading each whole row as the pattern",
		`[{"id":7,"piles":[5,1]}]`:         "reading piles as piles, and leaving out id",
	} {
		f, err := Open(data)
		if err != nil {
			t.Fatal(err)
		}
		for _, err := range f.Patterns(automaton.Parser{}) {
			if err != nil {
				t.Error(err)
			}
		}
		if note := strings.Join(f.Notes, "; "); !strings.HasSuffix(note, want) || want == "" && note != "" {
			t.Errorf("%q has the note %q, want %q", data, note, want)
		}
	}
}
