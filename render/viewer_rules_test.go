package render

import "testing"

func TestTheListOfRulesLeadsFromARingToThePlainLine(t *testing.T) {
	holds(watch(t, "9 0 1 @ring:4:skip", Viewer{}).Press("m").Sees("plain line").Press("PgDn Enter"), "9 0 1")
	watch(t, "9 0 1", Viewer{}).Press("m").Lacks("plain line")
}

func TestCupsThatDoNotFitTheBoardAreSentToThePlainLine(t *testing.T) {
	for _, text := range []string{"box-collision", "5 4 @ring:3"} {
		watch(t, text, Viewer{}).Press("/ 3_4_2_1 Enter").Sees("@line").Press("_@line Enter").Sees("transient 13")
	}
	watch(t, "box-collision", Viewer{}).Press("/ 3_x Enter").Lacks("add @line")
}
