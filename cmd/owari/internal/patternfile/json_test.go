package patternfile

import "testing"

func TestJSONGoesByTheSameRules(t *testing.T) {
	checkReadings(t, map[string]string{
		`["10","21"]`:                       "10 | 21",
		`["4 2 2", "lap", "3,1"]`:           "4 2 2 | 9 0 1 0 @ring:4 | 3 1",
		"[[4, 2, 2], [5,\n3, 1]]":           "4 2 2 | 5 3 1",
		`[[4,3,2],[1,5,null]]`:              "4 3 2 | 1 5",
		`[["4","2"],["3",null]]`:            "4 2 | 3",
		`{"piles":[5,1]}`:                   "2 1 1 1 1",
		"{\"Pattern\": [4,\n\t2, null]}":    "4 2",
		`{"name":["a"],"pattern":[4,2]}`:    "4 2",
		`[{"a":4,"b":2},{"b":2,"a":4}]`:     "4 2 | 4 2",
		`{"cup 1":4} {"cup 2":1,"cup 1":3}`: "4 | 3 1",
		`[{"pattern":[3,1,0,1],"Rule":"ring:4:relay"},{"name":"#1","pattern":"2 1","rule":null}]`: "3 1 0 1 @ring:4:relay | 2 1",

		`{"pattern":["4 3 2","1 0 5"]}`:         "4 3 2 | 1 0 5",
		`{"pattern":[[4,3,2],[1,0,5]]}`:         "4 3 2 | 1 0 5",
		`{"pattern":{"0":"4 3 2"}}`:             "4 3 2",
		`{"name":["a","b"],"pattern":[20,30]}`:  "20 | 30",
		`{"b":[3,null],"a":[4,1]}`:              "4 3 | 1",
		`{"0":{"0":4,"1":1},"1":{"1":5,"0":3}}`: "4 3 | 1 5",
	})
	checkRefusals(t, map[string]string{
		`[{"name":"a"}]`:                           "no column holds cups",
		`[[4,null,2]]`:                             "item 1: empty cell",
		`[{"pattern":["4 3 2","1 0 5"]}]`:          "item 1:",
		`{"board":"line","pattern":[[4,3],[1,5]]}`: "several rows",
		`[{"pattern":"4 2"},{"start":"3 1"}]`:      "item 2:",
		"[[4, 2], [5":                              `not one whole array`,
		"[[4, 2]]\n[[5]]":                          `goes wrong at "]\n[[5]]"`,
		"# mine\n[[4, 2], [5, x]]":                 `goes wrong at "[5, x]]"`,
		`{"pattern":[4,2]} {"pattern":`:            "not one whole array",
	})
}
