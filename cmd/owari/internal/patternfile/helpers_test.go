package patternfile

import (
	"fmt"
	"strings"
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
