package patternfile

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"example.org/owari/automaton"
)

func read(data string) (patterns string, skipped int, err error) { return readCups(data, "") }

// readCups reads a file with the value of --cups, which may be empty.
func readCups(data, cups string) (patterns string, skipped int, err error) {
	ends := strings.Split(cups, "..")
	f, err := Open(data, Span{ends[0], ends[len(ends)-1]})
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
	_, _ = fmt.Sscanf(strings.Join(f.Notes, ""), "skipped the title or header up to line %d", &skipped) // without such a note, none are
	return strings.Join(all, " | "), skipped, nil
}

func checkReadings(t *testing.T, files map[string]string) {
	t.Helper()
	for data, want := range files {
		if got, _, err := read(data); got != want {
			t.Errorf("%q reads as %q (%v), want %s", data, got, err, want)
		}
	}
}

func checkRefusals(t *testing.T, files map[string]string) {
	t.Helper()
	for data, want := range files {
		if got, _, err := read(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q reads as %q (%v), want an error with %q", data, got, err, want)
		}
	}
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
