package patternfile

import (
	"strings"
	"testing"
)

func TestTablesAreReadByTheirHeaders(t *testing.T) {
	checkReadings(t, map[string]string{
		"V1 V2 V3\n1 4 3 2\n2 1 0 5":                "4 3 2 | 1 0 5",
		"   a  b  c\n0  4  3  2\n1  1  0  5":        "4 3 2 | 1 0 5",
		"V1\tV2\nAnn\t4\t3":                         "4 3",
		"   cup 1  cup 2\n7      4      3":          "4 3",
		"a b c\n4 3 2\n5 1":                         "4 3 2 | 5 1",
		"a,b,c\n4,3,2,\n1,0,5,":                     "4 3 2 | 1 0 5",
		"name\tpattern\n1\ta\t4 3":                  "4 3",
		`"name" "pattern"` + "\n" + `"1" "a" "4 3"`: "4 3",
		"...1,cup 1,cup 2\n1,4,3\n2,1,5":            "4 3 | 1 5",
		"cup 01,cup 02\n4,3":                        "4 3",
		",Cups,,\nName,1,2,3\nx,4,3,2":              "4 3 2",
		"pattern,rule\n3 1 0 1,line:S1+/T3":         "3 1 0 1 @line:S1+/T3",
		"pattern,rule,board\n3 1,my own,ring:2":     "3 1 @ring:2",
		"pattern,board\n4 3,NA\n3 1,ring:2":         "4 3 | 3 1 @ring:2",
		"group,pebbles,period,shift,count,first,board\n3,3,1,1,9,random:9:4,line:sweep": "3 @line:sweep",
		"start,pebbles,cycle,board,member,k\n7,7,4 2 1,line,7x1,7":                      "7",
		"board,starts,kinds,slowest,unknown,first_unknown\nline,9,2,random:20:7,0,":     "1 1 3 3 2 6 1 3",
		",a,b,c\n0,4,2,2\n1,5,3,1":                       "4 2 2 | 5 3 1",
		"Unnamed: 0,a,b,c\n0,4,2,2\n1,5,3,1":             "4 2 2 | 5 3 1",
		",Unnamed: 0,a,b\n0,0,4,2\n1,1,5,3":              "4 2 | 5 3",
		`"","V1","V2","V3"` + "\n" + `"1",4,2,2`:         "4 2 2",
		`"V1" "V2" "V3"` + "\n" + `"1" 4 2 2`:            "4 2 2",
		`"V1","V2","V3"` + "\n4,NA,NA\n5,3,1":            "4 | 5 3 1",
		",pattern\n0,20\n1,30":                           "20 | 30",
		",0\n0,4 2 2\n1,30":                              "4 2 2 | 30",
		",1,2,3\n0,4,2,2":                                "4 2 2",
		"#,Cup 1,Cup 2,Cup 3\n1,4,2,2":                   "4 2 2",
		"No.,Cup 1,Cup 2,Cup 3\n1,4,2,2":                 "4 2 2",
		"Trial #,pattern\n1,20":                          "20",
		"name,pattern\n\"#1\",4 2 2\nb,3 3":              "4 2 2 | 3 3",
		"name,pattern\n#1,4 2 2\n# a, b\n#\nb,3 3":       "4 2 2 | 3 3",
		"name,a,b\n#1,4,2\nb,3,3 # a, b":                 "4 2 | 3 3",
		"name,1,2,3\nx,4,2,2":                            "4 2 2",
		"cup1,cup2,cup3,pebbles\n3,4,2,9":                "3 4 2",
		"cup1,cup2,cup3,Total\n3,4,2,9":                  "3 4 2",
		"Pupil,cup1,cup2,period,board\nAnn,3,4,2,ring:3": "3 4 0 @ring:3",
		"My class, room 2\n4;2;2\n5,3,1":                 "4 2 2 | 5 3 1",
		"Cups\n8 # so, then\n3 1":                        "8 | 3 1",
		"marching: 4\n2 1":                               "4 3 2 1 | 2 1",
		"###\n#TODO\n4 2#x\n#4,2,2\n3,1, # so":           "4 2 | 3 1",
		"Notes, Monday\n4 3 2":                           "4 3 2",
		"First name,Last name,cup 1,cup 2\nAma,Osei,4,3": "4 3",
		"name,pattern\nTotal,4 3":                        "4 3",
		"Pebbles, day 1\n,0,1,2\n0,2,6,3":                "2 6 3",
		"4,NA,NA\n5,3,1":                                 "4 | 5 3 1",
		"settler\nwaltz\n3 1":                            "3 4 2 1 | 2 1 1 | 3 1",
		"Pattern,Cup 1,Cup 2\n4 3,4,3\n7,7,":             "4 3 | 7",
		"name,pattern,board,score\na,7,line,3":           "7",
		"start,pebbles,transient\n7,7,3":                 "7",
		"piles\n5 1":                                     "2 1 1 1 1",
		"Piles\n[[5,1]]":                                 "2 1 1 1 1",
		"id,Pile 1,Pile 2\n1,1,5":                        "2 1 1 1 1",
		"Piles of pebbles\n5 1":                          "5 1",
		",0.0,1.0\n0,4,3":                                "4 3",
		" # , Name , a , b \n1,Ann,4,3":                  "4 3",
		"Cup 2,Cup 1,#\n3,4,1":                           "4 3",
		"Pupil,Cup 1\n#1,4\nAnn,3":                       "4 | 3",
		",Pattern,,\n,4,3,2":                             "4 3 2",
		"a,b\n#1,4,3":                                    "4 3",
		"pattern,name,board\n4 3,#1,ring:2":              "4 3 @ring:2",
		"a b c\n4 NA NA\n4 3":                            "4 | 4 3",
		"name,1,2\n#1,4,3":                               "4 3",
		"pattern,note\n4 2 2,5\" wide\n5 3 1,ok":         "4 2 2 | 5 3 1",
		"#5\" wide\n4,2 # say \"hi\"":                    "4 2",
		"x,a,b\n1,4,3":                                   "4 3",
	})
}

func TestTheFlagNamesTheColumns(t *testing.T) {
	for _, c := range []struct{ data, cups, want string }{
		{"rear,middle,front\n4,3,2", "rear..front", "4 3 2"},
		{"rear,middle,front\n4,3,2", "front..rear", "2 3 4"},
		{"rear,middle,front\n4,3,2", "2..3", "3 2"},
		{"pattern,cycle,board\n4 3,3 1,ring:2", "cycle", "3 1 @ring:2"},
		{"Ann,4 3,12\nBob,2 1,3", "2", "4 3 | 2 1"},
		{"Ann 4 3\nBob 2 1 1", "2..9", "4 3 | 2 1 1"},
		{"My rear and front\n7,4,3", "2..3", "4 3"},
		{"Name rear front\nAnn 4 3", "rear..front", "4 3"},
		{"rear front\n7 4 3\n9 2 1", "rear..front", "4 3 | 2 1"},
		{"Muster\n4 3\n2 1", "muster", "4 3 | 2 1"},
		{"pattern\n4 3\n2 1", "1", "4 3 | 2 1"},
		{",0,1,2\n0,4,3,2", "1..2", "3 2"},
		{"v1,v10,v2,v3,v4,v5,v6,v7,v8,v9\n1,10,2,3,4,5,6,7,8,9", "v8..v10", "8 9 10"},
	} {
		if got, _, err := readCups(c.data, c.cups); got != c.want {
			t.Errorf("%q with --cups %s reads as %q (%v), want %s", c.data, c.cups, got, err, c.want)
		}
	}
	for _, cups := range []string{"rear..back", "rear..2", "0..2", "3..4", "cup 1"} {
		if got, _, err := readCups("rear,front\n4,3", cups); err == nil || !strings.Contains(err.Error(), "numbers from 1 to 2") {
			t.Errorf("--cups %s reads %q (%v)", cups, got, err)
		}
	}
}

func TestTheNoteNamesTheColumns(t *testing.T) {
	for data, want := range map[string]string{
		"4,2,2":                       "",
		"No.,a,b,Total\n1,4,2,6":      `skipped the title or header up to line 1, "No."; reading the columns of --cups a..b`,
		"Mine\nname,pattern\nx,4 2 2": `skipped the title or header up to line 2, "name"; reading the columns of --cups pattern`,
		`[{"id":7,"piles":[5,1]}]`:    "reading the columns of --cups piles",
	} {
		f, err := Open(data, Span{})
		if note := strings.Join(f.Notes, "; "); note != want {
			t.Errorf("%q has the note %q (%v), want %q", data, note, err, want)
		}
	}
}
