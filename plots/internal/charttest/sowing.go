package charttest

import (
	"fmt"
	"strconv"
	"strings"
)

// SownOnTheLine sows once, with no code of the program. It takes and returns cups with spaces between them.
func SownOnTheLine(text string) string {
	var cups []int
	for word := range strings.FieldsSeq(text) {
		cups = append(cups, must(strconv.Atoi(word)))
	}
	hand, cups := cups[0], cups[1:]
	cups = append(cups, make([]int, max(hand-len(cups), 0))...)
	for i := range hand {
		cups[i]++
	}
	return strings.Trim(fmt.Sprint(cups), "[]")
}
